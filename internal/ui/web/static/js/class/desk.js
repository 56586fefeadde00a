// A pupil's page in the room of her class, and its <class-desk>: who plays at this device.

import "../taps.js";
import "../room/page.js";
import "../room/audience.js";
import "../room/avatar-picker.js";
import { find, make, verbatim } from "../dom.js";
import { fill, onPress } from "../draw.js";
import { avatar } from "../room/figures.js";
import { sitting } from "../room/sitting.js";
import { teamsOf, teamTag } from "../room/teams.js";
import { t } from "../texts.js";

/** @import { Lobby, Member } from "../wire.js" */

/** After these the class's page has something else for this device. */
const backToClass = ["adjourned", "lesson_deleted", "class_deleted", "room_not_found", "room_expired"];

class Desk extends HTMLElement {
  connectedCallback() {
    onPress(this, ".us button", ({ value }) => sitting.attempt({ type: "remove", member: Number(value) }));
    sitting.watchRoom((room) => this.#show(room));
    sitting.on("closed", ({ code }) => {
      if (backToClass.includes(code)) location.replace(this.dataset.door ?? "");
      else if (code === "room_locked") this.#askNames();
    });
  }

  #askNames() {
    location.replace(`${this.dataset.door}?mais`);
  }

  /** @param {Lobby} room */
  #show(room) {
    const { own } = sitting;
    if (own.length === 0) return this.#askNames();
    // Between matches the page goes where the class goes.
    this.toggleAttribute("data-follows", room.phase !== "playing");
    fill(find(this, ".us"), own.map(card));
    const teams = teamsOf(room).filter(({ members }) => members.some((member) => own.includes(member)));
    const tags = teams.map((team) => teamTag(team, room));
    fill(find(this, ".team-tags"), tags);
  }
}

/** @param {Member} member */
function card(member) {
  const leave = Object.assign(make("button", "small", t("together.leave")), { type: "button", value: member.id });
  leave.setAttribute("aria-label", `${t("together.leave")}: ${member.name}`);
  return make("li", "", avatar(member), verbatim(make("b", "", member.name)), leave);
}

customElements.define("class-desk", Desk);
