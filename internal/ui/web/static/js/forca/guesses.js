// Guesses on their way to a room. A move must name the prompt that it answers, so they go one at a time.

/** @import { Connection } from "../connection.js" */
/** @typedef {{kind: string, text: string}} Guess */

/** Keeps the fastest typist under the server's limit of messages a second. */
const paceMs = 60;

export class Guesses {
  #connection;
  #kinds;
  /** @type {(Guess & {match: number, seat: number})[]} */
  #queue = [];
  /** @type {number | undefined} the prompt that the first guess was sent for */
  #sentFor;
  #resting = false;

  /**
   * @param {Connection} connection
   * @param {string[]} [kinds] of the waits that it answers
   */
  constructor(connection, kinds = ["guess"]) {
    this.#kinds = kinds;
    this.#connection = connection;
    let resend = false;
    connection.on("status", () => {
      resend = true;
    });
    connection.on("match", () => {
      if (this.wait?.prompt !== this.#sentFor) this.#answered();
      // The same prompt on a new socket: the guess never arrived.
      else if (resend) this.#sentFor = undefined;
      resend = false;
      this.#send();
    });
    connection.on("refused", () => {
      this.#answered();
      this.#send();
    });
  }

  /** The guess that the room is waiting for from this device, if any. */
  get wait() {
    const { match, room } = this.#connection;
    return match?.waits?.find(({ kind, seat }) => this.#kinds.includes(kind) && room?.you.seats.includes(seat));
  }

  /**
   * Sends a guess as soon as it can, unless the turn has passed by then.
   * @param {Guess} guess
   */
  add(guess) {
    const { match } = this.#connection;
    if (match && this.wait) this.#queue.push({ ...guess, match: match.number, seat: this.wait.seat });
    this.#send();
  }

  #answered() {
    if (this.#sentFor !== undefined) this.#queue.shift();
    this.#sentFor = undefined;
  }

  #send() {
    if (this.#sentFor !== undefined) return;
    const { wait } = this;
    this.#queue = this.#queue.filter(
      ({ match, seat }) => match === this.#connection.match?.number && seat === wait?.seat,
    );
    const [next] = this.#queue;
    if (this.#resting || !next || !wait || !this.#connection.move(wait, next.kind, next.text)) return;
    this.#sentFor = wait.prompt;
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.#send();
    }, paceMs);
  }
}
