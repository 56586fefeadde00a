// A seat, as each game's table shows it.

import { make, verbatim } from "../dom.js";
import { n, t } from "../texts.js";
import { avatar, hue, mascot } from "./figures.js";
import { sitting } from "./sitting.js";

/** @import { Seated } from "../wire.js" */

/** Returns the people in a seat: one, or a team's. @param {number} seat */
export const crew = (seat) => sitting.room?.members.filter((member) => member.seat === seat) ?? [];

/** Returns the class that sets --hue to a seat's colour. @param {number} seat */
export const seatHue = (seat) => hue(sitting.match?.players[seat]?.team ?? sitting.memberAt(seat)?.avatar ?? 0);

/**
 * Returns the picture of whoever is in a seat: a person, a bot or a team.
 * @param {number} seat
 */
export function seatBadge(seat) {
  const player = sitting.match?.players[seat];
  return player?.team ? mascot(player.team) : avatar(sitting.memberAt(seat) ?? { avatar: 0, bot: player?.bot });
}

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
  return [seatBadge(seat), verbatim(name), score];
}

/**
 * Returns "away" in words if a seat's player has gone, or "".
 * @param {number} seat
 */
export function absence(seat) {
  return crew(seat).every(({ away }) => away) ? t("room.away") : "";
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
