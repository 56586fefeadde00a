// The lists that this browser keeps for whoever uses it. The server never has them, but in her rooms and classes.

import { lasts, recall, remember } from "../remembered.js";

/**
 * @import { Table } from "./tables.js"
 * @typedef {{name: string, words: number, tables: Table[]}} Kept
 */

/** @returns {Kept[]} the latest first */
export const kept = () => recall("lists", /** @type {Kept[]} */ ([]));

/** @param {string} name */
export const keptAs = (name) =>
  kept().find((list) => list.name.localeCompare(name, undefined, { sensitivity: "base" }) === 0);

/** @param {string} name */
const without = (name) => {
  const found = keptAs(name)?.name;
  return kept().filter((list) => list.name !== found);
};

/** Returns whether it will outlast the page. @param {Kept} list */
export function keep(list) {
  remember("lists", [list, ...without(list.name)]);
  return lasts("lists");
}

/** @param {string} name */
export const forget = (name) => remember("lists", without(name));
