// <list-bringer>: the dialog that gives this room a list of its own, and picks it for the next match.

import { putList } from "../api.js";
import { find, make } from "../dom.js";
import { fill, object, onPress, onSubmit, say } from "../draw.js";
import { explain, total } from "../lists/editor.js";
import { keep } from "../lists/shelf.js";
import { n, t } from "../texts.js";
import { playingWith } from "./plan.js";
import { sitting } from "./sitting.js";

/**
 * @import { ListEditor, Tally } from "../lists/editor.js"
 * @import { List, Lobby } from "../wire.js"
 */

class ListBringer extends HTMLElement {
  /** @type {HTMLFormElement} */
  #form = find(this, "form");
  /** @type {ListEditor} */
  #editor = find(this, "list-editor");
  #isBusy = false;
  /** @type {(FormData | List)[]} every change, deletions too */
  #brought = [];

  connectedCallback() {
    onSubmit(this, async () => {
      if (this.#isBusy) return;
      this.#isBusy = true;
      await this.#bring().catch((error) => object(this, explain(error)));
      this.#isBusy = false;
    });
    this.addEventListener("input", ({ target }) => {
      const box = find(this, ".replace");
      if (!(target instanceof Node && box.contains(target))) box.hidden = true;
      object(this, "");
    });
    onPress(this, ".lists button", ({ value }) => this.#delete(value).catch((error) => object(this, explain(error))));
    sitting.watchRoom((room) => this.#offerDeleting(room));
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
    const emptied = { name, words: [] };
    await putList(sitting.code, emptied);
    this.#brought.push(emptied);
    say(find(document, ".brought"), "");
    this.#form.closest("dialog")?.close();
  }

  /** Asks before a list takes the place of one that is not this room's. @param {Tally[]} lists */
  #mayReplace(lists) {
    const name = lists.flatMap((list) => (list.exists ? [list.name] : [])).join(", ");
    const box = find(this, ".replace");
    const label = t("editor.room.replace", { name });
    if (!name || (box.textContent?.trim() === label && box.querySelector("input")?.checked)) return true;
    box.hidden = false;
    say(find(box, "span"), label);
    object(this, t("editor.room.taken", { name }));
    box.scrollIntoView({ block: "center" });
    return false;
  }

  async #bring() {
    object(this, "");
    const review = await this.#editor.review();
    if (!review || !this.#mayReplace(review.lists)) return;
    const list = this.#editor.fields();
    const { lists, notes } = await putList(sitting.code, list);
    this.#brought.push(list);
    const name = String(list.get("name")).trim() || lists.map((one) => one.name).join(", ");
    const isKept = keep({ name, words: total(review), tables: this.#editor.tables });
    const ids = lists.map(({ id }) => id);
    const trouble = await sitting.attempt({
      type: "configure",
      options: sitting.room && playingWith(sitting.room, ids),
    });
    object(this, trouble);
    if (trouble) return;
    const summary = lists.map(({ name, words }) => n("room.list.brought", words, { name }));
    say(
      find(document, ".brought"),
      [...summary, ...(notes ?? []), ...(isKept ? [] : [t("editor.device.full")])].join("\n"),
    );
    this.#form.reset();
    this.#editor.reset();
    this.#form.closest("dialog")?.close();
  }
}

customElements.define("list-bringer", ListBringer);
