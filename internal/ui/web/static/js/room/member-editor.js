// <member-editor>: the dialog that renames or removes someone.

import { find } from "../dom.js";
import { object, onPress, onSubmit, say } from "../draw.js";
import { sitting } from "./sitting.js";

/** @import { Command } from "../wire.js" */

class MemberEditor extends HTMLElement {
  /** @type {HTMLDialogElement} */
  #dialog = find(this, "dialog");
  /** @type {HTMLInputElement} */
  #input = find(this, "input");
  #member = 0;

  connectedCallback() {
    onPress(document.body, ".roster .edit", ({ value }) => this.#open(Number(value)));
    onSubmit(this, () => this.#ask({ type: "rename", name: this.#input.value }));
    onPress(this, ".danger", () => this.#ask({ type: "remove" }));
  }

  /** @param {number} id */
  #open(id) {
    const member = sitting.room?.members.find((one) => one.id === id);
    if (!member) return;
    const own = Boolean(sitting.room?.you.members.includes(id));
    this.#member = id;
    this.#input.value = member.name;
    say(find(this, "h2"), member.name);
    find(this, ".danger").hidden = own;
    find(this, ".help").hidden = own || Boolean(member.bot);
    object(this, "", this.#input);
    this.#dialog.showModal();
  }

  /** @param {Command} command */
  async #ask(command) {
    const trouble = await sitting.attempt({ ...command, member: this.#member });
    object(this, trouble, this.#input);
    if (!trouble) this.#dialog.close();
  }
}

customElements.define("member-editor", MemberEditor);
