// The majority's error. On a share of the houses all copy one voter, and that share is exactly
// the correlation between any two voters' mistakes.

import { say } from "../page.js";
import { Chart, WIDTH, number, panel, shape, text } from "./chart.js";
import { button, mount, slider } from "./controls.js";
import { random, times } from "./models.js";

const MOST = 51;
const HOUSES = 30;
const GRID = { left: 10, top: 10, width: WIDTH - 20, height: 176 };

const percent = (share, digits = 0) => `${number(100 * share, digits)}%`;

function independentError(n, error) {
  let total = 0;
  for (let wrong = 0, ways = 1; wrong <= n; ways *= (n - wrong) / ++wrong) {
    if (wrong > n / 2) total += ways * error ** wrong * (1 - error) ** (n - wrong);
  }
  return total;
}

/** For each house, whether each voter is wrong. The luck is fixed, so sliders change it gently. */
function trial(seed, n, error, correlation) {
  const draw = random(seed);
  return times(HOUSES, () => {
    const [copying, luck] = [draw() < correlation, times(MOST, draw)];
    return times(n, (voter) => luck[copying ? 0 : voter] < error);
  });
}

function cell(house, y, height, wrong) {
  const width = GRID.width / HOUSES;
  const place = { x: GRID.left + house * width, y, width: width - 1.5, height, rx: 1 };
  return shape("rect", { ...place, class: wrong ? "solid orange" : "solid faint" });
}

export default function (figure) {
  const chart = new Chart(
    figure,
    { label: "votersAxis", range: [0, MOST + 2], ticks: [1, 11, 21, 31, 41, 51] },
    { label: "majorityError", range: [-0.015, 1], format: percent },
    { legend: { correlated: "blue", independent: "green dashed", oneVoter: "grey dashed" } },
  );
  const grid = panel(figure, say("columns"), { legend: { wrongVote: "solid orange", rightVote: "solid faint" } });
  const voters = slider("voters", { min: 1, max: MOST, step: 2, value: 11 });
  const error = slider("errorRate", { min: 0.05, max: 0.7, step: 0.01, value: 0.3, format: percent });
  const correlation = slider("correlation", { min: 0, max: 1, step: 0.05, value: 0, format: (v) => number(v, 2) });
  let seed = 1;
  const status = mount(figure, draw, [voters, error, correlation], [button("newHouses", () => draw(seed++))]);
  draw();

  function draw() {
    const [n, alone, shared] = [voters.value, error.value, correlation.value];
    const together = (size) => shared * alone + (1 - shared) * independentError(size, alone);
    const sizes = times((MOST + 1) / 2, (index) => 2 * index + 1);
    chart.rescale(alone > 0.5 ? 1.02 : 0.52);
    chart.draw(
      chart.level(alone, "grey dashed"),
      chart.line(sizes.map((size) => [size, independentError(size, alone)]), "green dashed"),
      chart.line(sizes.map((size) => [size, together(size)]), "blue bold"),
      chart.dot([n, together(n)], "blue", 6),
    );
    const row = GRID.height / n;
    const cells = trial(seed, n, alone, shared).flatMap((votes, house) => [
      ...votes.map((wrong, voter) => cell(house, GRID.top + voter * row, row - Math.min(1.5, row / 5), wrong)),
      cell(house, 222, 18, votes.filter(Boolean).length > n / 2),
    ]);
    const captions = [text(GRID.left, 216, say("majority"), "start"), text(WIDTH / 2, 255, say("columns"))];
    grid.replaceChildren(...cells, ...captions);
    const all = together(n) < 0.0001 ? `< ${percent(0.0001, 2)}` : percent(together(n), 2);
    status.textContent = say("votersResult", { n, one: percent(alone), all });
  }
}
