// A line to drag, with each error drawn as a square.

import { say } from "../page.js";
import { Chart, number, shape } from "./chart.js";
import { button, handle, mount, prefersStillness, tick } from "./controls.js";
import { AREA, PRICE, fitLine, market, mse, straightPrice } from "./models.js";

const ENDS = [45, 195];
const ORDINARY = market(12, 10, straightPrice, 42);
const WITH_OUTLIER = [...ORDINARY, [72, 500]].sort(([a], [b]) => a - b);
const GLIDE_MS = 700;

export default function (figure) {
  const plot = new Chart(figure, AREA, PRICE, { legend: { squaredError: "block orange" } });
  const bars = new Chart(
    figure,
    { label: "houses", range: [0, 1], ticks: [] },
    { label: "squaredError", range: [0, 1] },
    { legend: { mean: "blue", bestMean: "green dashed" } },
  );
  const outlier = tick("outlier");
  const houses = () => (outlier.input.checked ? WITH_OUTLIER : ORDINARY);
  let heights = [260, 330];
  const handles = ["leftHandle", "rightHandle"].map((label, end) =>
    handle(plot, label, ([, price]) => {
      heights[end] = price;
      draw();
    }),
  );
  const status = mount(figure, draw, [], [button("best", glideToBest), outlier]);
  draw();

  function glideToBest() {
    const [from, to, began] = [heights, ENDS.map(fitLine(houses())), performance.now()];
    requestAnimationFrame(function frame() {
      const done = prefersStillness ? 1 : Math.min(1, (performance.now() - began) / GLIDE_MS);
      heights = to.map((target, end) => target + (from[end] - target) * (1 - done) ** 3);
      draw();
      if (done < 1) requestAnimationFrame(frame);
    });
  }

  function square([x, y], predicted, slope) {
    const side = Math.abs(plot.y(y) - plot.y(predicted));
    const toTheLeft = y > predicted === slope > 0; // on the side away from the line
    const corner = { x: plot.x(x) - (toTheLeft ? side : 0), y: plot.y(Math.max(y, predicted)) };
    return shape("rect", { ...corner, width: side, height: side, class: "block orange" });
  }

  function bar(error, index, { length }) {
    const place = { x: bars.x((index + 0.12) / length), width: (0.76 * bars.box.width) / length };
    const size = { y: bars.y(error), height: bars.y(0) - bars.y(error) };
    return shape("rect", { ...place, ...size, class: "block orange" });
  }

  function draw() {
    const w = (heights[1] - heights[0]) / (ENDS[1] - ENDS[0]);
    const b = heights[0] - w * ENDS[0];
    const predict = (x) => w * x + b;
    const shown = houses();
    const [loss, lowest] = [mse(shown, predict), mse(shown, fitLine(shown))];
    plot.draw(
      shown.map((house) => square(house, predict(house[0]), w)),
      shown.map(([x, y]) => plot.line([[x, y], [x, predict(x)]], "orange")),
      plot.curve(predict, "blue bold", 1),
      shown.map((house) => plot.dot(house, "ink", 3.5)),
    );
    handles.forEach((place, end) => place([ENDS[end], heights[end]]));
    const errors = shown.map(([x, y]) => (predict(x) - y) ** 2);
    bars.rescale(30000 * Math.ceil(Math.max(...errors) / 30000));
    bars.draw(errors.map(bar), bars.level(lowest, "green dashed"), bars.level(loss, "blue bold"));
    const fields = { w: number(w, 2), b: number(b), mse: number(loss), best: number(lowest) };
    status.textContent = say(fields.mse === fields.best ? "reached" : "above", fields);
  }
}
