// What `kata explain` shows, as elements. Whatever came from an answer only becomes a text node.

import { el } from "../page.js";
import { evidence } from "./verdict.js";

const SIGNS = { first_wrong: "▶", raised: "!", tick: "✓" };

function value({ count, text, shape, ticked, first_wrong }) {
  return el(
    "div",
    { class: first_wrong ? "value first_wrong" : "value" },
    el("span", { class: "count" }, count),
    el("span", { class: "tick" }, ticked && SIGNS.tick),
    el("span", {}, text, " ", el("span", { class: "shape" }, shape)),
  );
}

function line({ number, code, flag, values }) {
  // The indentation is a margin, so that a line that wraps on a phone stays under its own start.
  const indent = Math.min(code.length - code.trimStart().length, 24);
  const body = el("div", { class: "body" }, el("div", { class: "source" }, code.trimStart()));
  body.style.setProperty("--indent", indent);
  if (values.length) body.append(el("div", { class: "values" }, ...values.map(value)));
  const margin = el("span", { class: "number" }, SIGNS[flag], String(number));
  return el("div", { class: `line ${flag}` }, margin, body);
}

function meaning([sign, sentence]) {
  return el("p", { class: "legend" }, sign && el("span", { class: sign }, `${SIGNS[sign]} `), sentence);
}

export function walkthrough({ heading, introduction, example, lines, legend }) {
  return el(
    "div",
    { class: "verdict walkthrough" },
    el("p", { class: "headline" }, heading),
    ...introduction.map((sentence) => el("p", {}, sentence)),
    evidence({ example, places: [] }),
    lines.length && el("div", { class: "listing" }, ...lines.map(line)),
    ...legend.map(meaning),
  );
}
