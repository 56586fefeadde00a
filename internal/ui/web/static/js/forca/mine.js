// The words that this player has added: the owner's are kept by the program, and a guest's by her browser.

import { isOwner, mine, putList } from "../api.js";
import { recall, remember } from "../remembered.js";
import { letterOf } from "./keys.js";

export const mineID = "minhas-palavras";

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
  if (!isOwner) await putList(code, { name: "Minhas palavras", words: kept().map((word) => ({ word })) });
}
