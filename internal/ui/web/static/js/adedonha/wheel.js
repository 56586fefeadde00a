// <adedonha-wheel>: the draw. The letter is known already, and the wheel is spun so as to land on it.

import { make, verbatim } from "../dom.js";
import { cue, still } from "./cues.js";
import { columnChips, elapsed, isShared } from "./parts.js";

/** @import { Moment } from "./parts.js" */

const alphabet = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const spinMs = 1600;
const clicks = 14;

export class Wheel extends HTMLElement {
  #round = "";

  /** @param {Moment} moment */
  show({ view, beat, round }) {
    if (round === this.#round) return;
    this.#round = round;
    const rim = make("div", "rim");
    for (const [at, letter] of alphabet.entries()) {
      const spoke = make("i", "");
      spoke.dataset.letter = letter;
      spoke.style.setProperty("--at", String(at));
      rim.append(spoke);
    }
    const gone = elapsed(beat);
    this.style.setProperty("--drawn", String(alphabet.indexOf(view.letter)));
    this.style.setProperty("--spin", `${spinMs}ms`);
    this.style.setProperty("--gone", `${gone}ms`);
    const wheel = make("div", "wheel", rim, verbatim(make("b", "letter", view.letter)));
    this.replaceChildren(wheel, make("ul", "chips", ...columnChips(view)));
    if (!isShared()) return;
    if (still()) return cue("right", -gone);
    for (let click = 1; click < clicks; click++) cue("tick", spinMs * (click / clicks) ** 2 - gone);
    cue("right", spinMs - gone);
  }
}

customElements.define("adedonha-wheel", Wheel);
