// A seat in a room, over a WebSocket that comes back by itself.

import { Reader } from "./patch.js";

/** @import { Command, Hello, Lobby, Message, Reaction, Refusal, Update, Wait, Welcome } from "./wire.js" */

/** @typedef {"connecting" | "open" | "reconnecting" | "closed"} Status */
/**
 * @typedef {object} Events
 * @property {Lobby} room
 * @property {Update} match
 * @property {Refusal} refused a command did nothing
 * @property {Refusal} closed reconnecting will not help
 * @property {string} kept
 * @property {Reaction[]} reactions
 * @property {undefined} pong
 * @property {Status} status
 */

const version = 1;
const quietMs = 10_000;
const answerMs = 5_000;
const wakeAnswerMs = 2_000;
const longestPauseMs = 4_000;

export class Connection {
  /** @type {Status} */
  status = "connecting";
  /** @type {Lobby | undefined} the latest */
  room;
  /** @type {Update | undefined} the latest, unless the room is back in its lobby */
  match;

  #url;
  /** @type {Hello} */
  #hello;
  #events = new EventTarget();
  #listening = new AbortController();
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;
  /** When the latest match message came, by a clock that nobody can set. */
  #matchAt = 0;
  /** The wall clock less that one: it grows while a phone sleeps. */
  #drift = drift();
  /** @type {((answered: boolean) => void)[]} one for each ping on its way */
  #pings = [];

  /**
   * @param {string} code
   * @param {{screen?: boolean}} [options] a screen only watches
   */
  constructor(code, { screen = false } = {}) {
    this.#url = `${location.origin.replace("http", "ws")}/api/rooms/${code}/ws`;
    this.#hello = { type: "hello", version, screen, patches: true };
    const { signal } = this.#listening;
    for (const event of ["online", "pageshow", "visibilitychange"])
      addEventListener(event, () => this.#wake(), { signal });
    // A page kept for the Back button would otherwise look present to the others.
    addEventListener("pagehide", () => this.#lose(), { signal });
    this.#open();
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(detail: Events[Type]) => void} listener
   */
  on(type, listener) {
    this.#events.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
    return this;
  }

  /**
   * Sends a command, and reports whether it could. Nothing is kept for later.
   * @param {Command} command
   */
  send(command) {
    if (this.status !== "open") return false;
    if (command.type === "ping") this.#pings.push(() => {});
    this.#socket?.send(JSON.stringify(command));
    // A move that nothing answers is the first sign of a dead socket.
    if (command.type === "move") this.#after(answerMs / 2, () => this.#probe(answerMs / 2));
    return true;
  }

  /**
   * Answers a wait.
   * @param {Wait} wait
   * @param {string} kind
   * @param {string} [text]
   */
  move({ seat, prompt }, kind, text) {
    return this.send({ type: "move", move: { seat, prompt, kind, text } });
  }

  /**
   * Resolves once all that earlier commands caused has arrived: to false if the socket was lost first.
   * @returns {Promise<boolean>}
   */
  settled() {
    return new Promise((resolve) => {
      if (this.send({ type: "ping" })) this.#pings[this.#pings.length - 1] = resolve;
      else resolve(false);
    });
  }

  /**
   * Returns the milliseconds left to a wait of the latest match message, or undefined if it has no clock.
   * @param {Wait} wait
   */
  left(wait) {
    return wait.leftMs ? Math.max(0, wait.leftMs - (performance.now() - this.#matchAt)) : undefined;
  }

  /** Lets go for good. The device keeps its seats. */
  close() {
    this.#listening.abort();
    this.#hangUp();
    this.#become("closed");
  }

  #open() {
    this.#hangUp();
    const early = takeEarlySocket();
    const socket = early ?? new WebSocket(this.#url);
    const reader = new Reader();
    const greet = () => socket.send(JSON.stringify(this.#hello));
    if (early && early.readyState === WebSocket.OPEN) greet();
    else socket.onopen = greet;
    socket.onmessage = ({ data }) => this.#receive(reader.read(data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#drift = drift();
    this.#after(answerMs * (this.#failures < 2 ? 1 : 3), () => this.#lose());
  }

  /** @param {Message & Partial<Welcome>} message */
  #receive(message) {
    this.#after(quietMs, () => this.#probe(answerMs));
    switch (message.type) {
      case "welcome":
        // Only a browser that keeps no cookie is given one.
        this.#hello.secret ??= message.secret;
        break;
      case "room":
        this.#failures = 0;
        this.room = message.room;
        if (this.room?.phase === "lobby") this.match = undefined;
        this.#become("open");
        break;
      case "match":
        this.match = message.match;
        this.#matchAt = performance.now();
        break;
      case "pong":
        this.#pings.shift()?.(true);
        break;
      case "closed":
        this.close();
    }
    this.#tell(message.type, message.room ?? message.match ?? message.refusal ?? message.kept ?? message.reactions);
  }

  /** @param {number} patienceMs */
  #probe(patienceMs) {
    this.send({ type: "ping" });
    this.#after(patienceMs, () => this.#lose());
  }

  #wake() {
    if (document.hidden) return;
    // A phone's steady clock stops while it sleeps, so only the server knows the time left.
    const slept = Math.abs(drift() - this.#drift) > 500;
    if (slept || !this.#socket) this.#reopen();
    else if (this.status === "open") this.#probe(wakeAnswerMs);
  }

  #reopen() {
    this.#become("reconnecting");
    this.#open();
  }

  #lose() {
    this.#hangUp();
    this.#become("reconnecting");
    // Chance keeps a whole school from coming back in the same instant.
    const pause = Math.min(longestPauseMs, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#after(pause, () => this.#open());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    for (const answer of this.#pings.splice(0)) answer(false);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /**
   * @param {number} ms
   * @param {() => void} act
   */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }

  /** @param {Status} status */
  #become(status) {
    if (status === this.status) return;
    this.status = status;
    this.#tell("status", status);
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #tell(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

/** Returns, once, the socket that the page opened before this script came, unless it has closed. */
function takeEarlySocket() {
  const page = /** @type {{earlySocket?: WebSocket}} */ (window);
  const socket = page.earlySocket;
  page.earlySocket = undefined;
  return socket && socket.readyState <= WebSocket.OPEN ? socket : undefined;
}

function drift() {
  return Date.now() - performance.now();
}
