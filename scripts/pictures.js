// Takes the browser pictures of docs/pictures from the real program: `npm run pictures [NAME…]`.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium, expect } from "@playwright/test";
import { oneFile, screenOf } from "../e2e/browser/support/app.js";
import build, { appFolder } from "../e2e/browser/support/build.js";
import { launchOptions } from "../e2e/browser/support/chromium.js";
import * as classes from "../e2e/browser/support/classes.js";
import { Forca } from "../e2e/browser/support/forca.js";
import * as rooms from "../e2e/browser/support/rooms.js";
import { Server } from "../e2e/browser/support/server.js";

const folder = fileURLToPath(new URL("../docs/pictures/", import.meta.url));

const desktop = { viewport: { width: 1000, height: 620 } };
const phone = { viewport: { width: 375, height: 730 }, colorScheme: "dark" };

async function playFruit(page, server, letters) {
  server.run("words", "add", "Feira", "Jabuticaba");
  const forca = new Forca(page);
  await forca.openMenu();
  await page.getByText("Mais opções").click();
  await page.getByLabel("Feira").check();
  await forca.start();
  await forca.type(letters);
  return forca;
}

/** Five people name fruits until it is the first one's turn again. The picture's page is her seat, or the TV. */
async function nameFruits(browser, server, { seat, tv }) {
  const spare = seat ? [seat] : [];
  const device = (options) => spare.pop() ?? browser.newPage({ ...options, baseURL: server.url, locale: "pt-BR" });
  const { path, pages } = await rooms.gather(device, ["Ana", "Bia", "Caio", "Vó Lena", "Davi"]);
  await tv?.goto(`${path}/tv`);
  await pages[0].getByText("Escolher categorias").click();
  await pages[0].getByRole("checkbox", { name: "Frutas" }).click();
  await rooms.start(pages[0], 15);
  const said = ["manga", "caju", "pitanga", "goiaba", "acerola", "maracuja", "banana", "manga", "umbu", "jabuticaba"];
  for (const [turn, word] of said.entries()) await rooms.answer(pages[turn % pages.length], word);
  await rooms.myTurn(pages[0]);
}

/** Each picture: the device that takes it, and how to get to what it shows. */
const pictures = {
  app: [
    { ...phone, colorScheme: "light" },
    async (page) => {
      execFileSync("go", ["run", "./scripts/buildapp", "-quick", appFolder], { stdio: "inherit" });
      await page.goto(oneFile);
      await screenOf(page).getByRole("heading", { name: "Forca" }).waitFor();
    },
  ],
  forca: [
    desktop,
    async (page, server) => {
      const forca = await playFruit(page, server, "eoaib");
      await forca.expectWord("_AB__I_ABA");
    },
  ],
  "forca-phone": [
    phone,
    async (page, server) => {
      const forca = await playFruit(page, server, "aeibjutc");
      await expect(forca.balloon).toHaveText("Você me salvou");
    },
  ],
  room: [
    { ...phone, colorScheme: "light" },
    async (page, server) => {
      await nameFruits(browser, server, { seat: page });
      await rooms.field(page).fill("graviola");
      await expect(rooms.clock(page)).toHaveText(/^(11|10|9)$/, { timeout: 15_000 });
    },
  ],
  tv: [
    { ...rooms.television, colorScheme: "dark" },
    async (page, server) => {
      await nameFruits(browser, server, { tv: page });
      await expect(rooms.clock(page)).toHaveText(/^(11|10|9)$/, { timeout: 15_000 });
    },
  ],
  classroom: [
    { viewport: { width: 1000, height: 800 } },
    async (page, server) => {
      const code = await classes.openClass(page);
      const played = [
        ["Ana", { limão: "e" }, 3],
        ["Bia", { limão: "eur", maçã: "e" }, 3],
        ["Caio", { limão: "esr", maçã: "oei" }, 3],
        ["Davi", { caju: "o" }, 2],
      ];
      for (const [name, wrong, count] of played) {
        const pupil = await browser.newPage({ baseURL: server.url });
        await classes.join(pupil, code, name);
        await classes.playWords(pupil, wrong, count);
        await pupil.close();
      }
      await classes.openLesson(page);
      await page.waitForURL(/aulas/);
      await page.evaluate(() => scrollTo(0, document.querySelector("#live").offsetTop - 16));
    },
  ],
};

build();
mkdirSync(folder, { recursive: true });
const browser = await chromium.launch(launchOptions);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(pictures)) {
  const [device, reach] = pictures[name];
  const server = new Server(["--seed", "1"]);
  try {
    await server.start();
    const page = await browser.newPage({ ...device, baseURL: server.url, locale: "pt-BR", reducedMotion: "reduce" });
    await page.goto(server.ownerUrl);
    await reach(page, server);
    await page.mouse.move(0, 0);
    await page.screenshot({ path: `${folder}${name}.png` });
    await page.close();
  } finally {
    await server.dispose();
  }
}
await browser.close();
