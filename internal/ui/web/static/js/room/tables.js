// Each game's table, which is fetched when the game is first picked. A game that has none gets the plain one.

import own from "suavez:tables";
import { make } from "../dom.js";
import { recall, remember } from "../remembered.js";
import { sitting } from "./sitting.js";
import "./plain-table.js";

/** @import { Line, Update } from "../wire.js" */

/**
 * @typedef {object} Prompt what a game has the page say above its table
 * @property {string} topic
 * @property {string} whose
 * @property {string} [aside]
 * @property {{label: string, numeric?: boolean}} [field] set while this device has something to type, now or soon
 * @property {string} [question] is put above the choices of a form
 * @property {{kind: string, label: string}} [extra] a move that is offered beside the form
 * @property {boolean} [polled] set if this device is asked its opinion, which is not its turn
 * @property {boolean} [staged] set if the table is the whole stage, with its own heading, clock, buttons and calls
 */
/**
 * A <GAME-table> draws a match. It may add to the foot of the results, and fit a line of the news to what it
 * already shows: `retell` is called before `show`, and returns other words, or "" to leave the line out. Its
 * `contenders` are the seats that can still win; the others' people pick among them. Once the match is over, a TV shows
 * it only if it has the class "lingers".
 * @typedef {HTMLElement & {
 *   show(match: Update): Prompt,
 *   epilogue?: HTMLElement,
 *   contenders?(match: Update): number[],
 *   retell?(line: Line, match: Update): string | undefined,
 * }} Table
 */

const retryMs = 1000;
/** The least time between reloads, lest a table that never works make the page flicker. */
const reloadMs = 15_000;

/** @type {Map<string, Table | undefined>} undefined while it is on its way */
const tables = new Map();

/**
 * Returns a game's table or, until it has arrived, undefined.
 * @param {string} game
 * @param {() => void} arrived
 */
export function tableOf(game, arrived) {
  if (!tables.has(game)) {
    tables.set(game, undefined);
    fetchTable(game).then(arrived, startOver);
  }
  return tables.get(game);
}

/** @param {string} game */
async function fetchTable(game) {
  const files = own[game];
  if (files) await Promise.all([files.load(), fetchStyle(files.style)]);
  const table = /** @type {Table} */ (document.createElement(`${files ? game : "plain"}-table`));
  table.className = "table";
  tables.set(game, table);
}

/** @param {string} href */
function fetchStyle(href) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(make("link", ""), { rel: "stylesheet", href, onload, onerror }));
  });
}

/** A browser never asks again for a module that failed, and an upgraded server no longer has it. */
export async function startOver() {
  if (Math.abs(Date.now() - recall("startedOver", 0)) > reloadMs && (await sitting.settled())) {
    remember("startedOver", Date.now());
    location.reload();
  } else setTimeout(startOver, retryMs);
}
