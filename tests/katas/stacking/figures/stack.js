// Rows on their way to a meta model. Each block in the drawing stands for ten houses.

import { el, say } from "../page.js";
import { WIDTH, number, panel, shape, text } from "./chart.js";
import { mount, player, slider, tick } from "./controls.js";
import { fitLine, fitTree, market, mean, mse, times, wavyPrice } from "./models.js";

const BLOCKS = times(9, (block) => block);
const PER_BLOCK = 10;
const NOISE = 38;
const HOUSES = market(4, BLOCKS.length * PER_BLOCK, wavyPrice, NOISE);
const UNSEEN = market(1000, 1000, wavyPrice, NOISE);
const MODELS = { x: 125, y: 100, width: 90, height: 70 };

const fold = (k) => ({
  fit: BLOCKS.filter((block) => Math.floor(block / 3) !== k),
  predict: BLOCKS.filter((block) => Math.floor(block / 3) === k),
});
// `final` is what the base models have been fitted on when the stack meets new houses.
const WAYS = {
  holdOut: { passes: [fold(2)], final: fold(2).fit },
  outOfFold: { passes: times(3, fold), final: BLOCKS },
  leaky: { passes: [{ fit: BLOCKS, predict: BLOCKS }], final: BLOCKS },
};

const housesOf = (blocks) => HOUSES.filter((_, index) => blocks.includes(index % BLOCKS.length));
const baseModels = (blocks) => [fitLine(housesOf(blocks)), fitTree(housesOf(blocks), Infinity)];

/** The meta model is the least-squares mixture of the two: its weights sum to one. */
function outcome({ passes, final }) {
  const table = passes.flatMap(({ fit, predict }) => {
    const [line, tree] = baseModels(fit);
    return housesOf(predict).map(([x, y]) => ({ gap: tree(x) - line(x), missed: y - line(x) }));
  });
  const trust = mean(table, (row) => row.gap * row.missed) / mean(table, (row) => row.gap ** 2);
  const [line, tree] = baseModels(final);
  return {
    trust,
    rows: table.length,
    onTable: mean(table, (row) => (row.missed - trust * row.gap) ** 2),
    onNew: mse(UNSEEN, (x) => (1 - trust) * line(x) + trust * tree(x)),
  };
}

const top = (block) => 26 + 25 * block;
const box = (x, block, width, kind) => shape("rect", { x, y: top(block), width, height: 19, rx: 3, class: kind });

function flow([x1, y1], [x2, y2], colour) {
  const bend = (x1 + x2) / 2;
  return shape("path", { d: `M${x1} ${y1}C${bend} ${y1} ${bend} ${y2} ${x2} ${y2}`, class: `stroke flow ${colour}` });
}

function diagram({ passes }, step) {
  const pass = passes[Math.floor(step / 2)];
  const predicting = step % 2 === 1;
  const moving = pass ? pass[predicting ? "predict" : "fit"] : [];
  const filled = passes.slice(0, Math.ceil(step / 2)).flatMap(({ predict }) => predict);
  const honesty = passes[0].fit.includes(passes[0].predict[0]) ? "orange" : "green";
  const colour = predicting ? honesty : "blue";
  const port = (block) => MODELS.y + 11 + 6 * block;
  const rowKind = (block) =>
    moving.includes(block) ? `solid ${colour}` : pass?.fit.includes(block) ? "block blue" : "solid faint";
  const cellKind = (block) => (filled.includes(block) ? `solid ${honesty}` : "stroke thin dashed grey");
  const flows = moving.flatMap((block) => [
    flow([62, top(block) + 9], [MODELS.x, port(block)], colour),
    predicting && flow([MODELS.x + MODELS.width, port(block)], [270, top(block) + 9], colour),
  ]);
  return [
    text(10, 16, say("rows"), "start"),
    text(WIDTH - 10, 16, say("table"), "end"),
    ...flows.filter(Boolean),
    ...BLOCKS.map((block) => box(10, block, 52, rowKind(block))),
    ...BLOCKS.flatMap((block) => [270, 302].map((x) => box(x, block, 28, cellKind(block)))),
    shape("rect", { ...MODELS, rx: 8, class: "block blue" }),
    text(WIDTH / 2, MODELS.y + 29, say("line")),
    text(WIDTH / 2, MODELS.y + 50, say("tree")),
  ];
}

function bars(y, title, rows) {
  const bar = ([label, share, shown, colour], index) => {
    const place = { x: 20, y: y + 27 + 40 * index, height: 13, rx: 3 };
    return [
      text(20, place.y - 5, say(label), "start"),
      text(WIDTH - 20, place.y - 5, shown, "end"),
      shape("rect", { ...place, width: WIDTH - 40, class: "solid faint" }),
      shape("rect", { ...place, width: (WIDTH - 40) * share, class: `solid ${colour}` }),
    ];
  };
  return [shape("text", { x: 20, y, class: "heading" }, say(title)), ...rows.flatMap(bar)];
}

export default function (figure) {
  const results = Object.fromEntries(Object.entries(WAYS).map(([name, way]) => [name, outcome(way)]));
  const worst = Math.max(...Object.values(results).flatMap(({ onTable, onNew }) => [onTable, onNew]));
  const choices = Object.keys(WAYS).map((value) => tick(value, { type: "radio", name: "stack", value }));
  figure.append(el("div", { class: "buttons", role: "radiogroup" }, ...choices.map(({ element }) => element)));
  const legend = { fitted: "solid blue", honest: "solid green", seen: "solid orange" };
  const [rows, meta] = [panel(figure, say("rows"), { legend }), panel(figure, say("weights"))];
  const step = slider("stage", { min: 1, max: 7, value: 2 });
  const status = mount(figure, draw, [step], [player(step, () => 1800)]);
  for (const { input } of choices) {
    input.oninput = () => {
      step.input.max = 2 * WAYS[input.value].passes.length + 1;
      step.value = 2;
    };
  }
  choices[1].input.checked = true;
  draw();

  function draw() {
    const name = choices.find(({ input }) => input.checked).input.value;
    const [way, result, index] = [WAYS[name], results[name], step.value - 1];
    const pass = way.passes[Math.floor(index / 2)];
    rows.replaceChildren(...diagram(way, index));
    const weight = (label, share) => [label, share, number(share, 2), "blue"];
    const error = (label) => [label, result[label] / worst, number(result[label]), "pink"];
    meta.replaceChildren(
      ...bars(18, "weights", [weight("line", 1 - result.trust), weight("tree", result.trust)]),
      ...bars(150, "error", [error("onTable"), error("onNew")]),
    );
    const [action, blocks] = index % 2 ? [name === "leaky" ? "recalling" : "predicting", pass.predict] : ["fitting", pass?.fit];
    status.textContent = pass
      ? say(action, { n: blocks.length * PER_BLOCK, total: HOUSES.length })
      : say(`${name}End`, { n: result.rows });
  }
}
