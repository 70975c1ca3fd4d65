// Loads only the scripts that this page needs.

import { markLinks } from "./kata/work.js";
import { page } from "./page.js";

const openSearch = async () => (await import("./search.js")).open();

markLinks();
if (page.kata) import("./kata/panel.js");
for (const figure of document.querySelectorAll("[data-play]")) {
  import(`./figures/${figure.dataset.play}.js`).then((module) => module.default(figure));
}
document.querySelector(".search-button").onclick = openSearch;
for (const link of document.querySelectorAll("a.language")) {
  link.onclick = () => void (link.hash = location.hash); // every language has the same anchors
}

// The theme turns the page on "n" and "p", which must not happen in the middle of an exercise.
document.body.addEventListener("keydown", (event) => {
  if (event.target.closest(".kata, .play, dialog")) event.stopPropagation();
  else if (event.key === "/") {
    event.preventDefault();
    openSearch();
  }
});
