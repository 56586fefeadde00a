// <room-door>: asks a newcomer's name.

import { find } from "../dom.js";
import { object, onSubmit, say } from "../draw.js";
import { recall, remember } from "../remembered.js";
import { n, t } from "../texts.js";
import { sitting } from "./sitting.js";
import { few } from "./teams.js";

const namesShown = 9;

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
      const names = room.members.map(({ name }) => name);
      const company = names.length ? n("room.company", names.length, { names: few(names, namesShown) }) : "";
      say(find(this, ".company"), room.you.host && !sitting.seats.length ? t("room.hostMayWatch") : company);
      find(this, ".seat-kept").hidden = sitting.seats.length === 0;
    });
  }

  /** Whether a name has been written, and not sent. */
  get pending() {
    return !this.hidden && this.#input.value.trim() !== "";
  }

  /** Joins the room, and resolves to whether it could. */
  async enter() {
    const name = this.#input.value;
    const left = recall("left", { code: "", others: /** @type {string[]} */ ([]) });
    const others = left.code === sitting.code && sitting.seats.length ? left.others : [];
    const trouble = await sitting.attempt({ type: "join", name });
    object(this, trouble, this.#input);
    if (trouble) return false;
    remember("name", name.trim());
    // Those who shared this device when it left the match come back with it.
    for (const other of others) if (other !== name.trim()) sitting.order({ type: "add_player", name: other });
    return true;
  }
}

customElements.define("room-door", Door);
