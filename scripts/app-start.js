// Times a later visit to the app that is in .cache/app, in a browser that has just been started, with its host stopped:
//
//   scripts/build-app .cache/app && node scripts/app-start.js [SLOWDOWN] [VISITS]

import { Host, keptOffline, oneFile } from "../e2e/browser/support/app.js";
import { inBrowser, slowed } from "../e2e/browser/support/slowed.js";

const [slowdown = 4, visits = 5] = process.argv.slice(2).map(Number);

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

/** With `pageOnly` it uses Chromium's own throttling, which leaves the engine's Worker at full speed. */
const visit = (address, pageOnly) =>
  slowed(pageOnly ? 1 : slowdown, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    if (pageOnly) await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.addInitScript(play);
    await page.goto(address, { waitUntil: "commit" });
    return page.evaluate(() => window.timed);
  });

const host = new Host();
await host.start();
await inBrowser((page) => page.goto(host.url).then(() => keptOffline(page)));
await host.stop();
console.log(`First visit: ${host.sent.reduce((sum, { bytes }) => sum + bytes, 0)} bytes`);
console.log(`Slowed ${slowdown} times, in ms: median (least to most) of ${visits} visits`);
const table = {};
const ways = { "installed, page slowed": [host.url, true], installed: [host.url], "suavez.html": [oneFile] };
for (const [name, way] of Object.entries(ways)) {
  const times = [];
  for (let i = 0; i < visits; i++) times.push(await visit(...way));
  table[name] = {};
  for (const moment of Object.keys(times[0])) {
    const sorted = times.map((one) => Math.round(one[moment])).sort((a, b) => a - b);
    table[name][moment] = `${sorted[visits >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
  }
}
console.table(table);
