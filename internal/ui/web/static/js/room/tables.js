// Each game's table, which is fetched when the game is first picked.

import own from "suavez:tables";
import { make } from "../dom.js";
import { sitting } from "./sitting.js";

/** @import { Update } from "../wire.js" */

/**
 * @typedef {object} Prompt what a game has the page say above its table
 * @property {string} topic
 * @property {string} whose
 * @property {string} [aside]
 * @property {{label: string, numeric?: boolean}} [field] set while this device has something to type, now or soon
 * @property {boolean} [canRedraw]
 */
/**
 * A <GAME-table>. Its epilogue, if it has one, is put at the foot of the results.
 * @typedef {HTMLElement & {show(match: Update): Prompt, epilogue?: HTMLElement}} Table
 */

const retryMs = 2000;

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
  const styled = new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(make("link", ""), { rel: "stylesheet", href: own[game]?.style, onload, onerror }),
    );
  });
  await Promise.all([own[game]?.load(), styled]);
  const table = /** @type {Table} */ (document.createElement(`${game}-table`));
  table.className = "table";
  tables.set(game, table);
}

/** A browser never asks again for a module that failed, and an upgraded server no longer has it. */
function startOver() {
  setTimeout(async () => ((await sitting.settled()) ? location.reload() : startOver()), retryMs);
}
