// Trees on bootstrap resamples, and their mean.

import { say } from "../page.js";
import { Chart, number } from "./chart.js";
import { button, mount, player, slider } from "./controls.js";
import { AREA, PRICE, fitTree, market, mean, mse, random, remembered, times, wavyPrice } from "./models.js";

const MOST = 50;
const NOISE = 45;
const UNSEEN = market(1000, 600, wavyPrice, NOISE);

const experiment = remembered((seed, depth) => {
  const houses = market(seed, 50, wavyPrice, NOISE);
  const draw = random(seed + 500);
  const resample = () => houses.map(() => houses[Math.floor(draw() * houses.length)]);
  const trees = times(MOST, () => fitTree(resample().sort(([a], [b]) => a - b), depth));
  const bags = times(MOST, (last) => trees.slice(0, last + 1)).map((bag) => (x) => mean(bag, (tree) => tree(x)));
  const errors = bags.map((bag) => mse(UNSEEN, bag));
  return { houses, trees, bags, errors, single: mse(UNSEEN, fitTree(houses, depth)) };
});

export default function (figure) {
  const plot = new Chart(figure, AREA, PRICE, {
    legend: { average: "blue", eachTree: "orange", truth: "green dashed" },
  });
  const history = new Chart(
    figure,
    { label: "treesAxis", range: [0, MOST + 1] },
    { label: "newError", range: [0, 1] },
    { legend: { single: "orange dashed", noise: "green dashed" } },
  );
  const count = slider("trees", { min: 1, max: MOST, value: 3 });
  const depth = slider("depth", { min: 1, max: 10, value: 10 });
  let seed = 2;
  const buttons = [player(count, (n) => (n < 6 ? 600 : 110)), button("newHouses", () => draw(seed++))];
  const status = mount(figure, draw, [count, depth], buttons);
  draw();

  function draw() {
    const { houses, trees, bags, errors, single } = experiment(seed, depth.value);
    const n = count.value;
    const faint = (tree) => {
      const line = plot.curve(tree, "orange thin");
      line.style.opacity = 0.9 / Math.sqrt(n);
      return line;
    };
    plot.draw(
      trees.slice(0, n).map(faint),
      plot.curve(wavyPrice, "green dashed"),
      houses.map((house) => plot.dot(house, "ink", 2.5)),
      plot.curve(bags[n - 1], "blue"),
    );
    const curve = errors.slice(0, n).map((error, index) => [index + 1, error]);
    history.rescale(1.1 * Math.max(single, ...errors));
    history.draw(
      history.level(single, "orange dashed"),
      history.level(mse(UNSEEN, wavyPrice), "green dashed"),
      history.line(curve, "blue bold"),
      history.dot(curve.at(-1), "blue", 5),
    );
    status.textContent = say("baggingResult", { n, single: number(single), bag: number(errors[n - 1]) });
  }
}
