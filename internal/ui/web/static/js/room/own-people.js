// <own-people>: who plays on this device, in which team, and the way to add one more.

import { find, make, verbatim } from "../dom.js";
import { fill, object, onSubmit } from "../draw.js";
import { t } from "../texts.js";
import { avatar } from "./figures.js";
import { sitting } from "./sitting.js";
import { teamsOf, teamTag } from "./teams.js";

/** @import { Lobby, Member } from "../wire.js" */

class OwnPeople extends HTMLElement {
  /** @type {HTMLInputElement} */
  #input = find(this, ".join-in input");
  /** @type {HTMLDetailsElement} */
  #joining = find(this, ".join-in");

  connectedCallback() {
    this.#joining.addEventListener("toggle", () => this.#joining.open && this.#input.focus());
    onSubmit(this.#joining, () => this.#add());
    sitting.watch((room) => this.#show(room));
  }

  async #add() {
    const trouble = await sitting.attempt({ type: "add_player", name: this.#input.value });
    object(this.#joining, trouble, this.#input);
    if (trouble) return;
    this.#input.value = "";
    this.#joining.open = false;
    find(this.#joining, "summary").focus();
  }

  /** @param {Lobby} room */
  #show(room) {
    const { own } = sitting;
    this.hidden = own.length === 0;
    fill(find(this, ".us"), own.map(card));
    const teams = teamsOf(room).filter(({ members }) => members.some((member) => own.includes(member)));
    const tags = teams.map((team) => teamTag(team, room));
    fill(find(this, ".team-tags"), tags);
  }
}

/** @param {Member} member */
function card(member) {
  const rename = make("button", member.masked ? "small primary edit" : "small edit", t("room.changeName"));
  rename.value = String(member.id);
  const item = make("li", "", avatar(member), verbatim(make("b", "", member.name)), rename);
  if (member.masked) item.append(make("p", "notice", t("room.masked", { name: member.name })));
  return item;
}

customElements.define("own-people", OwnPeople);
