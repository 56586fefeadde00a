// <adedonha-desks>: the round for those with no sheet in hand: who is still writing, or whose turn it is at this screen.

import { make, verbatim } from "../dom.js";
import { fill, onPress, say } from "../draw.js";
import { seatBadge } from "../room/seats.js";
import { sitting } from "../room/sitting.js";
import { t } from "../texts.js";
import { button, columnChips, isStopped, nameOf } from "./parts.js";

/** @import { Moment } from "./parts.js" */

/**
 * Returns the seats that the room still waits for, to write or to vote.
 * @param {Moment} moment
 */
export function awaited({ match, view }) {
  // A crowd's screens have only their own waits, and the others are marked among the players.
  const asked = (/** @type {number} */ seat) =>
    match.players[seat].waiting || match.waits?.some((wait) => wait.seat === seat);
  const inTurns = view.phase === "write" ? (view.inTurns ?? []) : [];
  // Of those who share a screen only one is asked, and the later seats are still to write.
  const queued = inTurns.filter((seat, at) => inTurns.slice(0, at).some((other) => other < seat && asked(other)));
  return [...match.players.keys()].filter((seat) => asked(seat) || queued.includes(seat));
}

export class Desks extends HTMLElement {
  #letter = verbatim(make("b", "letter"));
  #sign = make("p", "sign", make("b", "", t("adedonha.board.stop")));
  #columns = make("ul", "chips");
  #ready = button("go big", t("adedonha.board.ready"));
  #people = make("ul", "writers");

  connectedCallback() {
    if (this.firstChild) return;
    this.append(make("div", "brief", this.#letter, this.#sign, this.#columns), this.#ready, this.#people);
    onPress(this, "button", () => sitting.wait && sitting.move(sitting.wait, "ready"));
  }

  /** @param {Moment} moment */
  show(moment) {
    const { match, view, wait } = moment;
    const turn = wait?.kind === "ready";
    const writing = awaited(moment);
    const stopped = isStopped(moment);
    say(this.#letter, view.letter);
    this.#letter.hidden = stopped;
    this.#sign.hidden = !stopped;
    fill(this.#columns, columnChips(view));
    const opening = turn && this.#ready.value !== String(wait.seat);
    Object.assign(this.#ready, { hidden: !turn, value: turn ? String(wait.seat) : "" });
    const seats = [...match.players.keys()].filter((seat) => !view.out?.includes(seat));
    const desks = seats.map((seat) => {
      const done = !writing.includes(seat);
      const state = make("span", "visually-hidden", t(done ? "adedonha.board.done" : "adedonha.board.writing"));
      const kind = seat === view.caller ? "caller" : done ? "done" : "";
      const desk = make("li", kind, seatBadge(seat), nameOf(seat), state);
      desk.classList.toggle("team", Boolean(match.players[seat].team));
      return desk;
    });
    fill(this.#people, desks);
    this.#people.classList.toggle("many", seats.length > 16);
    // The heading, and not the button, which an Enter meant for the last sheet would press.
    if (opening) this.closest("adedonha-table")?.querySelector("h1")?.focus();
  }
}

customElements.define("adedonha-desks", Desks);
