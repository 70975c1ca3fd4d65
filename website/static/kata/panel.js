// The editor, its buttons and the verdict, at the end of a kata's page.

import { el, page, say } from "../page.js";
import { Grader } from "./grader.js";
import { notice, verdict } from "./verdict.js";
import * as work from "./work.js";

const panel = document.querySelector(".kata");
const part = (name) => panel.querySelector(`[data-part="${name}"]`);
const { name, paths, seed, hints } = page.kata;
const path = paths[name];
const area = panel.querySelector("textarea");
const stub = area.defaultValue;
const grader = new Grader({ seed, language: document.documentElement.lang });
let editor = area;
let checking = false;

function show(text) {
  if (editor.value !== text) editor.value = text;
  area.rows = text.split("\n").length;
}

function save() {
  // An untouched stub is not kept, so that it follows the page's language and later edits.
  part("unsaved").hidden = work.saveAnswer(path, editor.value === stub ? null : editor.value);
  part("result").classList.add("stale");
}

const everyAnswer = () => ({ ...work.answers(), [path]: editor.value });

async function check() {
  if (checking) return;
  checking = true;
  const result = part("result");
  result.ariaBusy = "true";
  part("progress").textContent = say(grader.ready ? "checking" : "loading");
  const texts = everyAnswer();
  const byName = Object.keys(paths).map((kata) => [kata, texts[paths[kata]]]);
  try {
    const report = await grader.check(name, Object.fromEntries(byName));
    result.replaceChildren(verdict(report));
    work.saveStatus(path, report.katas[0]?.status ?? null);
    work.markLinks();
  } catch (error) {
    const failure = say("cannotLoad", { error: error.message.slice(-200) });
    result.replaceChildren(notice("ungraded", failure));
  }
  result.classList.toggle("stale", editor.value !== texts[path]);
  part("progress").textContent = "";
  result.ariaBusy = "false";
  result.scrollIntoView({ block: "nearest" });
  checking = false;
}

async function firstUse() {
  // Whoever has pressed Check before has the runtime in the browser's cache already.
  if (Object.keys(work.statuses()).length) grader.warmUp();
  editor = (await import("./editor.js")).replaceTextArea(area, save);
}

function hint() {
  const list = part("hints");
  list.append(el("li", {}, hints[list.children.length]));
  part("hint").disabled = list.children.length === hints.length;
}

function reset() {
  if (editor.value === stub || !confirm(say("confirmReset"))) return;
  show(stub);
  save();
  work.saveStatus(path, null);
  work.markLinks();
  part("result").replaceChildren();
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
part("hint").onclick = hint;
part("reset").onclick = reset;
part("download").onclick = download;
part("hint").hidden = !hints.length;
area.readOnly = part("buttons").disabled = false;
