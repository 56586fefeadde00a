// <device-lists>: the lists that this browser keeps, each to open in the page's editor or to delete.

import { find, make } from "../dom.js";
import { onPress } from "../draw.js";
import { t } from "../texts.js";
import { countWords } from "./editor.js";
import { forget, kept, keptAs } from "./shelf.js";

/** @import { ListEditor } from "./editor.js" */

class DeviceLists extends HTMLElement {
  #show = () => {
    const items = kept().map(({ name, words }) => {
      const button = (/** @type {string} */ action, /** @type {string} */ label) =>
        Object.assign(make("button", `small ${action}`, label), { type: "button", value: name });
      const title = make("span", "", make("b", "", name), ` · ${countWords(words)}`);
      return make(
        "li",
        "card row",
        title,
        button("open", t("editor.device.open")),
        button("forget", t("editor.device.forget")),
      );
    });
    this.hidden = items.length === 0;
    find(this, "ul").replaceChildren(...items);
  };

  connectedCallback() {
    addEventListener("storage", this.#show);
    this.#show();
    onPress(this, ".open", ({ value }) => {
      /** @type {ListEditor} */
      const editor = find(document, "list-editor");
      editor.closest("details")?.setAttribute("open", "");
      editor.closest("form")?.setAttribute("data-opened", value);
      editor.reset(keptAs(value));
      find(editor, ".tally").focus();
    });
    onPress(this, ".forget", (button) => {
      if (button.classList.contains("danger")) {
        forget(button.value);
        this.#show();
      }
      button.classList.add("danger");
      button.textContent = t("editor.device.sure");
    });
  }

  disconnectedCallback() {
    removeEventListener("storage", this.#show);
  }
}

customElements.define("device-lists", DeviceLists);
