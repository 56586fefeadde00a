// <categorias-leftovers>: words that nobody said, and the unknown ones that the owner may keep.

import { find, make } from "../dom.js";
import { fill, onPress, say } from "../draw.js";
import { sitting } from "../room/sitting.js";
import { list, t } from "../texts.js";

/** @import { CategoriasView } from "../wire.js" */

export class Leftovers extends HTMLElement {
  /** @type {Set<string>} */
  #kept = new Set();
  /** @type {Partial<CategoriasView>} */
  #view = {};

  constructor() {
    super();
    this.innerHTML = `<p class="unsaid"></p><div class="keeping field" hidden>
      <p class="help">${t("room.keepHelp")}</p><p class="row"></p><p class="help kept" role="status"></p></div>`;
    onPress(this, "button", ({ value, dataset }) => {
      sitting.order({ type: "keep", category: dataset.category, word: value });
    });
    sitting.on("kept", (word) => {
      this.#kept.add(word);
      say(find(this, ".kept"), t("room.kept", { word }));
      this.show(this.#view);
    });
  }

  /** @param {Partial<CategoriasView>} view */
  show(view) {
    const { unsaid = [], unknown = [] } = view;
    this.#view = view;
    if (!sitting.match?.result) say(find(this, ".kept"), "");
    say(find(this, ".unsaid"), unsaid.length ? t("categorias.unsaid", { words: list(unsaid) }) : "");
    const buttons = unknown.map(({ word, category, name }) => {
      const button = make("button", "small", t("room.keep", { word, category: name }));
      button.value = word;
      button.disabled = this.#kept.has(word);
      button.dataset.category = category;
      return button;
    });
    find(this, ".keeping").hidden = !sitting.room?.you.owner || buttons.length === 0;
    fill(find(this, ".row"), buttons);
  }
}

customElements.define("categorias-leftovers", Leftovers);
