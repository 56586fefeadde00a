// <room-results>: who won, the running score, and what to do next.

import { find, make } from "../forca/dom.js";
import { list, n, place, t } from "../texts.js";
import { avatar, fill, hue, onPress, say } from "./draw.js";
import { sitting } from "./sitting.js";

/** @import { AdivinhacaoView, CategoriasView, Lobby, Member, Update } from "../wire.js" */

const confettiPieces = 24;
const winnersNamed = 3;

export class Results extends HTMLElement {
  /** @type {Set<string>} */
  #kept = new Set();

  connectedCallback() {
    const pieces = Array.from({ length: confettiPieces }, (_, at) => {
      const piece = make("i", hue(at));
      piece.style.setProperty("--across", String(at / confettiPieces));
      piece.style.setProperty("--chance", String(Math.random()));
      return piece;
    });
    find(this, ".confetti").append(...pieces);
    onPress(this, ".keeping button", ({ value, dataset }) => {
      sitting.order({ type: "keep", category: dataset.category, word: value });
    });
    sitting.on("kept", (word) => {
      this.#kept.add(word);
      say(find(this, ".kept"), t("room.kept", { word }));
      if (sitting.match && sitting.room) this.show(sitting.match, sitting.room);
    });
  }

  /**
   * @param {Update} match
   * @param {Lobby} room
   */
  show(match, room) {
    const opening = this.hidden;
    this.hidden = !match.result || room.phase !== "finished";
    if (!match.result || this.hidden) return say(find(this, ".kept"), "");
    const winners = match.result.winners.map((seat) => sitting.name(seat));
    const rounds = match.game === "adivinhacao";
    say(find(this, "h1"), victory(winners));
    find(this, "h1").classList.toggle("long", victory(winners).length > 24);
    find(this, ".confetti").hidden = winners.length === 0;
    find(this, ".next").hidden = !room.you.host;
    say(find(this, "[data-send=start]"), t(rounds ? "screen.anotherRound" : "screen.rematch"));
    say(find(this, "[data-send=stop]"), t(rounds ? "room.changeDifficulty" : "screen.toLobby"));
    say(find(this, ".awaiting"), room.you.host ? "" : sitting.awaiting);
    const carried = match.players.some(({ points, score }) => score > points);
    say(find(this, "h2 span"), t(rounds ? "screen.ranking" : "screen.scores"));
    say(find(this, "h2 small"), carried ? t("room.runningScore") : "");
    const ranked = [...room.members].sort((a, b) => a.place - b.place);
    const rows = ranked
      .filter(({ seat, score }) => seat >= 0 || score > 0)
      .map((member) => standing(member, match, carried));
    fill(find(this, ".standings"), rows);
    const told = ranked.filter(({ id }) => room.you.members.includes(id) || sitting.screen);
    fill(find(this, ".all-time"), told.flatMap(allTime));
    this.#leftovers(/** @type {Partial<CategoriasView>} */ (match.view), room);
    this.#coach(match);
    if (!opening) return;
    // The heading, and not a button, which an Enter meant for the last turn would press.
    find(this, "h1").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {Update} match */
  async #coach({ view }) {
    const { searches = [] } = /** @type {Partial<AdivinhacaoView>} */ (view);
    const own = sitting.seats.filter((seat) => searches[seat]);
    const coach = /** @type {import("../coach.js").Coach} */ (find(this, "number-coach"));
    coach.hidden ||= own.length === 0;
    if (own.length === 0) return;
    // Most sittings never need it, and the first load must stay small.
    await import("../coach.js");
    coach.show(own.map((seat) => ({ ...searches[seat], name: sitting.name(seat) })));
  }

  /**
   * @param {Partial<CategoriasView>} view
   * @param {Lobby} room
   */
  #leftovers({ unsaid = [], unknown = [] }, room) {
    say(find(this, ".unsaid"), unsaid.length ? t("categorias.unsaid", { words: list(unsaid) }) : "");
    const buttons = unknown.map(({ word, category, name }) => {
      const button = make("button", "small", t("room.keep", { word, category: name }));
      button.value = word;
      button.disabled = this.#kept.has(word);
      button.dataset.category = category;
      return button;
    });
    find(this, ".keeping").hidden = !room.you.owner || buttons.length === 0;
    fill(find(this, ".keeping .row"), buttons);
  }
}

/** @param {string[]} winners */
function victory(winners) {
  if (winners.length === 0) return t("room.noWinner");
  if (winners.length === 1) return t("common.won", { name: winners[0] });
  return t("common.sharedWin", {
    names: winners.length > winnersNamed ? t("room.players", { n: winners.length }) : list(winners),
  });
}

/**
 * @param {Member} member
 * @param {Update} match
 * @param {boolean} carried whether the scores hold points of earlier matches
 */
function standing(member, { players }, carried) {
  const gained = players[member.seat]?.points ?? 0;
  const rank = make("span", "rank", place(member.place));
  const total = make("span", "total", n("common.points", member.score));
  const row = make("li", member.place === 1 && member.score ? "first" : "");
  row.append(rank, " ", avatar(member, member.id), make("b", "", member.name), make("span", "leader", " - "), total);
  if (gained && carried) total.append(" ", make("small", "", `+${gained}`));
  return row;
}

/** @param {Member} member */
function allTime({ name, allTime: line }) {
  if (!line?.place) return [];
  return [
    make(
      "p",
      "",
      t("adivinhacao.allTime", { name, place: place(line.place), points: n("common.points", line.points) }),
    ),
  ];
}

customElements.define("room-results", Results);
