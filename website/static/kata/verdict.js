// A report as elements. Whatever came from an answer only ever becomes a text node.

import { el, page, say } from "../page.js";

const MARKS = { passed: "✓", failed: "✗", not_started: "·", skipped: "·", ungraded: "!" };

function pageLink(label, markdownPath) {
  const path = markdownPath.replace(/\.md(?=#|$)/, "/");
  return el("a", { href: page.home + path }, label);
}

export function evidence({ example, places, printed }) {
  const rows = [
    [say("yours"), example?.yours],
    [say("expected"), example?.expected],
    ...places.map((place) => [`${place.file}:${place.line}`, place.code]),
    [say("printed"), printed],
  ].filter(([, text]) => text);
  if (!example && !rows.length) return null;
  const cells = rows.flatMap(([label, text]) => [el("dt", {}, label), el("dd", {}, text)]);
  return el("div", { class: "evidence" }, example && el("p", {}, example.call), el("dl", {}, ...cells));
}

function checkList(checks) {
  const passed = checks.filter((check) => check.status === "passed").length;
  const items = checks.map(({ status, name }) => el("li", { class: status }, `${MARKS[status]} ${name}`));
  const summary = el("summary", {}, say("checks", { passed, total: checks.length }));
  return el("details", {}, summary, el("ul", {}, ...items));
}

export function notice(status, headline, ...body) {
  const head = el("p", { class: "headline" }, `${MARKS[status]} ${headline}`);
  return el("div", { class: "verdict", "data-status": status }, head, ...body);
}

/** Adds the lines to look at to a verdict that is already shown. */
export function addSuspects(element, suspects) {
  const paragraphs = suspects.map(({ file, line, code }) => {
    const isHere = file === `${page.kata.paths[page.kata.name]}.py`;
    const sentence = say(isHere ? "lookAt" : "lookAtFile", { line, file });
    return el("p", { class: "suspect" }, sentence, el("code", {}, code));
  });
  const above = element.querySelector(".evidence") ?? element.querySelector(".points");
  above.after(...paragraphs);
}

export function verdict(report) {
  const [kata] = report.katas;
  if (!kata) return notice("ungraded", report.ungraded[0].message);
  if (kata.status === "not_started") return notice(kata.status, say("notStarted"));
  const element = notice(kata.status, kata.message ?? say("passed"));
  element.dataset.mistake = kata.mistake ?? "";
  const blamed = page.kata.paths[kata.blames];
  const parts = [
    el("p", { class: "points" }, `${kata.points}/${kata.max_points}`),
    kata.message && evidence(kata),
    kata.advice && el("p", { class: "advice" }, kata.advice),
    kata.read && el("p", {}, pageLink(say("read"), kata.read)),
    blamed && el("p", {}, pageLink(say("open", { file: `${blamed}.py` }), `${blamed}.md#solve`)),
    kata.checks.length && checkList(kata.checks),
  ];
  element.append(...parts.filter(Boolean));
  return element;
}
