// <list-bringer>: the dialog that gives this room a list of its own, and picks it for the next match.

import { putList, Refused } from "../api.js";
import { find } from "../forca/dom.js";
import { n, t } from "../texts.js";
import { object, onSubmit, say } from "./draw.js";
import { sitting } from "./sitting.js";

class ListBringer extends HTMLElement {
  /** @type {HTMLFormElement} */
  #form = find(this, "form");
  /** @type {FormData[]} */
  #brought = [];

  connectedCallback() {
    onSubmit(this, () => this.#bring().catch((error) => object(this, explain(error))));
    // The server keeps a private room's lists in memory alone.
    sitting.on("status", async (status) => {
      if (status !== "open" || sitting.room?.public) return;
      for (const list of this.#brought)
        await putList(sitting.code, list).catch((error) => sitting.complain(explain(error)));
    });
  }

  async #bring() {
    const list = new FormData(this.#form);
    const hasFile = this.#form.file.files.length > 0;
    if (!hasFile && !this.#form.text.value.trim()) return object(this, t("room.list.empty"));
    list.delete(hasFile ? "text" : "file");
    const { lists, notes } = await putList(sitting.code, list);
    this.#brought.push(list);
    const trouble = await sitting.attempt({ type: "configure", options: { categories: lists.map(({ id }) => id) } });
    object(this, trouble);
    if (trouble) return;
    const summary = lists.map(({ name, words }) => n("room.list.brought", words, { name }));
    say(find(document, ".brought"), [...summary, ...(notes ?? [])].join("\n"));
    this.#form.reset();
    this.#form.closest("dialog")?.close();
  }
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Refused) return error.message;
  throw error;
}

customElements.define("list-bringer", ListBringer);
