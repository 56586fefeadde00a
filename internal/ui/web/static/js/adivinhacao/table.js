// <adivinhacao-table>: this device's search, and everyone's race.

import { find, make } from "../dom.js";
import { fill, say } from "../draw.js";
import { fit } from "../room/fit.js";
import { absence, seatHue, seatParts } from "../room/seats.js";
import { sitting } from "../room/sitting.js";
import { n, place, t } from "../texts.js";
import { Coach } from "./coach.js";
import { bounds, NumberLine, showHunt } from "./number-line.js";
import { tried, usualSpan, viewOf } from "./view.js";

/** @import { AdivinhacaoView, Line, Update } from "../wire.js" */
/** @import { Prompt } from "../room/tables.js" */

/** With more seats than this, each is a small tile that keeps its place. */
const mostLanes = 8;

class Adivinhacao extends HTMLElement {
  /** @type {HTMLElement[]} by seat. They last, so that their lines close smoothly. */
  #lanes = [];
  epilogue = new Coach();

  connectedCallback() {
    this.innerHTML ||= `<div class="card hunt"></div><ol class="race" aria-label="${t("screen.scores")}"></ol>`;
  }

  /**
   * @param {Update} match
   * @returns {Prompt}
   */
  show(match) {
    const view = viewOf(match);
    const looking = (/** @type {number} */ seat) => view.searches[seat] && !view.searches[seat].outcome;
    const turn = view.searches.findIndex(({ outcome }) => !outcome);
    const own = sitting.seats.length > 1 ? sitting.seats.find(looking) : sitting.seats[0];
    showHunt(find(this, ".hunt"), view.searches[own ?? -1], view.tries, view.span);
    this.#race(match, view);
    const searches = sitting.seats.map((seat) => ({ ...view.searches[seat], name: sitting.name(seat) }));
    this.epilogue.show(searches, view.span);
    const playing = sitting.seats.some(looking);
    let whose = match.players[turn]?.team ? sitting.turnOf(turn) : t("screen.guesser", { name: sitting.name(turn) });
    if (view.together && playing) whose = t("adivinhacao.goalIn", { ...(view.span ?? usualSpan) });
    else if (view.together) whose = t(own === undefined ? "room.allGuess" : "screen.waitOthers");
    return {
      topic: t("common.game.adivinhacao"),
      whose,
      aside: view.searches.length > mostLanes ? tally(view) : "",
      field: playing ? { label: t("adivinhacao.guess"), numeric: true } : undefined,
    };
  }

  /** @param {Update} match */
  contenders(match) {
    return viewOf(match).searches.flatMap(({ outcome }, seat) => (!outcome || outcome === "found" ? [seat] : []));
  }

  /**
   * While everyone guesses at once, a player is told only of her own search.
   * @param {Line} line
   */
  retell(line) {
    const { seats, room } = sitting;
    if (!seats.includes(line.seat)) return seats.length > 0 && room?.public ? "" : undefined;
    if (line.own) return `${line.blanks?.guess}? ${sitting.word(line)}`;
    return seats.length === 1 ? sitting.word(line) : undefined;
  }

  /**
   * @param {Update} match
   * @param {AdivinhacaoView} view
   */
  #race({ players }, { searches, tries, span }) {
    const race = find(this, ".race");
    race.hidden = players.length === 1 && !sitting.screen;
    this.#lanes = players.map((player, seat) => {
      const lane = this.#lanes[seat] ?? make("li", "", make("div", "runner"), new NumberLine(), make("small", "state"));
      const search = searches[seat];
      const rank = make("span", "rank", place(1 + players.filter(({ score }) => score > player.score).length));
      fill(find(lane, ".runner"), [rank, ...seatParts(player, seat, player.score)]);
      /** @type {NumberLine} */ (find(lane, "number-line")).show(search, span);
      const { outcome, points = 0 } = search;
      const progress = outcome ? t(`room.search.${outcome}`, { points }) : n("room.triesLeft", tries - tried(search));
      say(find(lane, ".state"), [bounds(search), progress, absence(seat)].filter(Boolean).join(" · "));
      lane.className = `${seatHue(seat)} ${outcome ?? ""}`;
      lane.dataset.mark = outcome === "found" ? `+${points}` : outcome ? "×" : `${search.low}–${search.high}`;
      return lane;
    });
    const crowded = players.length > mostLanes;
    race.classList.toggle("crowded", crowded);
    const seats = [...players.keys()].sort((a, b) => (crowded ? 0 : players[b].score - players[a].score));
    const ranked = seats.map((seat) => this.#lanes[seat]);
    const moved = ranked.some((lane, at) => race.children[at] !== lane);
    if (moved || race.children.length !== ranked.length) race.replaceChildren(...ranked);
    if (sitting.screen) fit(race, players.map(({ name }) => name).join());
  }
}

/** @param {AdivinhacaoView} view */
function tally({ searches }) {
  return t("show.found", { n: searches.filter(({ outcome }) => outcome === "found").length, of: searches.length });
}

customElements.define("adivinhacao-table", Adivinhacao);
