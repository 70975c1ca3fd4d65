// Search that ignores accents, however they were typed. Its index loads when it is first opened.

import { el, page, say } from "./page.js";

const MOST_RESULTS = 12;
const WORD = /([\p{L}\p{M}\p{N}]+)/u;

// Decomposing leaves đ alone.
const fold = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("đ", "d");
const words = (text) => text.split(WORD).filter((_, index) => index % 2);
const phrase = (text) => ` ${words(fold(text)).join(" ")}`;

async function loadIndex() {
  const [{ default: MiniSearch }, sections] = await Promise.all([
    import("./vendor/minisearch.js"),
    fetch(`${page.home}sections.json`).then((response) => response.json()),
  ]);
  const fields = ["title", "heading", "text"];
  const index = new MiniSearch({
    idField: "url",
    fields,
    storeFields: fields,
    tokenize: words,
    processTerm: fold,
  });
  index.addAll(sections);
  return index;
}

function find(index, query) {
  const wanted = phrase(query);
  // In Vietnamese most terms are several short words, so their order says more than each does.
  const boostDocument = (id, term, { title, heading }) =>
    (phrase(title).includes(wanted) ? (heading ? 1.5 : 12) : 1) *
    (phrase(heading).includes(wanted) ? 2 : 1);
  const found = index.search(query, {
    combineWith: "AND",
    prefix: (term, place, terms) => place === terms.length - 1,
    fuzzy: (term) => (term.length > 5 ? 1 : false),
    boost: { title: 2, heading: 2 },
    boostDocument,
  });
  const score = (hit) => hit.score * (phrase(hit.text).includes(wanted) ? 2 : 1);
  const ranked = found.map((hit) => [score(hit), hit]).sort(([a], [b]) => b - a);
  return ranked.slice(0, MOST_RESULTS).map(([, hit]) => hit);
}

function excerpt({ text, terms }) {
  const pieces = text.split(WORD);
  const matches = (piece) => terms.includes(fold(piece));
  const start = Math.max(0, pieces.findIndex(matches) - 12);
  const shown = pieces.slice(start, start + 60);
  return [start && "… ", ...shown.map((piece) => (matches(piece) ? el("mark", {}, piece) : piece))];
}

function resultLink(hit) {
  const title = [hit.title, hit.heading].filter(Boolean).join(" › ");
  const body = [el("strong", {}, title), el("span", {}, ...excerpt(hit))];
  return el("a", { href: page.home + hit.id }, ...body);
}

const input = el("input", { type: "search", placeholder: say("search"), "aria-label": say("search") });
const close = el("button", { "aria-label": say("close") }, "✕");
const results = el("nav", { "aria-live": "polite" });
const dialog = el("dialog", { class: "search" }, el("div", {}, input, close), results);
let index;

input.oninput = async () => {
  const loaded = await index;
  const links = find(loaded, input.value).map(resultLink);
  const nothing = input.value.trim() ? [el("p", {}, say("noResults"))] : [];
  results.replaceChildren(...(links.length ? links : nothing));
};
dialog.onclick = ({ target }) => {
  if (target === dialog || target === close || target.closest("a")) dialog.close();
};
dialog.onkeydown = (event) => {
  if (event.isComposing) return;
  const stops = [input, ...results.querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    stops[stops.indexOf(event.target) + step]?.focus();
  } else if (event.key === "Enter" && event.target === input) {
    event.preventDefault();
    stops[1]?.click();
  } else if (event.key === "Escape") dialog.close();
};
document.body.append(dialog);

export function open() {
  index ??= loadIndex();
  dialog.showModal();
  input.select();
}
