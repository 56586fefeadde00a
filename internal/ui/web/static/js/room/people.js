// <room-people>: who is in the room, by team, with the running score.

import { find, make, verbatim } from "../dom.js";
import { fill, say } from "../draw.js";
import { n, t } from "../texts.js";
import { avatar, hue, mascot } from "./figures.js";
import { sitting } from "./sitting.js";
import { teamsOf } from "./teams.js";

/** @import { Lobby, Member } from "../wire.js" */

/** More people than this are shown as tags, several to a line. */
const mostInRows = 8;

class People extends HTMLElement {
  connectedCallback() {
    sitting.watch((room) => this.#show(room));
    // Browsers keep the wake lock from plain HTTP, and iPhones before iOS 16.4 have none.
    const maySleep = !navigator.wakeLock && !sitting.screen && matchMedia("(pointer: coarse)").matches;
    if (maySleep) this.append(make("p", "help", t("room.maySleep")));
  }

  /** What the roster was drawn from. A match's every move need not draw it again. @type {unknown[]} */
  #drawn = [];

  /** @param {Lobby} room */
  #show(room) {
    const from = [room, sitting.match?.number];
    if (from.every((part, at) => part === this.#drawn[at])) return;
    this.#drawn = from;
    const scored = room.members.some(({ score }) => score > 0);
    const count = t("screen.inRoom", { n: room.members.length });
    this.hidden = !room.public && !scored;
    say(find(this, "h2"), room.public ? count + (room.locked ? ` · ${t("screen.locked")}` : "") : t("screen.scores"));
    const rows = (/** @type {Member[]} */ members) => members.map((member) => row(member, room, scored));
    const teams = room.public ? teamsOf(room) : [];
    const groups = teams.map(({ number, name, members }) => {
      const heading = make("h3", "", mascot(number), verbatim(make("span", "", name)), " ");
      heading.append(make("small", "muted", n("room.teamSize", members.length)));
      return make("li", `team ${hue(number)}`, heading, make("ul", "mates", ...rows(members)));
    });
    const loose = room.members.filter((member) => !teams.some(({ members }) => members.includes(member)));
    const roster = find(this, ".roster");
    fill(roster, [...groups, ...rows(loose)]);
    roster.classList.toggle("teamed", teams.length > 0);
    roster.classList.toggle("tags", teams.length > 0 || room.members.length > mostInRows);
    find(this, ".nobody").hidden = room.members.length > 0;
    find(this, ".forced").hidden = !room.public || !room.teams || Boolean(room.teamsAsked);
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
  const item = make("li", "member", avatar(member), who);
  item.classList.toggle("away", Boolean(member.away));
  item.classList.toggle("own", own);
  if (own || (room.public && room.you.host)) {
    const edit = make("button", "quiet edit");
    edit.value = String(member.id);
    edit.title = t("room.edit", { name: member.name });
    edit.setAttribute("aria-label", edit.title);
    item.append(edit);
  }
  return item;
}

customElements.define("room-people", People);
