// Times a later visit to the app that is in .cache/app, in a browser that has just been started, with its host stopped:
//
//   scripts/build-app .cache/app && node scripts/app-start.js [SLOWDOWN] [VISITS]
//
// Chromium's own throttling leaves Workers alone, so this stops all its processes for most of every 20 ms. It needs
// Linux or macOS.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { Host, keptOffline, oneFile } from "../e2e/browser/support/app.js";
import { launchOptions } from "../e2e/browser/support/chromium.js";

const [slowdown = 4, visits = 5] = process.argv.slice(2).map(Number);
const periodMs = 20;
const profile = mkdtempSync(join(tmpdir(), "suavez-profile-"));

/** Runs in the shell, so that the driver's own delays are not counted. It presses each button as soon as it shows. */
function play() {
  if (parent !== window) return;
  const shown = async (selector) => {
    for (; ; await new Promise((later) => setTimeout(later, 5))) {
      const found = document.querySelector("#screen")?.contentDocument.querySelector(selector);
      if (found?.offsetHeight) return found;
    }
  };
  window.timed = (async () => {
    const together = await shown(".game.categorias [value=juntos]");
    const home = performance.now();
    together.click();
    await shown(".names input");
    const lobby = performance.now();
    const start = await shown(".launch button");
    for (const [at, name] of start.form.querySelectorAll(".names input").entries()) name.value = ["Ana", "Bia"][at];
    start.click();
    const field = await shown("answer-box:not(.early) input");
    const playing = performance.now();
    // She types, and then sends the slowest kind of answer: one that is in no list.
    await new Promise((later) => setTimeout(later, 2000));
    const news = field.ownerDocument.querySelector(".prompt .news");
    field.value = "xyzzyxes";
    const sent = performance.now();
    field.form.requestSubmit();
    await new Promise((told) => new MutationObserver(told).observe(news, { childList: true, subtree: true }));
    return { home, lobby, playing, verdict: performance.now() - sent };
  })();
}

async function slow(group, signal) {
  while (slowdown > 1 && !signal.aborted) {
    await pause(periodMs / slowdown);
    process.kill(group, "SIGSTOP");
    await pause(periodMs - periodMs / slowdown);
    process.kill(group, "SIGCONT");
  }
}

async function inBrowser(use) {
  const flags = ["--headless", "--no-sandbox", "--remote-debugging-port=0", `--user-data-dir=${profile}`];
  const program = launchOptions.executablePath ?? chromium.executablePath();
  const child = spawn(program, [...launchOptions.args, ...flags, "about:blank"], { detached: true });
  const exited = once(child, "exit");
  const endpoint = await new Promise((resolve) => {
    child.stderr.on("data", (printed) => /ws:\S+/.test(printed) && resolve(/ws:\S+/.exec(printed)[0]));
  });
  const browser = await chromium.connectOverCDP(endpoint);
  try {
    return await use(await browser.contexts()[0].newPage(), -child.pid);
  } finally {
    await (await browser.newBrowserCDPSession()).send("Browser.close");
    await exited;
  }
}

const visit = (address) =>
  inBrowser(async (page, group) => {
    await page.addInitScript(play);
    // The browser's own start is not the app's.
    await pause(2000);
    const done = new AbortController();
    const slowing = slow(group, done.signal);
    try {
      await page.goto(address, { waitUntil: "commit" });
      return await page.evaluate(() => window.timed);
    } finally {
      done.abort();
      await slowing;
    }
  });

const host = new Host();
await host.start();
await inBrowser((page) => page.goto(host.url).then(() => keptOffline(page)));
await host.stop();
console.log(`First visit: ${host.sent.reduce((sum, { bytes }) => sum + bytes, 0)} bytes`);
console.log(`Slowed ${slowdown} times, in ms: median (least to most) of ${visits} visits`);
const table = {};
for (const [name, address] of Object.entries({ installed: host.url, "suavez.html": oneFile })) {
  const times = [];
  for (let i = 0; i < visits; i++) times.push(await visit(address));
  table[name] = {};
  for (const moment of Object.keys(times[0])) {
    const sorted = times.map((one) => Math.round(one[moment])).sort((a, b) => a - b);
    table[name][moment] = `${sorted[visits >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
  }
}
console.table(table);
rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
