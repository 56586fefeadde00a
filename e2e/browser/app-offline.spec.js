// The app with no host: after one visit, and as one file.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, expectAccessible, keptOffline, oneFile, test } from "./app-fixtures.js";
import { built } from "./support/app.js";
import { answer, button, findNumber, press, sees } from "./support/rooms.js";
import { pickLetters } from "./support/stop.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const isPack = (name) => name.endsWith(".bin");
const sit = (site, game, company) => site.locator(`.game.${game} [value=${company}]`).click();
const goHome = (site) => site.getByRole("link", { name: "Sua Vez" }).click();

/** Plays each game to its end. Two of them are reloaded in the middle. */
async function playEveryGame(page, site) {
  await sit(site, "categorias", "sozinho");
  await site.getByLabel("Número de jogadores").selectOption("2");
  await site.getByLabel("Seu nome").fill("Ana");
  await press(site, "Começar");
  await answer(site, "xyzzyx");
  await press(site, "Deixar para lá");
  await sees(site, /Robô \S+ venceu!/);

  await goHome(site);
  await sit(site, "adivinhacao", "sozinho");
  await press(site, "Começar");
  await sees(site, "Entre 1 e 100");
  await page.reload();
  await findNumber(site);
  await sees(site, /RANKING[\s\S]*Ana/);

  await goHome(site);
  await site.locator(".game.forca .go").click();
  await press(site, "Menu");
  await site.getByLabel("Nova palavra").fill("banana");
  await press(site, "Adicionar");
  await expect(site.getByText("Palavra Adicionada")).toBeVisible();
  await site.getByLabel("Máximo de erros").selectOption("6");
  await press(site, "Iniciar");
  await press(site, "A");
  await expect(site.locator(".place")).toHaveText(["", "A", "", "A", "", "A"]);
  await page.reload();
  await expect(site.locator(".place")).toHaveText(["", "A", "", "A", "", "A"]);
  await page.keyboard.type("bn");
  await expect(site.locator("forca-board .balloon")).toContainText("Você me salvou");

  await goHome(site);
  await sit(site, "adedonha", "juntos");
  await site.getByLabel("Nome do jogador 2").fill("Bia");
  await site.getByLabel("Rodadas").selectOption("1");
  await pickLetters(site, "B");
  await press(site, "Começar");
  for (const [name, animal] of Object.entries({ Ana: "Baleia", Bia: "Bode" })) {
    await sees(site, `Vez de ${name}`);
    await press(site, "Pegar a folha");
    await site.getByRole("textbox", { name: "Animal" }).fill(animal);
    await press(site, "Terminei");
  }
  await expect(async () => {
    if (await button(site, "Continuar").isVisible()) await button(site, "Continuar").press("Enter", { timeout: 2000 });
    await expect(site.locator("room-results")).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [100] });
  await sees(site, "Ana e Bia");

  await goHome(site);
  await site.getByRole("link", { name: "Ranking" }).click();
  await expect(site.getByRole("row", { name: /Ana/ })).toBeVisible();
}

test("after one visit of at most 2.5 MB, every game plays to its end with the host stopped", async ({
  page,
  site,
  server,
}) => {
  test.slow();
  await page.goto("");
  await keptOffline(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const paths = server.sent.map(({ path }) => path);
  expect(paths).toEqual([...new Set(paths)]);
  expect(paths.filter(isPack)).toHaveLength(1);
  const total = server.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  expect.soft(total, JSON.stringify(server.sent)).toBeLessThanOrEqual(2_500_000);

  await server.stop();
  await page.reload();
  await playEveryGame(page, site);

  await goHome(site);
  const [download] = await Promise.all([page.waitForEvent("download"), press(site, "Baixar em um só arquivo")]);
  expect(download.suggestedFilename()).toBe("suavez.html");
  expect(readFileSync(await download.path()).equals(built().get("suavez.html"))).toBe(true);
});

test("suavez.html plays every game from disk, and asks for nothing else", async ({ page, site, context }) => {
  test.slow();
  const asked = new Set();
  context.on("request", (request) => /^(data|blob):/.test(request.url()) || asked.add(request.url().split("#")[0]));
  await context.setOffline(true);
  await page.goto(oneFile);
  await playEveryGame(page, site);
  expect([...asked]).toEqual([oneFile]);
});

test("a file that was cut short says so", async ({ page }) => {
  const path = test.info().outputPath("cut.html");
  writeFileSync(path, built().get("suavez.html").subarray(0, 1_000_000));
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole("alert")).toContainText("Este arquivo está incompleto");
});

test("the home page shows before the engine, and a press outlasts a broken download", async ({
  page,
  site,
  server,
  faults,
}) => {
  faults.allow(/ERR_INCOMPLETE_CHUNKED_ENCODING/);
  let cut;
  const held = new Promise((resolve) => (cut = resolve));
  server.intercept = async (name, response, file) => {
    if (!isPack(name)) return false;
    response.write(file.subarray(0, file.length / 2));
    await held;
    return response.destroy();
  };
  await page.goto("");
  await press(site, "English");
  await expect(site.getByRole("heading", { name: "Guess the Number" })).toBeVisible();
  await sit(site, "categorias", "juntos");
  await sit(site, "adivinhacao", "sozinho");
  await expect(page.getByRole("progressbar", { name: "Getting the games ready" })).toHaveAttribute("value", /^0\.[45]/);
  await expectAccessible(page);

  cut();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await expectAccessible(page);
  server.intercept = async () => false;
  await press(page, "Try again");
  await expect(site.getByRole("radio", { name: "Guess the Number" })).toBeChecked();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.getByRole("alert")).toBeHidden();
});
