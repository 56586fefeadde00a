// A whole party: twelve phones and a TV play every game, with nothing set up between them.

import { expect, test } from "./fixtures.js";
import { autoplay } from "./support/autoplay.js";
import { guests } from "./support/crowd.js";
import { bringList, createRoom, openTV, pick, planets, press, television } from "./support/rooms.js";
import { pickLetters } from "./support/stop.js";

const names = guests.slice(0, 12);
const animals = ["Baleia", "Bode", "Boi", "Burro", "Borboleta"];
const still = { reducedMotion: "reduce" };
const patiently = expect.configure({ timeout: 150_000 });

const seenBy = (page) => page.evaluate(() => JSON.parse(localStorage.seen));

/** One short match of each game, with clocks that a busy machine cannot run out. */
async function shorten(host) {
  for (const [game, label] of [
    ["Stop", "rodada"],
    ["Forca", "vez"],
    ["Adivinhação", "rodada"],
    ["Categorias", "resposta"],
  ]) {
    await pick(host, game);
    await host.getByLabel(`Segundos por ${label}`).fill("600");
    await host.keyboard.press("Tab");
    if (game !== "Stop") continue;
    for (const column of [/^Tirar Nome/, /^Tirar (CEP|Cidade)/, /^Tirar Objeto/])
      await host.getByRole("button", { name: column }).click();
    await host.getByLabel("Rodadas").selectOption("1");
    await pickLetters(host, "B");
  }
  await bringList(host, "Planetas", planets);
}

test("twelve phones and a TV finish a championship, across a reload and a killed server", async ({
  device,
  server,
}) => {
  test.setTimeout(600_000);
  const phones = await Promise.all(names.map(() => device({ ...still, viewport: { width: 360, height: 640 } })));
  for (const [at, page] of phones.entries())
    await page.addInitScript(autoplay, { name: names[at], words: planets, sheet: [animals[at % 5], "Bege"] });
  const [host, slow] = phones;
  const path = await createRoom(host);
  await shorten(host);
  const tv = await openTV(device, path, { ...television, ...still });
  await Promise.all(
    phones.map(async (page, at) => {
      if (page !== host) await page.goto(path);
      await page.locator("#name").fill(names[at]);
      await page.keyboard.press("Enter");
    }),
  );
  await patiently(host.locator(".lobby")).toContainText("Na sala: 12");
  await slow.evaluate(() => localStorage.setItem("hold", "yes"));
  await press(host, "Jogar o campeonato");

  await patiently(tv.locator("room-run")).toContainText("A seguir: Adivinhação");
  await patiently(slow.locator(".prompt .news")).toContainText("50?");
  const range = await slow.locator(".bounds").textContent();
  await server.kill();
  await patiently(tv.locator(".link-state")).toHaveText("Reconectando…");
  await server.start();
  await slow.reload();
  await patiently(slow.locator(".bounds")).toHaveText(range);
  await slow.evaluate(() => localStorage.removeItem("hold"));

  for (const next of ["A seguir: Forca", "A seguir: Stop", "Fim do campeonato"])
    await patiently(tv.locator("room-run")).toContainText(next);
  const played = await tv.locator("room-run .played").count();
  const ranking = JSON.parse(server.run("ranking", "--json"));
  const totals = [];
  for (const [at, page] of phones.entries()) {
    await patiently.poll(async () => (await seenBy(page)).scores.length).toBe(played);
    const { seated, watched, scores } = await seenBy(page);
    expect({ seated, watched }).toEqual({
      seated: { categorias: true, adivinhacao: true, forca: true, adedonha: true },
      watched: false,
    });
    const [first, ...later] = scores;
    totals[at] = later.reduce((sum, { gained }) => sum + gained, first.total);
    expect(totals[at]).toBeGreaterThan(first.total);
    expect(scores.at(-1).total).toBe(totals[at]);
    expect(ranking.find(({ name }) => name === names[at]).points).toBe(totals[at]);
    await expect(tv.locator(".standings")).toContainText(`${names[at]} - ${totals[at]} pontos`);
  }
  const champion = names[totals.indexOf(Math.max(...totals))];
  for (const page of [tv, ...phones])
    await expect(page.locator("room-results h1")).toHaveText(new RegExp(`${champion}.* o campeonato!`));
});
