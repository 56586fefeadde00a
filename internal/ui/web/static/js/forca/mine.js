// The words that this player has added: the owner's are kept by the program, and a guest's by her browser.

import { isOwner, mine, putList } from "../api.js";
import { kept as keptLists } from "../lists/shelf.js";
import { encode } from "../lists/tables.js";
import { recall, remember } from "../remembered.js";
import { letterOf } from "./keys.js";

/** @import { Category, Lobby } from "../wire.js" */

export const mineID = "minhas-palavras";
const mineName = "Minhas palavras";

const key = "forca.words";

const kept = () => recall(key, /** @type {string[]} */ ([]));

/** @param {string[]} words */
function keep(words) {
  remember(key, words);
  return { words };
}

/** @param {string} word */
const bare = (word) => [...word].map(letterOf).join("");

/** @param {string} word */
function add(word) {
  const had = kept().find((other) => bare(other) === bare(word));
  return had ? { words: kept(), had } : keep([...kept(), word]);
}

/** @type {typeof mine} */
export const myWords = isOwner
  ? mine
  : {
      list: async () => ({ words: kept() }),
      add: async (word) => add(word),
      remove: async (word) => keep(kept().filter((other) => bare(other) !== bare(word))),
    };

/**
 * Gives a guest's private room her words as they are now. The server does not store them.
 * @param {string} code
 */
export async function lendWords(code) {
  if (!isOwner) await putList(code, { name: mineName, words: kept().map((word) => ({ word })) });
}

/** @param {{name: string}} list */
const idOf = ({ name }) => `kept:${name}`;

/**
 * Returns the categories to pick from: the lists that this browser keeps, then the room's others.
 * @param {Lobby} room
 * @returns {Category[]}
 */
export const choices = ({ categories, lists = [] }) => [
  ...keptLists().map((list) => ({ id: idOf(list), name: list.name })),
  ...categories.filter(({ id, name }) => id !== mineID && !lists.includes(name)),
];

/**
 * Leaves a private room with those of this browser's lists that are picked, as they are now.
 * @param {Lobby} room
 * @param {string[]} picked
 * @returns {Promise<string[]>} the ids that the room gave them
 */
export async function lendLists({ code, lists = [] }, picked) {
  const wanted = keptLists().filter((list) => picked.includes(idOf(list)));
  for (const name of lists) {
    if (name !== mineName && !wanted.some((list) => list.name === name)) await putList(code, { name, words: [] });
  }
  const ids = [];
  for (const { name, tables } of wanted) {
    const form = new FormData();
    form.set("name", name);
    form.set("table", encode(tables));
    ids.push(...(await putList(code, form)).lists.map(({ id }) => id));
  }
  return ids;
}
