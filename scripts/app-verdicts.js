// Times the app's verdicts in the largest packs, each in a browser that has just been started:
//
//   scripts/build-app .cache/app && node scripts/app-verdicts.js [SLOWDOWN]

import { Host, keptOffline } from "../e2e/browser/support/app.js";
import { inBrowser, slowed } from "../e2e/browser/support/slowed.js";

const slowdown = Number(process.argv[2] ?? 4);
const misspelt = {
  cep: ["Florianopoles", "xyzzyx", "Belo Orizonte", "Recife", "sao paolo do norte"],
  animais: ["caxorros", "xyzzyx", "foca do norte", "gato", "rinosseronte"],
  nomes: ["Gabriéla", "xyzzyx", "Uilham", "Ana", "Henrrique"],
};

/** Runs before the app's scripts, and keeps the engine's Worker as `engine`. */
function catchEngine() {
  const post = Worker.prototype.postMessage;
  window.engine = new Promise((resolve) => {
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message?.type === "start") resolve(this);
      return post.call(this, message, ...rest);
    };
  });
}

/** Runs in the app: starts a match, and resolves to the time from each move to its stored answer. */
async function verdictsMs({ game, options, answers, lobbyMs, typingMs }) {
  const [worker, id, times] = [await window.engine, 1e6, []];
  let match;
  let hear;
  worker.addEventListener("message", ({ data }) => {
    if (data.id !== id) return;
    const message = JSON.parse(data.data ?? new TextDecoder().decode(data.answer.body));
    if (message.refusal) throw new Error(message.refusal.code);
    match = message.match ?? match;
    hear(message);
  });
  const ask = (message, isAnswer) =>
    new Promise((resolve) => {
      hear = (heard) => isAnswer(heard) && resolve(heard);
      worker.postMessage({ id, ...message });
    });
  const send = (command, type) => ask({ type: "send", data: JSON.stringify(command) }, (heard) => heard.type === type);
  const asked = { method: "POST", path: "/api/rooms", body: new TextEncoder().encode(JSON.stringify({ game })) };
  const { code } = await ask({ type: "fetch", asked }, () => true);
  worker.postMessage({ type: "open", id, code });
  await send({ type: "hello", version: 1 }, "room");
  await send({ type: "join", name: "Ana" }, "room");
  await send(game === "adedonha" ? { type: "add_bot", level: "facil" } : { type: "add_player", name: "Bia" }, "room");
  await send({ type: "configure", game, options }, "room");
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await sleep(lobbyMs);
  await send({ type: "start" }, "match");
  const timed = async (command) => {
    const began = performance.now();
    await send(command, "match");
    times.push(performance.now() - began);
  };
  const move = (more) => ({
    type: "move",
    move: { seat: match.waits[0].seat, prompt: match.waits[0].prompt, ...more },
  });
  await sleep(typingMs);
  if (game === "adedonha") {
    await timed(move({ kind: "sheet", fields: { ...answers } }));
    for (await sleep(500); !match.result; await sleep(500)) {
      const { seat, kind } = match.waits?.[0] ?? {};
      if (kind === "vote" && seat === 0) await timed(move({ kind, fields: {} }));
      else if (seat === -1) await timed({ type: "skip" });
    }
  } else {
    for (const text of answers) await timed(move({ kind: "answer", text })).then(() => sleep(500));
  }
  return times;
}

async function measure(name, match) {
  const times = await slowed(slowdown, async (page) => {
    await page.addInitScript(catchEngine);
    await page.goto(host.url);
    return page.evaluate(verdictsMs, match);
  });
  console.log(
    `${name}, ${match.lobbyMs} in the lobby and ${match.typingMs} typing: ${times.map(Math.round).join(" ")}`,
  );
}

const host = new Host();
await host.start();
await inBrowser((page) => page.goto(host.url).then(() => keptOffline(page)));
await host.stop();
console.log(`Slowed ${slowdown} times, each verdict in ms`);
for (const waitMs of [3000, 0])
  for (const [pack, answers] of Object.entries(misspelt)) {
    const options = { categories: [pack], typos: true, lives: 3, seconds: 120 };
    await measure(pack, { game: "categorias", options, answers, lobbyMs: waitMs, typingMs: waitMs });
  }
const answers = ["Brunna", "Baleya azul", "Belo Orizonte", "Bejes", "Bananna", "Bolla"];
const options = { rounds: 1, letters: "B" };
await measure("Stop", { game: "adedonha", options, answers, lobbyMs: 3000, typingMs: 15_000 });
