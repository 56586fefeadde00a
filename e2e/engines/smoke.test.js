// Plays Forca, a room and the app in an engine other than Chromium's: ENGINE is webkit (the default) or firefox.
// With APP_IS_BUILT set it plays the app that is in .cache/app.
// With PICTURES=FOLDER it leaves a screenshot of each screen there. WebKit's driver may hang on one of a room.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Host, oneFile } from "../browser/support/app.js";
import { binary, buildApp } from "../browser/support/build.js";
import { Server } from "../browser/support/server.js";
import { launch } from "./engines.js";
import { enterKey, eventually } from "./webdriver.js";

const { ENGINE: engine = "webkit", PICTURES: pictures } = process.env;
const server = new Server(["--seed", "1"]);
let browser;

before(async () => {
  execFileSync("go", ["build", "-o", binary, "."], { cwd: new URL("../..", import.meta.url), stdio: "inherit" });
  await server.start();
  browser = await launch(engine);
});

after(() => Promise.all([browser?.quit(), server.dispose()]));

/** Opens a window beside the others. */
async function open(t, url, column = 0, width = 450) {
  const window = await browser.session.window(url, { x: column * 460, y: 0, width, height: 760 });
  t.after(() => window.close());
  return window;
}

/** Checks what holds for every screen. */
async function look(window, name) {
  const { spill, outdated } = await window.run(() => {
    for (const one of document.getAnimations()) if (one.effect.getComputedTiming().endTime < 5000) one.finish();
    const { scrollWidth, clientWidth } = document.documentElement;
    return { spill: scrollWidth - clientWidth, outdated: document.querySelector(".outdated").offsetHeight > 0 };
  });
  if (pictures) {
    mkdirSync(pictures, { recursive: true });
    writeFileSync(join(pictures, `${engine}-${name}.png`), await window.picture());
  }
  assert.deepEqual({ name, spill, outdated }, { name, spill: 0, outdated: false });
}

/** Waits for the word, in places that can be seen, on the same screen as the keys. */
function seeWord(window, word) {
  const read = () => ({
    word: [...document.querySelectorAll(".place")].map((one) => (one.offsetWidth > 8 ? one.textContent || "_" : "")),
    fits: document.querySelector(".desk").getBoundingClientRect().bottom + scrollY <= innerHeight,
  });
  return eventually(async () => assert.deepEqual(await window.run(read), { word: [...word], fits: true }));
}

const guess = (window, letter) => window.click(`.keys [value=${letter}][aria-disabled=false]`);

test(`Forca is won in ${engine}`, async (t) => {
  const page = await open(t, `${server.url}/forca`);
  await page.see("#home .balloon");
  await look(page, "forca-home");
  await page.click("#open-menu");
  await page.type("#new-word", `banana${enterKey}`);
  await page.see("#added", "Palavra Adicionada");
  await page.send("POST", `${await page.see("#max-errors")}/value`, { text: "6" });
  await page.click("#extras summary");
  await page.see("#categories label");
  await look(page, "forca-menu");
  await page.click("button", "Iniciar");
  await seeWord(page, "______");
  await guess(page, "A");
  await seeWord(page, "_A_A_A");
  await guess(page, "Z");
  await page.see(".cemetery li", "Z");
  await look(page, "forca-play");
  await guess(page, "B");
  await guess(page, "N");
  await page.see("#verdict", "+90 pontos");
  await look(page, "forca-won");
});

async function enter(window, name) {
  await window.type("room-door input", name);
  await window.click("room-door button", "Entrar");
  await window.see(".roster", name);
}

async function start(host, game) {
  await host.click(`.game-tiles [value=${game}]`);
  await host.see(game === "forca" ? "[name=maxErrors]" : "[name=mode]");
  await host.type("[name=seconds]", "600");
  await look(host, `lobby-${game}`);
  await host.click(".launch button");
}

test(`two phones and a TV play in a room in ${engine}`, async (t) => {
  const ana = await open(t, server.url);
  await look(ana, "home");
  await ana.click("button", "Criar sala");
  await enter(ana, "Ana");
  const address = await ana.run(() => location.href);
  // Another name for the server has other cookies, and so is another device.
  const bia = await open(t, address.replace("127.0.0.1", "localhost"), 1);
  await bia.see("room-door");
  await look(bia, "door");
  await enter(bia, "Bia");
  await look(bia, "lobby-guest");
  const tv = await open(t, `${address}/tv`, 2, 1280);
  await tv.see(".guests", "Bia");
  await look(tv, "tv-lobby");

  await ana.click("summary", "Escolher categorias");
  await ana.click(".offered input[value=frutas]");
  await start(ana, "categorias");
  await ana.see(".cue", "Sua vez!");
  await ana.type("answer-box input", `caju${enterKey}`);
  await bia.see(".cue", "Sua vez!");
  await look(bia, "categorias");
  await tv.see(".hub", "Caju");
  await look(tv, "tv-categorias");
  await bia.type("answer-box input", `CAJU${enterKey}`);
  await ana.see("room-results h1", "Ana venceu!");
  await look(ana, "results");
  await tv.see("room-results h1", "Ana venceu!");
  await look(tv, "tv-results");

  await ana.click("room-results [data-send=stop]");
  await start(ana, "forca");
  await tv.see(".place");
  await look(tv, "tv-forca");
  await bia.see(".place");
  await look(bia, "room-forca");
});

/** Wins Forca across a reload, and opens a room's table, in an app that is at its home page. */
async function playInApp(page, name, word) {
  await page.click(".game.forca .go");
  await page.enter("#home .balloon");
  await page.click("#open-menu");
  await page.type("#new-word", `${word}${enterKey}`);
  await page.see("#added", "Palavra Adicionada");
  await page.send("POST", `${await page.see("#max-errors")}/value`, { text: "6" });
  await page.click("button", "Iniciar");
  // WebKit's driver forgets its frame whenever the address changes.
  await page.enter(".keys");
  await guess(page, "A");
  await seeWord(page, "_A_A");
  await page.reloadApp();
  await page.enter(".place");
  await seeWord(page, "_A_A");
  await guess(page, word[0]);
  await guess(page, word[2]);
  await page.see("#verdict", "pontos");
  await look(page, `${name}-won`);
  await page.click(".brand");
  await page.enter(".games");
  await page.click(".game.adedonha .go");
  await page.enter(".names input");
  await page.type(".names input", "Ana");
  await page.click(".launch button");
  await page.see("adedonha-sheet input");
  await look(page, `${name}-stop`);
  await page.send("POST", "/back", {});
  await page.enter(".awaiting");
}

test(`the app plays with its host stopped, and as one file, in ${engine}`, async (t) => {
  if (!process.env.APP_IS_BUILT) buildApp(true);
  const host = new Host();
  await host.start();
  t.after(() => host.stop());
  const page = await open(t, host.url);
  await page.enter("[data-kept=true]");
  await host.stop();
  await page.reloadApp();
  await page.enter(".games");
  await look(page, "app-home");
  await playInApp(page, "app", "CASA");
  await page.send("POST", "/url", { url: oneFile });
  await page.enter(".games");
  await playInApp(page, "file", "FADA");
});
