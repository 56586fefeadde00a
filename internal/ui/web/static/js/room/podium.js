// The podium of a match or of a championship.

import { make } from "../dom.js";
import { list, n, place, t } from "../texts.js";
import { avatar, figure, nameTag } from "./figures.js";
import { crewBadges, seatBadge } from "./seats.js";

/** @import { Lobby, Update } from "../wire.js" */
/** @typedef {{name: string, points: number, place: number, badge: HTMLElement, crew?: HTMLElement}} Entrant */

const steps = 3;
const mostOnStep = 3;

/**
 * Returns the steps of a match. Its winners are on top, whatever their points.
 * @param {Update} match
 */
export function matchPodium({ players, result }) {
  const winners = result?.winners ?? [];
  if (winners.length === 0 || players.length < 2) return [];
  const merits = players.map(({ points }, seat) => (winners.includes(seat) ? Infinity : points));
  return podium(
    players.map(({ name, points }, seat) => {
      const ahead = merits.filter((merit) => merit > merits[seat]).length;
      return { name, points, place: ahead + 1, badge: seatBadge(seat), crew: crewBadges(seat) };
    }),
    "crown",
  );
}

/** @param {Lobby} room */
export function championsPodium({ members }) {
  return podium(
    members.map((member) => {
      return { name: member.name, points: member.runScore ?? 0, place: member.runPlace ?? 0, badge: avatar(member) };
    }),
    "trophy",
  );
}

/**
 * Returns a step for each of the best places. Those who are level share one, and a crowd with no points gets none.
 * @param {Entrant[]} entrants
 * @param {string} prize
 */
function podium(entrants, prize) {
  const placed = entrants.filter(({ place, points }) => place === 1 || points > 0 || entrants.length <= steps);
  const places = [...new Set(placed.map(({ place }) => place))].sort((a, b) => a - b).slice(0, steps);
  return places.map((number) => {
    const level = placed.filter(({ place }) => place === number);
    const shown = level.slice(0, mostOnStep);
    const names = shown.map(({ name }) => name);
    if (level.length > shown.length) names.push(t("room.more", { n: level.length - shown.length }));
    const same = level.every(({ points }) => points === level[0].points);
    const block = make("div", "block", make("strong", "", place(number)));
    if (same) block.append(make("small", "", n("common.points", level[0].points)));
    if (level.length === 1) block.append(level[0].crew ?? "");
    return make(
      "div",
      level.length > 1 ? "step shared" : "step",
      number === 1 ? figure(prize) : "",
      make("div", "badges", ...shown.map(({ badge }) => badge)),
      nameTag(list(names)),
      block,
    );
  });
}
