// <forca-table>: one board for all, and who plays on it.

import { find, make } from "../dom.js";
import { fill } from "../draw.js";
import { recall } from "../remembered.js";
import { fit } from "../room/fit.js";
import { optionsOf } from "../room/plan.js";
import { benchSeat } from "../room/seats.js";
import { sitting } from "../room/sitting.js";
import { t } from "../texts.js";
import { Board } from "./board.js";
import { Guesses } from "./guesses.js";

/** @import { ForcaSetterView, ForcaView, Line, Update } from "../wire.js" */
/** @import { Prompt } from "../room/tables.js" */

class Forca extends HTMLElement {
  #board = new Board();
  #guesses = new Guesses(sitting);
  #number = -1;

  connectedCallback() {
    if (this.firstChild) return;
    this.classList.add("lingers");
    this.append(this.#board, make("ol", "bench"));
    find(this, ".bench").setAttribute("aria-label", t("screen.players"));
    // The keys may have been scrolled to, away from the clock.
    this.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && scrollTo(0, 0));
    this.#board.addEventListener("guess", (event) => this.#guesses.add(/** @type {CustomEvent} */ (event).detail));
  }

  /**
   * @param {Update} match
   * @returns {Prompt}
   */
  show(match) {
    const view = /** @type {ForcaView} */ (match.view);
    const setting = view.pattern.length === 0 && !view.outcome;
    if (match.number !== this.#number) this.#board.reset();
    this.#number = match.number;
    const gentle = sitting.room && optionsOf(sitting.room).gentle;
    this.#board.toggleAttribute("gentle", Boolean(gentle) || recall("gentle", false));
    this.#board.toggleAttribute("watch", setting || sitting.seats.every((seat) => seat === view.setter));
    this.#board.show(view, sitting.wait?.kind === "guess");
    this.classList.toggle("wordless", setting);
    this.#bench(match, view, setting);
    const topic = t("common.game.forca");
    if (!setting) {
      const secret = /** @type {ForcaSetterView | undefined} */ (match.private)?.word.toUpperCase();
      const aside = secret && t("screen.yourWord", { word: secret });
      return { topic, whose: sitting.turnOf(view.turn), aside };
    }
    const name = sitting.name(view.setter);
    if (!sitting.seats.includes(view.setter)) return { topic, whose: t("forca.asked", { name }) };
    const whose = t("room.setAsk", { name });
    const aside = t(sitting.seats.length > 1 ? "room.lookAway" : "room.setHelp");
    return { topic, whose, aside, field: { label: t("room.secretWord") } };
  }

  /** @param {Update} match */
  contenders({ players, view }) {
    const { pattern, setter } = /** @type {ForcaView} */ (view);
    return [...players.keys()].filter((seat) => seat !== setter || pattern.length === 0);
  }

  /**
   * The prompt and the board say these already.
   * @param {Line} line
   */
  retell({ key }) {
    return key === "forca.asked" || key === "forca.drawn" ? "" : undefined;
  }

  /**
   * @param {Update} match
   * @param {ForcaView} view
   * @param {boolean} setting
   */
  #bench({ players, holding }, { turn, setter }, setting) {
    const seats = players.map((player, seat) => {
      const now = !holding && seat === (setting ? setter : turn);
      return benchSeat(player, seat, now, seat === setter ? t("room.setter") : "");
    });
    fill(find(this, ".bench"), seats);
    if (sitting.screen) fit(find(this, ".bench"));
  }
}

customElements.define("forca-table", Forca);
