// The private room that the page plays in. It is made when first needed, and found again after a reload.

import { createRoom, isOwner, Refused } from "../api.js";
import { Connection } from "../connection.js";
import { recall, remember } from "../remembered.js";
import { Guesses } from "./guesses.js";
import { lendLists, lendWords, mineID } from "./mine.js";

/** @import { Command, Lobby, Refusal } from "../wire.js" */
/** @import { Settings } from "./menu.js" */

// A room keeps the language, and the right to the owner's words, that it was made with.
const roomKey = `forca.room.${document.documentElement.lang}.${isOwner ? "owner" : "guest"}`;

const patienceMs = 8000;

export class Sitting {
  /** @type {Connection | undefined} */
  connection;
  /** @type {Guesses | undefined} */
  guesses;

  #watch;
  /** @type {Promise<unknown> | undefined} */
  #entering;
  /** @type {Refusal | undefined} the latest */
  #refusal;

  /** @param {(connection: Connection) => void} watch is given each connection as it is made */
  constructor(watch) {
    this.#watch = watch;
  }

  /**
   * Resolves once the room has shown itself and its match, or rejects with a Refused.
   * @returns {Promise<Lobby>}
   */
  async enter() {
    this.#entering ??= this.#enter().finally(() => {
      this.#entering = undefined;
    });
    await this.#entering;
    return this.#room;
  }

  /**
   * Gives up the word in play, if any, and draws another. Rejects with a Refused.
   * @param {Settings} settings
   */
  async start({ maxErrors, difficulty, categories, onlyMine, name }) {
    await lendWords((await this.enter()).code);
    const lent = await lendLists(this.#room, categories);
    await this.#order(...this.#naming(name));
    const offered = this.#room.categories.map(({ id }) => id);
    const picked = [...new Set([...categories, ...lent])].filter((id) => offered.includes(id));
    const mine = offered.filter((id) => id === mineID);
    const pool = onlyMine && mine.length ? mine : picked.length ? [...picked, ...mine] : [];
    await this.#order(
      { type: "configure", game: "forca", options: { maxErrors: maxErrors || 6, difficulty, categories: pool } },
      { type: "stop" },
      { type: "start" },
    );
  }

  get #room() {
    return /** @type {Lobby} */ (this.connection?.room);
  }

  /**
   * @param {string} name
   * @returns {Command[]}
   */
  #naming(name) {
    if ((this.#room.members[0]?.name ?? "") === name) return [];
    return name ? [{ type: "leave" }, { type: "join", name }] : [{ type: "leave" }];
  }

  /** @param {Command[]} commands */
  async #order(...commands) {
    this.#refusal = undefined;
    for (const command of commands) this.connection?.send(command);
    if (!(await this.connection?.settled())) throw new Refused({ code: "unreachable" });
    if (this.#refusal) throw new Refused(this.#refusal);
  }

  async #enter() {
    const known = recall(roomKey, "");
    if (!this.connection && known) this.#connect(known);
    await this.#arrival();
    if (!this.connection || this.connection.status === "closed") {
      const { code } = await createRoom({ game: "forca" });
      remember(roomKey, code);
      this.#connect(code);
      await this.#arrival();
    }
    await this.#order();
  }

  /** @param {string} code */
  #connect(code) {
    this.connection = new Connection(code).on("refused", (why) => {
      this.#refusal ??= why;
    });
    this.guesses = new Guesses(this.connection);
    this.#watch(this.connection);
  }

  /** Resolves when the connection, if there is one, is open or has been turned away. */
  #arrival() {
    const { connection } = this;
    return new Promise((resolve, reject) => {
      const check = () => (!connection || ["open", "closed"].includes(connection.status)) && resolve(undefined);
      if (connection?.status !== "open") connection?.on("status", check);
      setTimeout(() => reject(new Refused({ code: "unreachable" })), patienceMs);
      check();
    });
  }
}
