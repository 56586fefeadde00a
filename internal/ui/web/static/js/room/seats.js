// A seat, as each game's table shows it.

import { make } from "../dom.js";
import { n, t } from "../texts.js";
import { avatar, figure, hue, mascot, nameTag } from "./figures.js";
import { sitting } from "./sitting.js";

/** @import { Seated } from "../wire.js" */

const mostCrewShown = 10;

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
 * Returns the avatars of a team's people in a row, or undefined if the seat is no team.
 * @param {number} seat
 */
export function crewBadges(seat) {
  const people = crew(seat);
  if (!sitting.match?.players[seat]?.team || people.length === 0) return undefined;
  const row = make("span", "crew", ...people.slice(0, mostCrewShown).map(avatar));
  row.title = people.map(({ name }) => name).join(", ");
  row.style.setProperty("--people", String(row.childElementCount));
  return labelled(row, row.title);
}

/**
 * Returns a player's badge, name and points, and how many have picked her to win.
 * @param {Seated} player
 * @param {number} seat
 * @param {number} points
 */
export function seatParts(player, seat, points) {
  const name = nameTag(player.name);
  name.classList.toggle("own", sitting.seats.includes(seat) && Boolean(sitting.room?.public));
  name.title = player.name;
  const score = labelled(make("span", "score", String(points)), n("common.points", points));
  score.dataset.points = String(points);
  const parts = [seatBadge(seat), name, score];
  const fans = sitting.room?.members.filter(({ pick }) => pick === seat).length;
  if (fans) parts.push(labelled(make("span", "fans", figure("heart"), String(fans)), n("show.fans", fans)));
  return parts;
}

/**
 * Has a screen reader say a label in place of an element's contents.
 * @param {HTMLElement} element
 * @param {string} label
 */
export function labelled(element, label) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * Returns "away" in words if all of a seat's people have gone, or "".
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
  const item = make("li", `${seatHue(seat)}${awaited ? " now" : ""}`, ...parts, crewBadges(seat) ?? "");
  if (awaited) item.setAttribute("aria-current", "true");
  return item;
}
