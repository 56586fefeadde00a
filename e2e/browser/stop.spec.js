// Stop's own board. What has a clock in a room is looked at on one device, where the reveal waits for a press.

import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { recordReceived } from "./support/received.js";
import { button, gather, openTV, phone, pick, press, sees, sitDown, start, television } from "./support/rooms.js";
import { card, lines, pickLetters, reaches, write } from "./support/stop.js";

const keyboardUp = { width: 360, height: 300 };

test.describe.configure({ timeout: 180_000 });
test.use({ contextOptions: { reducedMotion: "reduce" } });

async function check(...pages) {
  for (const page of pages) {
    await expectNoOverflow(page);
    await expectAccessible(page);
  }
}

/** One round with the letter B, of Animal, Cor and Fruta. */
async function shorten(host) {
  for (const column of [/^Tirar Nome/, /^Tirar (CEP|Cidade)/, /^Tirar Objeto/])
    await host.getByRole("button", { name: column }).click();
  await expect(host.locator(".title-picker .chip")).toHaveCount(3);
  await host.getByLabel("Rodadas").selectOption("1");
  await pickLetters(host, "B");
}

const typed = (page) => lines(page).evaluateAll((inputs) => inputs.map(({ value }) => value));

test("a sheet is secret, outlasts a reload and a lost server, and counts to the last second", async ({
  device,
  server,
}) => {
  const { path, pages } = await gather(device, ["Ana", "Bia"], phone);
  const [ana, bia] = pages;
  await pick(ana, "Stop");
  await shorten(ana);
  await start(ana);
  await write(bia, ["Baleia"]);
  const tv = await openTV(device, path);
  await expect(tv.locator(".writers li")).toContainText([/escrevendo/, /escrevendo/]);
  await tv.close();

  const received = [];
  await recordReceived(ana, received);
  await ana.reload();
  await server.kill();
  await bia.keyboard.insertText("Bege");
  await server.start();
  await bia.reload();
  await expect.poll(() => typed(bia)).toEqual(["Baleia", "Bege", ""]);

  await ana.setViewportSize(keyboardUp);
  await write(ana, ["Bode", "Bege"]);
  for (const part of [".bar .letter", "turn-clock", "input:focus", ".finish"])
    await expect(ana.locator(`adedonha-table ${part}`)).toBeInViewport({ ratio: 1 });
  await press(ana, "STOP!");
  await sees(ana, "Preencha todas as colunas");
  const keyboard = await ana.context().newCDPSession(ana);
  await keyboard.send("Input.imeSetComposition", { text: "Banana", selectionStart: 6, selectionEnd: 6 });
  await expect(ana.locator(".finish.armed")).toBeVisible({ timeout: 30_000 });
  await check(bia);
  expect(received.join()).toContain("adedonha");
  expect(received.join() + (await ana.content())).not.toContain("Baleia");

  // The page itself types, since three seconds are few on a busy machine.
  await bia.locator("adedonha-table").evaluate((table) => {
    new MutationObserver((_, observer) => {
      if (!table.matches(".stopped")) return;
      observer.disconnect();
      document.execCommand("insertText", false, "Bacuri");
    }).observe(table, { attributes: true });
  });
  await press(ana, "STOP!");
  await expect(async () => {
    if (await button(ana, "Continuar").isVisible()) await button(ana, "Continuar").click({ timeout: 2000 });
    await expect(ana.locator("room-results")).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [100] });
  await sees(ana, "Ana e Bia");
  await expect(ana.locator(".standings li")).toContainText([/25 pontos/, /25 pontos/]);
});

test("at one device, players write in turn, and doubt and vote on each column", async ({ page, context }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await sitDown(page, "adedonha", "juntos");
  await page.getByLabel("Nome do jogador 1").fill("Ana");
  await page.getByLabel("Nome do jogador 2").fill("Bia");
  await shorten(page);
  await start(page, 0);
  const tv = await context.newPage();
  await tv.setViewportSize(television.viewport);
  await tv.emulateMedia({ colorScheme: "dark" });
  await tv.goto(`${new URL(page.url()).pathname}/tv`);

  await press(page, "Pegar a folha");
  await write(page, ["baleia", "Bege", "Caju"]);
  await sees(page, "Comece com B");
  await press(page, "Terminei");
  await sees(page, "Vez de Bia");
  expect(await page.evaluate(() => document.body.innerHTML + JSON.stringify(localStorage))).not.toMatch(/baleia/i);
  await check(page);
  await press(page, "Pegar a folha");
  await expect.poll(() => typed(page)).toEqual(["", "", ""]);
  await write(page, ["Baleia", "Branco", "Banana"]);
  await press(page, "Terminei");

  await expect(card(tv, "Baleia")).toContainText(/Ana e Bia.*\+5/);
  await press(page, "Continuar");
  await press(page, "Duvido! Branco");
  await expect(card(tv, "Branco")).toContainText("alguém duvidou");
  await check(page, tv);
  await press(page, "Continuar");
  await sees(page, "Ana: vale ou não vale?");
  await check(page);
  await press(page, "Branco: não vale");
  await expect(card(tv, "Branco")).toContainText("caiu por 1 a 0");
  await press(page, "Continuar");
  await expect(card(page, "Caju")).toContainText("letra errada");
  await press(page, "Continuar");

  await reaches(page, "tally");
  await sees(tv, "Ninguém pensou em…");
  await expect(tv.locator(".leaders li")).toHaveText(["1ºAna+1515", "1ºBia+1515"]);
  await check(page, tv);
  expect(await tv.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await press(page, "Continuar");
  await expect(page.locator("room-results")).toBeVisible();
});

test("the host picks, makes up and brings columns, and is told what is wrong with one", async ({ device }) => {
  const { pages } = await gather(device, ["Ana", "Bia"], phone);
  const [host, guest] = pages;
  await pick(host, "Stop");
  await shorten(host);
  await host.getByRole("button", { name: /^Tirar Cor/ }).click();
  await sees(host, "Escolha 3–10 colunas.");
  const free = host.getByLabel("Ou invente um título");
  await free.fill("fruta");
  await free.press("Enter");
  await sees(host, "A coluna “fruta” está repetida.");
  await expect(free).toHaveValue("fruta");
  await free.fill("<b>Sogra</b>");
  await free.press("Enter");
  await host.getByLabel("Adicionar uma categoria…").selectOption({ label: "Países" });
  await press(host, "Trazer uma lista");
  await host.getByLabel("Nome da lista").fill("Doces");
  await host.getByLabel("Digite ou cole as palavras").fill("Brigadeiro\nBeijinho");
  await press(host, "Ver na tabela");
  await press(host, "Usar esta lista");
  await expect(button(host, "Tirar Doces")).toBeVisible();
  await expect(guest.locator("room-plan .chip")).toContainText(["Frutas", "<b>Sogra</b>", "Doces", "Letras: B"]);
  await check(host);
  await start(host);
  await expect(guest.locator("adedonha-sheet label")).toHaveText([
    "Animal",
    "Cor",
    "Fruta",
    "<b>Sogra</b>",
    "Países",
    "Doces",
  ]);
});
