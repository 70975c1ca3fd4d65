// Gradient boosting on squared error: the model, its residuals, and the tree that comes next.

import { say } from "../page.js";
import { Chart, number } from "./chart.js";
import { button, mount, player, slider } from "./controls.js";
import { AREA, PRICE, fitTree, market, mean, mse, remembered, wavyPrice } from "./models.js";

const ROUNDS = 60;
const NOISE = 32;
const UNSEEN = market(1000, 400, wavyPrice, NOISE);

const experiment = remembered((seed, depth, rate) => {
  const houses = market(seed, 40, wavyPrice, NOISE);
  const start = mean(houses, ([, y]) => y);
  const rounds = [];
  for (let model = () => start; rounds.length <= ROUNDS; ) {
    const before = model;
    const residuals = houses.map(([x, y]) => [x, y - before(x)]);
    const next = fitTree(residuals, depth);
    rounds.push({ model, residuals, next, training: mse(houses, model), unseen: mse(UNSEEN, model) });
    model = (x) => before(x) + rate * next(x);
  }
  return { houses, rounds };
});

export default function (figure) {
  const plot = new Chart(figure, AREA, PRICE, { height: 230, legend: { model: "blue", residual: "orange" } });
  const leftOver = new Chart(
    figure,
    AREA,
    { label: "residual", range: [-240, 240] },
    { height: 230, legend: { nextTree: "green" } },
  );
  const history = new Chart(
    figure,
    { label: "round", range: [-0.5, ROUNDS + 1] },
    { label: "mse", range: [2, 4.3], ticks: [2, 3, 4], format: (power) => number(10 ** power) },
    { height: 170, width: figure.clientWidth > 560 ? 690 : undefined, legend: { training: "blue", unseen: "pink" } },
  );
  const round = slider("rounds", { min: 0, max: ROUNDS, value: 2 });
  const rate = slider("rate", { min: 0.05, max: 1, step: 0.05, value: 0.3, format: (v) => number(v, 2) });
  const depth = slider("depth", { min: 1, max: 4, value: 2 });
  let seed = 3;
  const buttons = [player(round, (n) => (n < 8 ? 800 : 120)), button("newHouses", () => draw(seed++))];
  const status = mount(figure, draw, [round, rate, depth], buttons);
  draw();

  function draw() {
    const { houses, rounds } = experiment(seed, depth.value, rate.value);
    const n = round.value;
    const { model, residuals, next, training, unseen } = rounds[n];
    plot.draw(
      houses.map(([x, y]) => plot.line([[x, y], [x, model(x)]], "orange thin")),
      plot.curve(model, "blue bold"),
      houses.map((house) => plot.dot(house, "ink", 2.5)),
    );
    leftOver.draw(
      residuals.map(([x, r]) => leftOver.line([[x, 0], [x, r]], "orange thin")),
      residuals.map((point) => leftOver.dot(point, "orange", 2.5)),
      leftOver.curve(next, "green bold"),
    );
    const errors = (part, colour) => {
      const curve = rounds.map((each, index) => [index, Math.log10(Math.max(1, each[part]))]);
      const whole = history.line(curve, `${colour} pale`);
      return [whole, history.line(curve.slice(0, n + 1), `${colour} bold`), history.dot(curve[n], colour, 4)];
    };
    history.draw(errors("training", "blue"), errors("unseen", "pink"));
    const lowest = Math.min(...rounds.map((each) => each.unseen));
    const best = rounds.findIndex((each) => each.unseen === lowest);
    status.textContent = say("boostingResult", { n, training: number(training), unseen: number(unseen), best });
  }
}
