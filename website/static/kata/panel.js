// The editor, its buttons and the verdict, at the end of a kata's page.

import { page, say } from "../page.js";
import { Grader } from "./grader.js";
import { Hints } from "./hints.js";
import { addSuspects, notice, verdict } from "./verdict.js";
import { walkthrough } from "./walkthrough.js";
import * as work from "./work.js";

const panel = document.querySelector(".kata");
const part = (name) => panel.querySelector(`[data-part="${name}"]`);
const { name, paths, seed } = page.kata;
const path = paths[name];
const area = panel.querySelector("textarea");
const stub = area.defaultValue;
const settings = { seed, language: document.documentElement.lang };
const grader = new Grader(settings);
// A worker does one thing at a time, so a search has its own, which starts at the first failure.
const searcher = new Grader(settings);
const hints = new Hints(part("hints"), page.kata.hints);
let editor = area;
let busy = false;
let hinting = false;
let search; // of the answers that failed last: those `answers` as JSON, and a promise of a `finding`

function show(text) {
  if (editor.value !== text) editor.value = text;
  area.rows = text.split("\n").length;
}

function save() {
  // An untouched stub is not kept, so that it follows the page's language and later edits.
  part("unsaved").hidden = work.saveAnswer(path, editor.value === stub ? null : editor.value);
  part("result").classList.add("stale");
  part("walkthrough").classList.add("stale");
}

const everyAnswer = () => ({ ...work.answers(), [path]: editor.value });

function byKataName(texts) {
  return Object.fromEntries(Object.keys(paths).map((kata) => [kata, texts[paths[kata]]]));
}

/** Fills a part of the panel with the element that `make` gives for the answers as they are now. */
async function fill(target, make) {
  if (busy) return;
  busy = true;
  target.ariaBusy = "true";
  part("progress").textContent = say(grader.ready ? "checking" : "loading");
  const texts = everyAnswer();
  try {
    target.replaceChildren(await make(byKataName(texts)));
  } catch (error) {
    const failure = say("cannotLoad", { error: error.message.slice(-200) });
    target.replaceChildren(notice("ungraded", failure));
  }
  target.classList.toggle("stale", editor.value !== texts[path]);
  part("progress").textContent = "";
  target.ariaBusy = "false";
  target.scrollIntoView({ block: "nearest" });
  busy = false;
}

function check() {
  return fill(part("result"), async (answers) => {
    // A search of the same answers may go on, and one that has ended still holds.
    if (search?.answers !== JSON.stringify(answers)) forgetSearch();
    const report = await grader.check(name, answers);
    const element = verdict(report);
    const status = report.katas[0]?.status ?? null;
    work.saveStatus(path, status);
    work.markLinks();
    part("walkthrough").replaceChildren();
    if (status === "failed") addFinding(element, answers);
    else takeCodeHints([]);
    return element;
  });
}

function explain() {
  return fill(part("walkthrough"), async (answers) => walkthrough(await grader.explain(name, answers)));
}

/** Searches for the lines to change, and adds them to a verdict that does not wait for them. */
async function addFinding(element, answers) {
  search ??= {
    answers: JSON.stringify(answers),
    finding: searcher.search(name, answers).catch(() => null), // the verdict stands without it
  };
  const own = search;
  part("hint").disabled = part("hint").hidden = false;
  const finding = await own.finding;
  if (own !== search) return;
  if (!finding) search = undefined;
  addSuspects(element, finding?.suspects ?? []);
  takeCodeHints(finding?.hints ?? []);
  element.dataset.searched = "true";
}

function forgetSearch() {
  search = undefined;
  searcher.cancel();
}

function takeCodeHints(aboutCode) {
  hints.replaceAboutCode(aboutCode);
  part("hint").disabled = !hints.hasMore;
}

async function firstUse() {
  // Whoever has pressed Check before has the runtime in the browser's cache already.
  if (Object.keys(work.statuses()).length) grader.warmUp();
  editor = (await import("./editor.js")).replaceTextArea(area, save);
}

async function hint() {
  if (hinting) return;
  hinting = true;
  // A hint about the code must be about the code as it is now.
  if (search && search.answers !== JSON.stringify(byKataName(everyAnswer()))) await check();
  if (search) {
    part("progress").textContent = say("searching");
    let awaited;
    while (awaited !== search) await (awaited = search)?.finding;
    if (!busy) part("progress").textContent = "";
  }
  hints.showOneMore();
  part("hint").disabled = !hints.hasMore;
  hinting = false;
}

function reset() {
  if (editor.value === stub || !confirm(say("confirmReset"))) return;
  show(stub);
  save();
  work.saveStatus(path, null);
  work.markLinks();
  part("result").replaceChildren();
  part("walkthrough").replaceChildren();
  forgetSearch();
  takeCodeHints([]);
}

async function download() {
  const saved = await work.download(everyAnswer());
  part("progress").textContent = saved ? "" : say("nothingWritten");
}

const restore = () => show(work.answers()[path] ?? stub);
restore();
addEventListener("storage", ({ key }) => key?.endsWith(`answer:${path}`) && restore());
addEventListener("pageshow", ({ persisted }) => persisted && restore());
area.addEventListener("input", save);
area.addEventListener("focus", firstUse, { once: true });
panel.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) check();
});
part("check").onclick = check;
part("explain").onclick = explain;
part("hint").onclick = hint;
part("reset").onclick = reset;
part("download").onclick = download;
part("hint").hidden = !hints.hasMore;
area.readOnly = part("buttons").disabled = false;
