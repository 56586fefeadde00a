// What each game says of itself. The server puts it in the page.

import { find } from "../dom.js";
import { fill } from "../draw.js";
import { t } from "../texts.js";

/** @import { Form, Game, Games, Update, Wait } from "../wire.js" */

/** @type {Games} */
const described = JSON.parse(find(document, "#games").textContent ?? "");

/** @param {string} name */
export const gameNamed = (name) => /** @type {Game} */ (described.games.find((game) => game.name === name));

export const { limits } = described;

/** The most seats at a table of a game. @param {string} name */
export const mostSeats = (name) => Math.min(gameNamed(name).seats.most, limits.players);

/**
 * Gives a select the numbers of teams that so many people can make. Its first choice, 0, leaves it to the seats.
 * @param {HTMLSelectElement} select
 * @param {string} game
 * @param {number} people
 * @param {number} wanted
 */
export function offerTeams(select, game, people, wanted) {
  const most = Math.min(people, limits.teams, mostSeats(game));
  const options = [new Option(t(people > mostSeats(game) ? "room.teams.asNeeded" : "room.teams.none"), "0")];
  for (let count = 2; count <= most; count++) options.push(new Option(t("room.teams.count", { n: count }), `${count}`));
  fill(select, options);
  select.value = String(most > 1 ? Math.min(wanted, most) : 0);
}

/**
 * @param {Update} match
 * @param {Wait} [wait]
 * @returns {Form | undefined}
 */
export const formOf = (match, wait) => wait && (wait.form ?? gameNamed(match.game).forms[wait.kind]);

/** Whether a form is answered with one text. @param {Form} [form] */
export const isTyped = (form) => Boolean(form?.move && !form.fields);
