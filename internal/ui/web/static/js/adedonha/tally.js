// <adedonha-tally>: the end of a round: the standings, her own sheet, and what nobody thought of.

import { make, verbatim } from "../dom.js";
import { fill } from "../draw.js";
import { seatBadge } from "../room/seats.js";
import { sitting } from "../room/sitting.js";
import { n, place, t } from "../texts.js";
import { isOwn, nameOf, titleOf } from "./parts.js";

/** @import { Moment } from "./parts.js" */

/** How many leaders are listed. A phone adds its own players. */
const leaders = { screen: 12, phone: 8 };

export class Tally extends HTMLElement {
  /** @param {Moment} moment */
  show(moment) {
    fill(this, [...missed(moment), standings(moment), ...ownSheet(moment)]);
  }
}

/** @param {Moment} moment */
function standings({ match, view }) {
  const points = match.players.map((player) => player.points);
  const seats = [...points.keys()].filter((seat) => !view.out?.includes(seat)).sort((a, b) => points[b] - points[a]);
  const most = sitting.screen ? leaders.screen : leaders.phone;
  const listed = seats.filter((seat, at) => at < most || isOwn(seat));
  const rows = listed.map((seat, at) => {
    const rank = seats.findIndex((other) => points[other] === points[seat]) + 1;
    const earned = view.earned?.[seat] ?? 0;
    const total = make("span", "score", String(points[seat]));
    total.setAttribute("role", "img");
    total.setAttribute("aria-label", n("common.points", points[seat]));
    const row = make("li", rank === 1 && points[seat] ? "first" : "", make("span", "rank", place(rank)));
    row.append(seatBadge(seat), nameOf(seat), make("small", "gain", `+${earned}`), total);
    row.classList.toggle("mine", isOwn(seat));
    row.style.setProperty("--at", String(at));
    row.style.setProperty("--share", String(points[seat] / (points[seats[0]] || 1)));
    row.style.setProperty("--before", String((points[seat] - earned) / (points[seats[0]] || 1)));
    return row;
  });
  const section = make("section", "leaders", make("h2", "", t("screen.scores")));
  // Teams' names begin alike, so a row must have room for all of one.
  const size = match.players[0]?.team ? "" : listed.length > 6 ? "many" : listed.length < 5 ? "few" : "";
  section.append(make("ol", size, ...rows));
  if (seats.length > listed.length)
    section.append(make("p", "help", n("adedonha.board.unlisted", seats.length - listed.length)));
  if (view.penalty)
    section.append(
      make("p", "notice bad", t("adedonha.fined", { name: sitting.name(view.caller), points: view.penalty })),
    );
  return section;
}

/** @param {Moment} moment */
function missed({ view }) {
  const lines = view.columns.flatMap((column, at) => {
    const words = view.missed?.[at]?.join(", ");
    if (!words) return [];
    const line = make("li", "", make("small", "", titleOf(column)), verbatim(make("b", "", words)));
    line.style.setProperty("--at", String(at));
    return line;
  });
  const title = make("h2", "", t("adedonha.board.missed"));
  return lines.length ? [make("section", "missed", title, make("ul", "paper", ...lines))] : [];
}

/** @param {Moment} moment */
function ownSheet({ view, own }) {
  if (!own.scored || sitting.seats.length !== 1) return [];
  const lines = own.scored.map(({ word, points, refused }, at) => {
    const said = verbatim(make(refused ? "s" : "b", "", word || "—"));
    const gain = make("span", points ? "gain" : "gain nil", points ? `+${points}` : "0");
    return make("li", "", make("small", "", titleOf(view.columns[at])), said, gain);
  });
  return [make("section", "scored", make("h2", "", t("adedonha.board.ownSheet")), make("ul", "paper", ...lines))];
}

customElements.define("adedonha-tally", Tally);
