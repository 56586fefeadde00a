// <tv-guests>: everyone in the lobby, by team if there are teams, as large as the screen allows.

import { find, make } from "../dom.js";
import { fill, say } from "../draw.js";
import { play } from "../sound.js";
import { n, t } from "../texts.js";
import { avatar, figure, hue, mascot, nameTag } from "./figures.js";
import { fit } from "./fit.js";
import { sitting } from "./sitting.js";

/** @import { Lobby, Member } from "../wire.js" */

/** With more people than this, a name goes beside its avatar. */
const mostStanding = 24;
const mostTeamsAcross = 4;

class Guests extends HTMLElement {
  #count = Infinity;

  connectedCallback() {
    sitting.on("room", (room) => sitting.scene === "lobby" && this.#show(room));
  }

  /** @param {Lobby} room */
  #show({ members, locked, teamNames = [] }) {
    if (members.length > this.#count) play("pop");
    this.#count = members.length;
    const here = members.filter(({ out }) => !out).length;
    say(find(this, "h2"), t("screen.inRoom", { n: here }) + (locked ? ` · ${t("screen.locked")}` : ""));
    find(this, ".nobody").hidden = members.length > 0;
    const teams = teamNames.map((name, at) => {
      const heading = make("h3", "", mascot(at + 1), name);
      const crew = members.filter(({ team }) => team === at + 1);
      return make("li", `squad ${hue(at + 1)}`, heading, make("ul", "", ...crew.map(guest)));
    });
    const loose = members.filter(({ team = 0 }) => !teamNames[team - 1]);
    const list = find(this, ".guests");
    list.hidden = members.length === 0;
    list.classList.toggle("packed", teams.length > 0 || members.length > mostStanding);
    list.style.setProperty(
      "--across",
      String(Math.ceil(teams.length / Math.ceil(teams.length / mostTeamsAcross)) || 1),
    );
    const focused = /** @type {HTMLButtonElement | null} */ (list.querySelector("button:focus"))?.value;
    fill(list, [...teams, ...loose.map(guest)]);
    /** @type {HTMLElement | null} */ (list.querySelector(`[value="${focused}"]`))?.focus();
    fit(list);
  }
}

/** @param {Member} member */
function guest(member) {
  const item = make("li", member.away ? "guest away" : "guest", avatar(member), nameTag(member.name));
  if (member.place === 1 && member.score) item.append(figure("crown"));
  const note = member.away ? t("room.away") : member.score ? n("common.points", member.score) : "";
  if (note) item.append(make("small", "", note));
  item.classList.toggle("out", Boolean(member.out));
  if (sitting.room?.you.host) {
    const button = Object.assign(make("button", ""), { type: "button", value: member.id });
    button.setAttribute("aria-label", member.name);
    button.setAttribute("aria-pressed", String(!member.out));
    item.append(button);
    item.draggable = true;
  }
  return item;
}

customElements.define("tv-guests", Guests);
