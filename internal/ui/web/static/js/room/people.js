// <room-people>: who is in the room, with the running score and the host's controls over them.

import { find, make, verbatim } from "../dom.js";
import { fill, onPress, say } from "../draw.js";
import { n, t } from "../texts.js";
import { avatar } from "./figures.js";
import { sitting } from "./sitting.js";

/** @import { Lobby, Member } from "../wire.js" */

class People extends HTMLElement {
  /** @type {HTMLInputElement} */
  #lock = find(this, ".hosting input");

  connectedCallback() {
    onPress(this, "[data-level]", ({ dataset }) => sitting.order({ type: "add_bot", level: dataset.level }));
    this.#lock.addEventListener("change", () => sitting.order({ type: "lock", locked: this.#lock.checked }));
    sitting.on("room", (room) => this.#show(room));
    // Browsers keep the wake lock from plain HTTP, and iPhones before iOS 16.4 have none.
    const maySleep = !navigator.wakeLock && !sitting.screen && matchMedia("(pointer: coarse)").matches;
    if (maySleep) this.append(make("p", "help", t("room.maySleep")));
  }

  /** @param {Lobby} room */
  #show(room) {
    const scored = room.members.some(({ score }) => score > 0);
    const count = t("screen.inRoom", { n: room.members.length });
    this.hidden = !room.public && !scored;
    say(find(this, "h2"), room.public ? count + (room.locked ? ` · ${t("screen.locked")}` : "") : t("screen.scores"));
    const rows = room.members.map((member) => row(member, room, scored));
    fill(find(this, ".roster"), rows);
    find(this, ".nobody").hidden = rows.length > 0;
    find(this, ".hosting").hidden = !room.you.host || !room.public;
    this.#lock.checked = room.locked;
  }
}

/**
 * @param {Member} member
 * @param {Lobby} room
 * @param {boolean} scored
 */
function row(member, room, scored) {
  const own = room.public && room.you.members.includes(member.id);
  const marks = [
    scored && n("common.points", member.score),
    own && t("room.you"),
    room.public && member.host && t("room.host"),
    member.bot && t(`common.level.${member.bot}`),
    member.away && t("room.away"),
  ];
  const about = make("small", "muted", marks.filter(Boolean).join(" · "));
  const who = make("span", "who", verbatim(make("b", "", member.name)), " ", about);
  const item = make("li", member.away ? "away" : "", avatar(member), who);
  if (own || (room.public && room.you.host)) {
    const edit = make("button", "small quiet icon edit");
    edit.value = String(member.id);
    edit.title = t("room.edit", { name: member.name });
    edit.setAttribute("aria-label", edit.title);
    item.append(edit);
  }
  return item;
}

customElements.define("room-people", People);
