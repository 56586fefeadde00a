// The teacher's screen in the room of her class, and its <class-stage>: the teams, the clock and the start.

import "../taps.js";
import "../room/tv.js";
import "./stage-keys.js";
import { find } from "../dom.js";
import { fill, onPress, say } from "../draw.js";
import { gameNamed, offerTeams } from "../room/games.js";
import { optionsOf } from "../room/plan.js";
import { sitting } from "../room/sitting.js";
import { startOver } from "../room/tables.js";
import { refusal, t } from "../texts.js";

/** @import { Lobby } from "../wire.js" */

const clocks = [15, 20, 30, 45, 60, 90, 120, 180, 300];

/** @param {Lobby} room */
const clockOf = (room) => gameNamed(room.game).settings.find(({ kind }) => kind === "seconds");

class Stage extends HTMLElement {
  /** @type {HTMLSelectElement} */
  #teams = find(this, ".teams");
  /** @type {HTMLSelectElement} */
  #clock = find(this, ".clock");

  connectedCallback() {
    this.#teams.addEventListener("change", () => {
      sitting.order({ type: "teams", count: Number(this.#teams.value) });
      sitting.order({ type: "shuffle" });
    });
    this.#clock.addEventListener("change", () => {
      const key = (sitting.room && clockOf(sitting.room)?.key) ?? "";
      sitting.order({ type: "configure", options: { [key]: Number(this.#clock.value) } });
    });
    listenToNames(find(document, "tv-guests"));
    sitting.watchRoom((room) => this.#show(room));
    sitting.watch(showTools);
    if (document.querySelector("answer-hider")) import("../room/hider.js").catch(startOver);
  }

  /** @param {Lobby} room */
  #show(room) {
    offerTeams(this.#teams, room.game, room.members.filter(({ out }) => !out).length, room.teamsAsked ?? 0);
    // At one keyboard, more people than seats can only play in teams.
    if (!room.public && room.members.length > 8) this.#teams.options[0].disabled = true;
    find(this, "[data-send=shuffle]").hidden = !room.teams;
    const now = Number(optionsOf(room)[clockOf(room)?.key ?? ""] ?? 0);
    const offered = [...new Set([room.public ? now : 0, now, ...clocks])].sort((a, b) => a - b);
    const label = (/** @type {number} */ n) => (n ? t("room.secondsShort", { n }) : t("together.noClock"));
    const options = offered.map((seconds) => new Option(label(seconds), String(seconds)));
    fill(this.#clock, options);
    this.#clock.value = String(now);
    say(find(this, ".obstacle"), room.obstacle && room.members.length ? refusal(room.obstacle) : "");
  }
}

/** @param {Lobby} room */
function showTools({ phase, programme }) {
  for (const pause of document.querySelectorAll("[data-send=pause]"))
    pause.toggleAttribute("hidden", phase !== "playing" || Boolean(sitting.match?.paused));
  find(document, ".to-teams").hidden = phase === "lobby";
  const { stage = 0, stages = 0 } = programme ?? {};
  const n = phase === "lobby" ? stage + 1 : stage;
  const whole = phase === "playing" ? stage > stages : stage >= stages;
  say(
    find(document, ".progress"),
    stages < 2 ? "" : t(whole ? "together.whole" : "together.progress", { n, of: stages }),
  );
}

/**
 * A press on a name leaves her out, or takes her back. Dragging it, or a team's number, moves her.
 * @param {HTMLElement} guests
 */
function listenToNames(guests) {
  const memberAt = (/** @type {EventTarget | null} */ target) =>
    Number(target instanceof HTMLButtonElement ? target.value : 0);
  let dragged = 0;
  onPress(guests, ".guest button", ({ value }) => {
    const member = sitting.room?.members.find(({ id }) => id === Number(value));
    return sitting.attempt({ type: "sit_out", member: Number(value), off: member?.out });
  });
  guests.addEventListener("keydown", ({ key, target }) => {
    if (/^[1-8]$/.test(key)) sitting.order({ type: "team", member: memberAt(target), team: Number(key) });
  });
  guests.addEventListener("dragstart", ({ target }) => {
    const name = /** @type {Element} */ (target).querySelector("button");
    dragged = memberAt(name);
    name?.blur(); // or the Enter that is meant to start would leave her out
  });
  guests.addEventListener("dragover", (event) => event.preventDefault());
  guests.addEventListener("drop", (event) => {
    event.preventDefault();
    const team = [...guests.querySelectorAll(".squad")].findIndex((one) =>
      one.contains(/** @type {Node} */ (event.target)),
    );
    if (dragged && team >= 0) sitting.order({ type: "team", member: dragged, team: team + 1 });
  });
}

customElements.define("class-stage", Stage);
