// A new release of the app arrives whole, and waits for every match.

import { expect, keptOffline, screenOf, test } from "./app-fixtures.js";
import { built, nextRelease, releaseOf } from "./support/app.js";
import { findNumber, press, sees } from "./support/rooms.js";

const folder = "/escola/jogos/";

/** Has the browser look for a release now, and resolves to what became of it: "installed" or "redundant". */
const update = (page) =>
  page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.getRegistration()).update();
    if (installing) await new Promise((ended) => installing.addEventListener("statechange", ended));
    return (installing ?? waiting).state;
  });

const cachesOf = (page) => page.evaluate(() => caches.keys());

test("a release waits for a match in another tab, through a reload, and then every tab takes it", async ({
  page,
  site,
  context,
  server,
}) => {
  await page.goto("");
  await keptOffline(page);
  const first = await releaseOf(page);
  await site.locator(".game.adivinhacao .go").click();
  await site.getByLabel("Seu nome").fill("Ana");
  const idle = await context.newPage();
  await idle.goto("");
  await keptOffline(idle);
  await page.bringToFront();
  await press(site, "Começar");

  const next = nextRelease(built());
  server.folders.set(folder, next.files);
  expect(await update(idle)).toBe("installed");
  await server.stop();
  await page.reload();
  await findNumber(site);
  await sees(site, "RANKING");
  expect([await releaseOf(page), await releaseOf(idle)]).toEqual([first, first]);

  await site.getByRole("link", { name: "Sua Vez" }).click();
  for (const tab of [page, idle]) await expect.poll(() => releaseOf(tab).catch(() => "")).toBe(next.name);
  await site.getByRole("link", { name: "Ranking" }).click();
  await expect(site.getByRole("row", { name: /Ana/ })).toBeVisible();
  expect(await cachesOf(page)).toEqual([expect.stringContaining(next.name)]);
});

test("a release that is missing, cut or altered is not taken, and another copy's update leaves this one alone", async ({
  page,
  site,
  context,
  server,
  faults,
}) => {
  faults.allow(/404|ERR_INCOMPLETE_CHUNKED_ENCODING|is not whole|network error/);
  await page.goto("");
  await keptOffline(page);
  const first = await releaseOf(page);
  const next = nextRelease(built());
  server.folders.set(folder, next.files);
  const spoilers = [
    (response) => response.writeHead(404).end(),
    (response, file) => response.write(file.subarray(0, 100_000), () => response.destroy()),
    (response, file) => response.end(Buffer.from(file).fill(1, file.length - 1)),
  ];
  for (const spoil of spoilers) {
    server.intercept = async (name, response, file) => name === next.name && spoil(response, file) !== undefined;
    expect(await update(page)).toBe("redundant");
  }
  server.intercept = async () => false;
  server.folders.set(folder, built());

  const inner = await context.newPage();
  server.folders.set(`${folder}beta/`, built());
  await inner.goto("beta/");
  await keptOffline(inner);
  await press(screenOf(inner), "English");
  server.folders.set(`${folder}beta/`, next.files);
  await inner.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => releaseOf(inner).catch(() => "")).toBe(next.name);

  await server.stop();
  await page.reload();
  await site.getByRole("link", { name: "Ranking" }).click();
  await sees(site, "Ninguém");
  expect(await releaseOf(page)).toBe(first);
  expect(await cachesOf(page)).toHaveLength(2);
});
