// <room-results>: who won, the running score, and what to do next.

import { find, make, verbatim } from "../dom.js";
import { fill, say } from "../draw.js";
import { list, n, place, t } from "../texts.js";
import { avatar, hue } from "./figures.js";
import { gameNamed } from "./games.js";
import { sitting } from "./sitting.js";

/** @import { Lobby, Member, Update } from "../wire.js" */

const confettiPieces = 24;
const winnersNamed = 3;

export class Results extends HTMLElement {
  connectedCallback() {
    const pieces = Array.from({ length: confettiPieces }, (_, at) => {
      const piece = make("i", hue(at));
      piece.style.setProperty("--across", String(at / confettiPieces));
      piece.style.setProperty("--chance", String(Math.random()));
      return piece;
    });
    find(this, ".confetti").append(...pieces);
  }

  /**
   * @param {Update} match
   * @param {Lobby} room
   * @param {HTMLElement} [epilogue] what the game's table adds
   */
  show(match, room, epilogue) {
    const opening = this.hidden;
    this.hidden = !match.result || room.phase !== "finished";
    if (!match.result || this.hidden) return;
    const winners = match.result.winners.map((seat) => sitting.name(seat));
    const { rounds } = gameNamed(match.game);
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
    if (!epilogue?.isConnected) find(this, ".epilogue").replaceChildren(epilogue ?? "");
    if (!opening) return;
    // The heading, and not a button, which an Enter meant for the last turn would press.
    find(this, "h1").focus({ preventScroll: true });
    scrollTo(0, 0);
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
  row.append(rank, " ", avatar(member), verbatim(make("b", "", member.name)), make("span", "leader", " - "), total);
  if (gained && carried) total.append(" ", make("small", "", `+${gained}`));
  return row;
}

/** @param {Member} member */
function allTime({ name, allTime: line }) {
  if (!line?.place) return [];
  return [
    make("p", "", t("common.allTime", { name, place: place(line.place), points: n("common.points", line.points) })),
  ];
}

customElements.define("room-results", Results);
