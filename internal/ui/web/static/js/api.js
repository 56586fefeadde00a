// The server's HTTP API. Every call resolves to its answer, or rejects with a Refused.

import { refusal } from "./texts.js";

/** @import { Day, List, Lists, Mine, NewRoom, Refusal, RoomAddress } from "./wire.js" */

/** Whether this browser has opened the owner's link. */
export const isOwner = "owner" in document.documentElement.dataset;

/** A request that did nothing. Its message is a sentence to show. */
export class Refused extends Error {
  /**
   * @param {Refusal} why
   * @param {string} [message]
   */
  constructor(why, message = refusal(why)) {
    super(message);
    this.code = why.code;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function request(method, path, body) {
  const sent =
    body instanceof FormData
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(path, { method, ...sent }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  throw new Refused(answer?.refusal ?? { code: "unreachable" }, answer?.message);
}

/** @type {(room?: NewRoom) => Promise<RoomAddress>} */
export const createRoom = (room = {}) => request("POST", "/api/rooms", room);

/**
 * Gives a room a list of its own: a form with `name` and `table`, `text` or `file`, or the list itself.
 * A list with no words removes the one of that name.
 * @type {(code: string, list: FormData | List) => Promise<Lists>}
 */
export const putList = (code, list) => request("PUT", `/api/rooms/${code}/lists`, list);

/** The owner's Forca words. Each call resolves to the whole list. */
export const mine = {
  /** @type {() => Promise<Mine>} */
  list: () => request("GET", "/api/words/mine"),
  /** @type {(word: string) => Promise<Mine>} */
  add: (word) => request("POST", "/api/words/mine", { word }),
  /** @type {(word: string) => Promise<Mine>} */
  remove: (word) => request("DELETE", `/api/words/mine/${encodeURIComponent(word)}`),
};

/** This device's challenge of a day, or of today for "". Only entering gives its room. */
export const daily = {
  /** @type {(day: string) => Promise<Day>} */
  on: (day) => request("GET", `/api/daily?day=${encodeURIComponent(day)}`),
  /** @type {(day: string) => Promise<Day>} */
  enter: (day) => request("POST", `/api/daily?day=${encodeURIComponent(day)}`),
};
