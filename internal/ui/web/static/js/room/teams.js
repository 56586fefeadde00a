// Who is in which team: in the match that is being played, or else in the next.

import { make, verbatim } from "../dom.js";
import { list, t } from "../texts.js";
import { hue, mascot } from "./figures.js";
import { sitting } from "./sitting.js";

/** @import { Lobby, Member } from "../wire.js" */
/** @typedef {{number: number, name: string, members: Member[]}} Team */

const matesNamed = 4;

/**
 * @param {Lobby} room
 * @returns {Team[]}
 */
export function teamsOf({ phase, members, teamNames = [] }) {
  if (phase !== "playing")
    return teamNames.map((name, at) => ({
      number: at + 1,
      name,
      members: members.filter(({ team }) => team === at + 1),
    }));
  return (sitting.match?.players ?? []).flatMap(({ team, name }, seat) =>
    team ? { number: team, name, members: members.filter((member) => member.seat === seat) } : [],
  );
}

/**
 * Joins names as a sentence would, and counts those past the first few.
 * @param {string[]} names
 * @param {number} most
 */
export function few(names, most) {
  if (names.length <= most) return list(names);
  return list([...names.slice(0, most - 1), t("room.more", { n: names.length - most + 1 })]);
}

/**
 * Returns a team's shield and name, and who is in it, beginning with this device's people.
 * @param {Team} team
 * @param {Lobby} room
 */
export function teamTag({ number, name, members }, { you }) {
  const own = (/** @type {Member} */ { id }) => you.members.includes(id);
  const names = [...members]
    .sort((a, b) => Number(own(b)) - Number(own(a)))
    .map((member) => (own(member) && you.members.length === 1 ? t("room.you") : member.name));
  const words = make("span", "", make("b", "", name), `: ${few(names, matesNamed)}`);
  return make("p", `team-tag ${hue(number)}`, mascot(number), verbatim(words));
}
