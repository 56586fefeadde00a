// Runs the engine in a folder on a fake clock, says to it what standard input has, and prints its messages.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { seed, sittings } = JSON.parse(readFileSync(0, "utf8"));

let now = 0;
const timers = new Set();
performance.now = () => now;
Date.prototype.getTime = () => 1e12 + now;
globalThis.clearTimeout = (timer) => timers.delete(timer);
globalThis.setTimeout = (fire, wait) => {
  const timer = { fire, due: now + wait };
  timers.add(timer);
  return timer;
};
function advance() {
  const [next] = [...timers].sort((a, b) => a.due - b.due);
  timers.delete(next);
  now = next.due;
  next.fire();
}

const quiet = () => new Promise(setImmediate);
const soon = (done, result) => queueMicrotask(() => done(result));

const records = new Map();
let revision = 0;
const disk = {
  read(key, prefix, done) {
    const keys = [...records.keys()].filter((other) => (prefix ? other.startsWith(key) : other === key));
    soon(done, { revision, keys, values: keys.map((found) => records.get(found)) });
  },
  commit(_, changes, done) {
    for (const [key, value] of changes) value ? records.set(key, value) : records.delete(key);
    revision++;
    soon(done, {});
  },
};

await import(pathToFileURL(join(folder, "wasm_exec.cjs")));
const go = new Go();
const { instance } = await WebAssembly.instantiate(readFileSync(join(folder, "engine.wasm")), go.importObject);
const program = await new Promise((started) => {
  globalThis.suavezHost = { address: "", seed, disk, started, pause: soon };
  go.run(instance);
});

for (const { game, sent, received } of sittings) {
  const fields = Object.entries({ game, company: "sozinho" }).map(([name, value]) => ({ name, value }));
  const request = { method: "POST", path: "/s", lang: "", type: "", body: new Uint8Array(), fields };
  const { location } = await new Promise((done) => program.answer(request, done));
  let count = 0;
  let say;
  program.serve(location.match(/[A-Z]+/)[0], {
    next: (reader) => (say = reader),
    deliver: (data) => (count += 1) && console.log(data),
    close() {},
  });
  for (const { after, data } of [...sent, { after: received, data: null }]) {
    await quiet();
    for (const patience = now + 600_000; count < after; ) {
      if (now > patience) throw new Error(`${game} stopped at message ${count}`);
      advance();
      await quiet();
    }
    say(data);
  }
}
