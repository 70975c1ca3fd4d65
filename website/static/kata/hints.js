// The hints below the editor: first those about the learner's own code, then the kata's fixed ones.

import { el } from "../page.js";

export class Hints {
  #list;
  #fixed;
  #fixedShown = 0;
  #aboutCode = [];
  #aboutCodeShown = 0;

  constructor(list, fixed) {
    this.#list = list;
    this.#fixed = fixed;
  }

  get hasMore() {
    return this.#aboutCodeShown < this.#aboutCode.length || this.#fixedShown < this.#fixed.length;
  }

  /** Takes the hints about the latest answer. One that is shown stays only if it still holds. */
  replaceAboutCode(hints) {
    const shown = this.#aboutCode.slice(0, this.#aboutCodeShown);
    const changed = shown.findIndex((hint, place) => hint !== hints[place]);
    if (changed >= 0) this.#aboutCodeShown = changed;
    this.#aboutCode = hints;
    this.#draw();
  }

  showOneMore() {
    if (this.#aboutCodeShown < this.#aboutCode.length) this.#aboutCodeShown++;
    else if (this.hasMore) this.#fixedShown++;
    this.#draw();
  }

  #draw() {
    const shown = [
      ...this.#aboutCode.slice(0, this.#aboutCodeShown),
      ...this.#fixed.slice(0, this.#fixedShown),
    ];
    // Items that stay are left alone, or a screen reader would read them all again.
    const items = [...this.#list.children];
    let same = 0;
    while (same < items.length && items[same].textContent === shown[same]) same++;
    for (const item of items.slice(same)) item.remove();
    this.#list.append(...shown.slice(same).map((hint) => el("li", {}, hint)));
  }
}
