// <list-bringer>: the dialog that gives this room a list of its own, and picks it for the next match.

import { putList, Refused } from "../api.js";
import { find, make } from "../dom.js";
import { fill, object, onPress, onSubmit, say } from "../draw.js";
import { n, t } from "../texts.js";
import { pickedIn } from "./plan.js";
import { sitting } from "./sitting.js";

/** @import { List, Lobby } from "../wire.js" */

class ListBringer extends HTMLElement {
  /** @type {HTMLFormElement} */
  #form = find(this, "form");
  /** @type {(FormData | List)[]} every change, deletions too */
  #brought = [];

  connectedCallback() {
    onSubmit(this, () => this.#bring().catch((error) => object(this, explain(error))));
    onPress(this, ".lists button", ({ value }) => this.#delete(value).catch((error) => object(this, explain(error))));
    sitting.on("room", (room) => this.#offerDeleting(room));
    // The server keeps a private room's lists in memory alone.
    sitting.on("status", async (status) => {
      if (status !== "open" || sitting.room?.public) return;
      for (const list of this.#brought)
        await putList(sitting.code, list).catch((error) => sitting.complain(explain(error)));
    });
  }

  /** @param {Lobby} room */
  #offerDeleting({ lists = [] }) {
    const box = find(this, ".lists");
    box.hidden = lists.length === 0;
    const buttons = lists.map((name) => {
      const button = make("button", "small quiet", t("room.list.remove", { name }));
      return Object.assign(button, { type: "button", value: name });
    });
    fill(box, buttons);
  }

  /** @param {string} name */
  async #delete(name) {
    const others = sitting.room ? pickedIn(sitting.room).filter((category) => category.name !== name) : [];
    await sitting.attempt({ type: "configure", options: { categories: others.map(({ id }) => id) } });
    const emptied = { name, words: [] };
    await putList(sitting.code, emptied);
    this.#brought.push(emptied);
    say(find(document, ".brought"), "");
    this.#form.closest("dialog")?.close();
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
