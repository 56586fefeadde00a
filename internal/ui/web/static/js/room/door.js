// <room-door>: asks a newcomer's name.

import { find } from "../dom.js";
import { object, onSubmit, say } from "../draw.js";
import { recall, remember } from "../remembered.js";
import { list, n, t } from "../texts.js";
import { sitting } from "./sitting.js";

const namesShown = 8;

export class Door extends HTMLElement {
  /** @type {HTMLInputElement} */
  #input = find(this, "input");

  connectedCallback() {
    this.#input.value = recall("name", "");
    onSubmit(this, () => this.enter());
    sitting.watch((room) => {
      const opening = this.hidden;
      this.hidden = !sitting.stranger || (sitting.scene !== "door" && sitting.scene !== "lobby");
      if (opening && !this.hidden) this.#input.focus();
      const names = room.members.slice(0, namesShown).map(({ name }) => name);
      if (room.members.length > namesShown) names.push(t("room.more", { n: room.members.length - namesShown }));
      const company = names.length ? n("room.company", names.length, { names: list(names) }) : "";
      say(find(this, ".company"), room.you.host ? t("room.hostMayWatch") : company);
    });
  }

  /** Whether a name has been written, and not sent. */
  get pending() {
    return !this.hidden && this.#input.value.trim() !== "";
  }

  /** Joins the room, and resolves to whether it could. */
  async enter() {
    const name = this.#input.value;
    const trouble = await sitting.attempt({ type: "join", name });
    object(this, trouble, this.#input);
    if (!trouble) remember("name", name.trim());
    return !trouble;
  }
}

customElements.define("room-door", Door);
