// A seat, as each game's table shows it.

import { make, verbatim } from "../dom.js";
import { avatar } from "../draw.js";
import { n, t } from "../texts.js";
import { sitting } from "./sitting.js";

/** @import { Seated } from "../wire.js" */

/**
 * Returns a player's badge, name and points.
 * @param {Seated} player
 * @param {number} seat
 * @param {number} points
 */
export function seatParts(player, seat, points) {
  const name = make("b", sitting.seats.includes(seat) && sitting.room?.public ? "name own" : "name", player.name);
  name.title = player.name;
  const score = make("span", "score", String(points));
  score.setAttribute("role", "img");
  score.setAttribute("aria-label", n("common.points", points));
  score.dataset.points = String(points);
  return [avatar(player, sitting.memberAt(seat)?.id ?? seat), verbatim(name), score];
}

/**
 * Returns "away" in words if a seat's player has gone, or "".
 * @param {number} seat
 */
export function absence(seat) {
  const member = sitting.memberAt(seat);
  return !member || member.away ? t("room.away") : "";
}

/**
 * Returns a player's place in a list of the class "bench".
 * @param {Seated} player
 * @param {number} seat
 * @param {boolean} awaited
 * @param {string} state
 */
export function benchSeat(player, seat, awaited, state) {
  const parts = [...seatParts(player, seat, player.points), make("small", "state", state || absence(seat))];
  const item = make("li", awaited ? "now" : "", ...parts);
  if (awaited) item.setAttribute("aria-current", "true");
  return item;
}
