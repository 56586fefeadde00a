// The one connection of a room's page, and what its elements ask of it.

import { Connection } from "../connection.js";
import { find } from "../dom.js";
import { refusal, t, word } from "../texts.js";

/** @import { Command, Lobby, Text } from "../wire.js" */

const burst = 8;
const paceMs = 60;

class Sitting extends Connection {
  /** Told of a refusal that nobody is waiting for. @type {(sentence: string) => void} */
  complain = () => {};
  /** Told of what a player should know, and is no fault. @type {(sentence: string) => void} */
  announce = () => {};
  /** @type {Set<string[]>} the refusals of each attempt under way */
  #attempts = new Set();

  /**
   * @param {string} code
   * @param {string} [screen] set on a big screen, which only watches unless it is the "host"
   */
  constructor(code, screen) {
    super(code, { screen: screen === "" });
    this.code = code;
    this.screen = screen !== undefined;
    let phase = "";
    this.on("room", (room) => {
      // A rematch's seats arrive before its first view, and do not fit the last match.
      if (phase === "finished" && room.phase === "playing") this.match = undefined;
      phase = room.phase;
    });
    this.on("refused", (why) => {
      // The first move of a team counts, and everyone sees what it was.
      if (why.code === "late" && this.#hasTeammates) return;
      for (const refusals of this.#attempts) refusals.push(refusal(why));
      if (!this.#attempts.size) this.complain(refusal(why));
    });
  }

  /**
   * Calls back whenever the room or its match changes.
   * @param {(room: Lobby) => void} show
   */
  watch(show) {
    const tell = () => this.room && show(this.room);
    this.on("room", tell).on("match", tell).on("closed", tell);
    tell();
  }

  /**
   * Calls back whenever the room changes.
   * @param {(room: Lobby) => void} show
   */
  watchRoom(show) {
    this.on("room", show);
    if (this.room) show(this.room);
  }

  /** What this device is to be shown. */
  get scene() {
    if (!this.room || this.status === "closed") return "none";
    if (this.stranger && (!this.room.you.host || this.seats.length > 0)) return "door";
    return this.room.phase === "lobby" ? "lobby" : "match";
  }

  /** Whether this device has yet to give a name. */
  get stranger() {
    return !this.screen && Boolean(this.room?.public) && !this.room?.you.members.length;
  }

  get seats() {
    return this.room?.you.seats ?? [];
  }

  /** The people who play on this device. */
  get own() {
    return this.room?.members.filter(({ id }) => this.room?.you.members.includes(id)) ?? [];
  }

  get #hasTeammates() {
    return Boolean(this.room?.public) && this.seats.some((seat) => this.match?.players[seat]?.team);
  }

  /** The question that this device is to answer now. Of several, it is that of the seat whose secrets it is shown. */
  get wait() {
    const waits = this.match?.waits?.filter(({ seat }) => this.seats.includes(seat)) ?? [];
    return waits.find(({ seat }) => seat === this.match?.privateSeat) ?? waits[0];
  }

  /** Who is awaited, for those who cannot start a match. */
  get awaiting() {
    const host = this.room?.members.find((member) => member.host);
    if (this.room?.programme) return t("room.awaitLesson");
    return host ? t("room.awaitHost", { name: host.name }) : t("screen.waitHost");
  }

  /** @param {number} seat */
  name(seat) {
    return this.match?.players[seat]?.name ?? "";
  }

  /** Says that it is a player's turn, or a team's. @param {number} seat */
  turnOf(seat) {
    return t(this.match?.players[seat]?.team ? "room.teamTurn" : "common.turn", { name: this.name(seat) });
  }

  /**
   * Returns the sentence of a text about this match.
   * @param {Text} [text]
   * @param {number} [seat] whose name fills the blank {name}
   */
  word(text, seat = -1) {
    const blanks = { name: this.name(seat), ...text?.blanks };
    return word(text && { key: text.key, blanks }, (one) => this.name(one));
  }

  /** @param {number} seat */
  memberAt(seat) {
    return this.room?.members.find((member) => member.seat === seat);
  }

  /**
   * Sends a command, or says why it cannot.
   * @param {Command} command
   */
  order(command) {
    if (!this.send(command)) this.complain(t("refusal.reconnecting"));
  }

  /**
   * Sends commands under the server's limit a second, and resolves to the first refusal's sentence, or "".
   * @param {Command[]} commands
   */
  async attempt(...commands) {
    /** @type {string[]} */
    const refusals = [];
    this.#attempts.add(refusals);
    for (const [at, command] of commands.entries()) {
      if (at >= burst) await new Promise((resolve) => setTimeout(resolve, paceMs));
      this.send(command);
    }
    if (!(await this.settled())) refusals.push(t("refusal.reconnecting"));
    this.#attempts.delete(refusals);
    return refusals[0] ?? "";
  }
}

const { dataset } = find(document, "room-page");

export const sitting = new Sitting(dataset.code ?? "", dataset.screen);
