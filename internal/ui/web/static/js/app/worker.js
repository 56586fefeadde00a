// The Worker that runs the engine, internal/app/wasm. Go's wasm_exec.js comes before it, and engine.js speaks to it.

import { Disk } from "./disk.js";

/** @import { Asked, FromWorker, Program, Start, ToWorker } from "./messages.js" */

/** @type {(message: FromWorker, transfer?: Transferable[]) => void} */
const tell = (message, transfer = []) => postMessage(message, { transfer });

/** @type {(error: unknown) => void} */
const crash = (error) => tell({ type: "crash", cause: String(error) });

/** @type {(program: Program) => void} */
let started;
/** @type {Promise<Program>} */
const program = new Promise((resolve) => {
  started = resolve;
});

/** @type {Map<number, PageSocket>} */
const sockets = new Map();

/** A page's socket, as the engine reads and writes it. */
class PageSocket {
  #id;
  /** @type {(string | null)[]} a null ends it */
  #unread = [];
  /** @type {((message: string | null) => void) | undefined} */
  #reader;

  /** @param {number} id */
  constructor(id) {
    this.#id = id;
  }

  /** @param {string | null} message */
  receive(message) {
    const reader = this.#reader;
    this.#reader = undefined;
    if (reader) reader(message);
    else this.#unread.push(message);
  }

  /** @param {(message: string | null) => void} reader */
  next(reader) {
    const message = this.#unread.shift();
    if (message === undefined) this.#reader = reader;
    else queueMicrotask(() => reader(message));
  }

  /** @param {string} data */
  deliver(data) {
    tell({ type: "message", id: this.#id, data });
  }

  close() {
    tell({ type: "close", id: this.#id });
  }
}

/** Runs a Go program to its end. @param {Start["wasm"]} wasm */
async function execute(wasm, before = () => {}) {
  const go = new Go();
  const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
  const instance = await WebAssembly.instantiate(module, go.importObject);
  before();
  await go.run(instance);
}

/** @type {((wasm?: Start["wasm"]) => void)[]} each waits for the page to send the second program */
const awaitingWorkbooks = [];

/** Runs the second program afresh, so that its memory goes with the job. @type {typeof suavezHost.workbooks} */
async function workbooks(job, done) {
  /** @type {Start["wasm"] | undefined} */
  const wasm = await new Promise((resolve) => {
    awaitingWorkbooks.push(resolve);
    tell({ type: "workbooks" });
  });
  const carried = { job, result: null };
  const give = () => {
    globalThis.suavezJob = carried;
  };
  if (wasm) await execute(wasm, give).catch(() => {});
  done(carried.result);
}

/** A message comes back at once, where a timer would take 4 ms. @returns {typeof suavezHost.pause} */
function pauser() {
  const { port1, port2 } = new MessageChannel();
  /** @type {((nothing: null) => void)[]} */
  const paused = [];
  port1.onmessage = () => paused.shift()?.(null);
  return (done) => {
    paused.push(done);
    port2.postMessage(null);
  };
}

/** @param {Start} start */
async function run({ wasm, scope, address, seed }) {
  const name = `suavez ${scope}`;
  const tabs = new BroadcastChannel(name);
  tabs.onmessage = async () => (await program).refresh();
  globalThis.suavezHost = {
    address: address ?? "",
    seed,
    disk: new Disk(name, () => tabs.postMessage("committed")),
    trouble: (key) => tell({ type: "trouble", key }),
    pause: pauser(),
    workbooks,
    started,
  };
  program.then(() => tell({ type: "ready" }));
  await execute(wasm);
  throw new Error("the engine has stopped");
}

/** Has the browser read a form, which would cost the engine a parser. @param {Asked} asked */
async function requestOf({ method, path, lang = "", headers = {}, body = new Uint8Array() }) {
  const type = new Headers(headers).get("content-type") ?? "";
  /** @type {Parameters<Program["answer"]>[0]} */
  const request = { method, path, lang, type, body, fields: [] };
  if (!/^(multipart\/form-data|application\/x-www-form-urlencoded)/.test(type)) return request;
  /** @type {[string, FormDataEntryValue][]} */
  const entries = [];
  (await new Response(body, { headers }).formData()).forEach((value, name) => void entries.push([name, value]));
  for (const [name, value] of entries) {
    if (typeof value === "string") request.fields.push({ name, value });
    else if (value.name)
      request.fields.push({ name, value: value.name, data: new Uint8Array(await value.arrayBuffer()) });
  }
  return { ...request, body: new Uint8Array() };
}

/** @type {(id: number, asked: Asked) => Promise<void>} */
async function answer(id, asked) {
  const request = await requestOf(asked).catch(() => undefined);
  if (!request) return tell({ type: "answer", id, answer: { status: 400, headers: {}, body: new Uint8Array() } });
  (await program).answer(request, ({ status, location, type, file, body }) => {
    /** @type {Record<string, string>} */
    const headers = location ? { location } : { "content-type": type };
    if (file) headers["content-disposition"] = `attachment; filename*=utf-8''${encodeURIComponent(file)}`;
    tell({ type: "answer", id, answer: { status, headers, body } }, [body.buffer]);
  });
}

/** @param {ToWorker} message */
async function obey(message) {
  switch (message.type) {
    case "start":
      return run(message);
    case "workbooks":
      return awaitingWorkbooks.shift()?.(message.wasm);
    case "fetch":
      return answer(message.id, message.asked);
    case "open": {
      const socket = new PageSocket(message.id);
      sockets.set(message.id, socket);
      return (await program).serve(message.code, socket);
    }
    case "send":
      return sockets.get(message.id)?.receive(message.data);
    case "close":
      sockets.get(message.id)?.receive(null);
      sockets.delete(message.id);
  }
}

addEventListener("message", ({ data }) => obey(data).catch(crash));
