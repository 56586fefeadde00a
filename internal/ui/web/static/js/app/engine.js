// The page's end of the engine's Worker: requests and sockets, as a server would answer them.

/** @import { Answer, Asked, FromWorker, Start, ToWorker } from "./messages.js" */

/** As much of a WebSocket as connection.js uses. */
export class EngineSocket {
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;

  /**
   * @param {(data: string) => void} send
   * @param {() => void} close
   */
  constructor(send, close) {
    this.send = send;
    this.close = close;
  }
}

/** It may be used at once: what is asked waits for the Worker to be sent its Start. */
export class Engine {
  /** @type {(key: string) => void} told a text's key when things stop being kept, and "" when they are kept again */
  onstorage = () => {};
  /** @type {(cause: string) => void} told once, if the engine stops. All that was shown as saved is. */
  oncrash = () => {};
  /** @type {() => Promise<Start["wasm"] | undefined>} gets the second program, which reads and writes xlsx */
  workbooks = async () => undefined;
  /** @type {Promise<void>} */
  ready;

  #worker;
  #lastId = 0;
  #crashed = false;
  /** @type {Map<number, {resolve: (answer: Answer) => void, reject: (error: Error) => void}>} */
  #asked = new Map();
  /** @type {Map<number, EngineSocket>} */
  #sockets = new Map();

  /** @param {Worker} worker */
  constructor(worker) {
    this.#worker = worker;
    this.ready = new Promise((resolve) => {
      worker.addEventListener("message", ({ data }) => (data.type === "ready" ? resolve() : this.#receive(data)));
    });
    worker.addEventListener("error", ({ message }) => this.#crash(message));
  }

  /** @type {(asked: Asked) => Promise<Answer>} */
  fetch(asked) {
    return new Promise((resolve, reject) => {
      if (this.#crashed) throw new TypeError("the engine has stopped");
      const id = ++this.#lastId;
      this.#asked.set(id, { resolve, reject });
      this.#post({ type: "fetch", id, asked });
    });
  }

  /** Opens a socket to a room. @param {string} code */
  socket(code) {
    const id = ++this.#lastId;
    const socket = new EngineSocket(
      (data) => this.#post({ type: "send", id, data }),
      () => this.#close(id),
    );
    this.#sockets.set(id, socket);
    this.#post({ type: "open", id, code });
    this.ready.then(() => this.#sockets.get(id)?.onopen?.());
    return socket;
  }

  /** @param {FromWorker} message */
  #receive(message) {
    switch (message.type) {
      case "answer":
        this.#asked.get(message.id)?.resolve(message.answer);
        this.#asked.delete(message.id);
        break;
      case "message":
        this.#sockets.get(message.id)?.onmessage?.({ data: message.data });
        break;
      case "close":
        this.#close(message.id);
        break;
      case "workbooks":
        this.workbooks()
          .catch(() => undefined)
          .then((wasm) => this.#post({ type: "workbooks", wasm }));
        break;
      case "trouble":
        this.onstorage(message.key);
        break;
      case "crash":
        this.#crash(message.cause);
    }
  }

  /** @param {number} id */
  #close(id) {
    const socket = this.#sockets.get(id);
    if (!this.#sockets.delete(id)) return;
    this.#post({ type: "close", id });
    socket?.onclose?.();
  }

  /** @param {string} cause */
  #crash(cause) {
    if (this.#crashed) return;
    this.#crashed = true;
    for (const { reject } of this.#asked.values()) reject(new TypeError(cause));
    for (const id of this.#sockets.keys()) this.#close(id);
    this.oncrash(cause);
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#worker.postMessage(message);
  }
}
