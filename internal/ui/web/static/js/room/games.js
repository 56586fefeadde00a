// What each game says of itself. The server puts it in the page.

import { find } from "../dom.js";

/** @import { Form, Game, Games, Update, Wait } from "../wire.js" */

/** @type {Games} */
const described = JSON.parse(find(document, "#games").textContent ?? "");

/** @param {string} name */
export const gameNamed = (name) => /** @type {Game} */ (described.games.find((game) => game.name === name));

/** The most seats at a table of a game. @param {string} name */
export const mostSeats = (name) => Math.min(gameNamed(name).seats.most, described.mostSeats);

/**
 * @param {Update} match
 * @param {Wait} [wait]
 * @returns {Form | undefined}
 */
export const formOf = (match, wait) => wait && (wait.form ?? gameNamed(match.game).forms[wait.kind]);

/** Whether a form is answered with one text. @param {Form} [form] */
export const isTyped = (form) => Boolean(form?.move && !form.fields);
