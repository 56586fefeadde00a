// <member-editor>: the dialog that renames someone, moves her to a team, hands her the room or removes her.

import { find, make } from "../dom.js";
import { fill, object, onPress, onSubmit, say } from "../draw.js";
import { remember } from "../remembered.js";
import { hue, mascot } from "./figures.js";
import { sitting } from "./sitting.js";

/** @import { Command, Lobby } from "../wire.js" */

class MemberEditor extends HTMLElement {
  /** @type {HTMLDialogElement} */
  #dialog = find(this, "dialog");
  /** @type {HTMLInputElement} */
  #input = find(this, "input");
  #id = 0;

  connectedCallback() {
    onPress(document.body, ":is(.roster, own-people) .edit", ({ value }) => this.#open(Number(value)));
    onSubmit(this, () => this.#rename());
    onPress(this, ".danger", () => this.#ask({ type: "remove" }));
    onPress(this, ".hand-over", () => this.#ask({ type: "hand_over" }));
    onPress(this, ".moves button", ({ value }) => this.#ask({ type: "team", team: Number(value) }));
    sitting.on("room", (room) => this.#dialog.open && this.#show(room));
  }

  get #member() {
    return sitting.room?.members.find(({ id }) => id === this.#id);
  }

  /** @param {number} id */
  #open(id) {
    this.#id = id;
    const member = this.#member;
    if (!member || !sitting.room) return;
    this.#input.value = member.masked ? "" : member.name;
    this.#show(sitting.room);
    object(this, "", this.#input);
    this.#dialog.showModal();
    // A keyboard would cover what a host more often came for.
    if (sitting.own.includes(member) && find(this, ".moves").hidden) this.#input.focus();
  }

  /** @param {Lobby} room */
  #show({ you, teamNames = [] }) {
    const member = this.#member;
    const own = you.members.includes(this.#id);
    if (!member || !(own || you.host)) return this.#dialog.close();
    say(find(this, "h2"), member.name);
    const teams = teamNames.map((name, at) => {
      const button = make("button", `small ${hue(at + 1)}`, mascot(at + 1), name);
      button.setAttribute("aria-pressed", String(member.team === at + 1));
      return Object.assign(button, { type: "button", value: String(at + 1) });
    });
    fill(find(this, ".moves div"), teams);
    find(this, ".moves").hidden = !you.host || !member.team;
    find(this, ".hand-over").hidden = own || Boolean(member.bot || member.away);
    find(this, ".danger").hidden = own && you.members.length === 1;
    find(this, ".help").hidden = own || Boolean(member.bot);
  }

  async #rename() {
    const name = this.#input.value;
    const first = this.#id === sitting.own[0]?.id;
    if ((await this.#ask({ type: "rename", name }, this.#input)) && first) remember("name", name.trim());
  }

  /**
   * Resolves to whether the room obeyed.
   * @param {Command} command
   * @param {HTMLElement} [field] the one to put right if it did not
   */
  async #ask(command, field) {
    const trouble = await sitting.attempt({ ...command, member: this.#id });
    object(this, trouble, field);
    if (!trouble) this.#dialog.close();
    return !trouble;
  }
}

customElements.define("member-editor", MemberEditor);
