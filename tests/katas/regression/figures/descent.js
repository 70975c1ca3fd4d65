// Gradient descent on the MSE of a line. That loss is a bowl, so its contours are exact ellipses.

import { say } from "../page.js";
import { Chart, number } from "./chart.js";
import { handle, mount, player, slider, tick } from "./controls.js";
import { fitLine, market, mean, mse, straightPrice, times } from "./models.js";

const STEPS = 100;
const OFF_THE_MAP = 12;
// In hundreds of square metres and hundreds of thousands, so that both axes have one scale.
const RAW = market(5, 30, straightPrice, 35).map(([x, y]) => [x / 100, y / 100]);
const centre = mean(RAW, ([x]) => x);
const deviation = Math.sqrt(mean(RAW, ([x]) => (x - centre) ** 2));
const STANDARDIZED = RAW.map(([x, y]) => [(x - centre) / deviation, y]);

const lossAt = (houses, [w, b]) => mse(houses, (x) => w * x + b);

function descend(houses, start, rate) {
  const path = [start];
  for (let step = 0; step < STEPS; step++) {
    const [w, b] = path[step];
    const slope = (by) => 2 * mean(houses, ([x, y]) => (w * x + b - y) * by(x));
    path.push([w - rate * slope((x) => x), b - rate * slope(() => 1)]);
  }
  return path;
}

/** The bottom of the bowl, its two curvatures, and the direction of the steeper one. */
function bowl(houses) {
  const line = fitLine(houses);
  const [xx, x] = [mean(houses, ([v]) => v * v), mean(houses, ([v]) => v)];
  const gap = Math.hypot((xx - 1) / 2, x);
  const [steep, gentle] = [(xx + 1) / 2 + gap, (xx + 1) / 2 - gap];
  return { best: [line(1) - line(0), line(0)], steep, gentle, angle: Math.atan2(2 * x, xx - 1) / 2 };
}

function contour({ best, steep, gentle, angle }, size) {
  return times(121, (index) => {
    const turn = (index * Math.PI) / 60;
    const u = (size * Math.cos(turn)) / Math.sqrt(steep);
    const v = (size * Math.sin(turn)) / Math.sqrt(gentle);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [best[0] + u * cos - v * sin, best[1] + u * sin + v * cos];
  });
}

export default function (figure) {
  const map = new Chart(figure, { label: "weight", range: [-3.1, 5.9] }, { label: "bias", range: [-2, 5] });
  const power = (exponent) => number(10 ** exponent, exponent < 0 ? 1 : 0);
  const history = new Chart(
    figure,
    { label: "step", range: [0, STEPS + 2] },
    { label: "loss", range: [-1.3, 3], ticks: [-1, 0, 1, 2, 3], format: power },
  );
  const rate = slider("rate", { min: 0.01, max: 1.1, step: 0.01, value: 0.1, format: (v) => number(v, 2) });
  const steps = slider("steps", { min: 0, max: STEPS, value: STEPS });
  const standardize = tick("standardize");
  let start = [-2.2, 1.2];
  const placeStart = handle(map, "start", (point) => {
    start = point;
    draw();
  });
  const status = mount(figure, draw, [rate, steps], [player(steps, (n) => (n < 12 ? 300 : 45)), standardize]);
  draw();

  function draw() {
    const houses = standardize.input.checked ? STANDARDIZED : RAW;
    const surface = bowl(houses);
    const path = descend(houses, start, rate.value);
    const losses = path.map((point) => lossAt(houses, point));
    const [lowest, limit] = [lossAt(houses, surface.best), 1 / surface.steep];
    const diverges = rate.value > limit + 1e-9;
    const colour = diverges ? "orange" : "blue";
    const gone = path.findIndex((point) => Math.hypot(...point) > OFF_THE_MAP);
    const taken = path.slice(0, Math.min(steps.value, gone < 0 ? STEPS : gone) + 1);
    map.draw(
      times(11, (ring) => map.line(contour(surface, 0.25 + 0.3 * ring + 0.05 * ring ** 2), "contour green")),
      map.dot(surface.best, "green", 5),
      map.line(taken, `thin ${colour}`),
      taken.map((point) => map.dot(point, `plain ${colour}`, 2.2)),
    );
    placeStart(start);
    const curve = losses.slice(0, steps.value + 1).map((loss, step) => [step, Math.log10(loss)]);
    history.draw(
      history.level(Math.log10(lowest), "green dashed"),
      history.line(curve, `bold ${colour}`),
      history.dot(curve.at(-1), colour, 4),
    );
    const needed = losses.findIndex((loss) => loss < 1.01 * lowest);
    const outcome = diverges ? "diverges" : needed < 0 ? "crawls" : "arrives";
    const told = say(outcome, { steps: needed < 0 ? STEPS : needed });
    status.textContent = `${told} ${say("limit", { limit: number(limit, 3) })}`;
  }
}
