import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { findNumber, guess, loseWord } from "./support/daily.js";
import { Forca } from "./support/forca.js";
import * as rooms from "./support/rooms.js";

const { phone, press, sees } = rooms;

test("the day's word and number are the same for all, tried once, and shared with no spoiler", async ({
  page,
  device,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Desafio do dia" }).click();
  const word = await loseWord(page);
  await page.reload();
  await press(page, "Agora, o número");
  await page.getByLabel("Digite seu palpite").fill("101");
  await press(page, "Chutar");
  await expect(page.locator("#trouble")).toContainText("100");
  await expect(page.locator(".hunt .chip")).toHaveCount(0);
  const secret = await findNumber(page);
  await sees(page, "Sequência de 1 dia");
  const share = await page.locator("#share").textContent();
  await page.reload();
  await expect(page.locator("#share")).toHaveText(share);
  await expect(page.locator("#guess")).toBeHidden();

  // As on plain http, which has no clipboard.
  const other = await device(phone);
  await other.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    addEventListener("copy", () => {
      window.copied = String(getSelection());
    });
  });
  await other.goto("/desafio");
  await new Forca(other).risk(word);
  await press(other, "Agora, o número");
  await guess(other, secret);
  await press(other, "Copiar resultado");
  await sees(other, "Copiado.");
  expect((await other.evaluate(() => window.copied)).split("\n")).toEqual([
    expect.stringMatching(/^Sua Vez · Desafio de \d\d\/\d\d\/\d{4}$/),
    "🌟 Palavra: 🟩🟩🟩🟩🟩🟩 sem erros",
    "🧠 Sem dica",
    "✅ Número: 🎯 1 palpite",
    "Sequência: 1 dia (recorde: 1)",
  ]);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a hint is asked for and shared, a past day leaves the streak alone, and midnight offers the new day", async ({
    page,
  }) => {
    await page.clock.install();
    await page.goto("/desafio");
    await expect(page.locator(".category")).not.toBeEmpty();
    await expect(page.locator(".hint")).toBeEmpty();
    await page.getByRole("button", { name: "Pedir a dica" }).dblclick();
    await expect(page.locator(".hint")).toContainText("Dica: ");
    await expect(page.locator(".note")).toBeEmpty();
    await loseWord(page);
    await press(page, "Agora, o número");
    await findNumber(page);
    await expect(page.locator("#share")).toContainText("💡 Com dica");

    await page
      .getByRole("link", { name: /por jogar/ })
      .last()
      .click();
    await sees(page, "Não conta para a sequência.");
    await loseWord(page);
    await press(page, "Agora, o número");
    await findNumber(page);
    await expect(page.locator("#share")).toContainText(/Sem dica.*Jogado depois do dia/s);
    await expect(page.locator("#chart dd")).toHaveText(["2", "50%", "1", "1"]);
    await expect(page.locator("#errors .missed")).toContainText("não acertou: 2 vezes");
    await expect(page.getByRole("link", { name: /Acertou o número/ })).toHaveCount(2);

    await expect(page.locator("#new-day")).toBeHidden();
    await page.clock.fastForward("24:00:00");
    await expect(page.getByRole("link", { name: "Jogar o novo" })).toBeInViewport();
    await expectAccessible(page);
    await expectNoOverflow(page);
  });
});

test("the coach weighs each guess of the day's number, on request", async ({ page }) => {
  await page.goto("/desafio");
  await loseWord(page);
  await press(page, "Agora, o número");
  await expect(page.getByText("Rever com o treinador")).toBeHidden();
  await findNumber(page);
  const lessons = page.locator("number-coach li");
  await expect(lessons.first()).toBeHidden();
  await page.getByText("Rever com o treinador").click();
  await expect(lessons).toHaveCount(await page.locator(".hunt .chip").count());
  await expect(lessons.first()).toContainText("Em aberto: 1–100. Melhor chance: 100% (100 de 100)manteve a chance");
});

test("the coach is offered after Adivinhação in a room, and names what a poor guess cost", async ({ page }) => {
  await rooms.sitDown(page, "adivinhacao", "sozinho");
  await page.getByLabel("Seu nome").fill("Ana");
  await rooms.pick(page, "Difícil");
  await press(page, "Começar");
  for (const [at, number] of ["2", "1", "3", "4", "5"].entries()) {
    await rooms.type(page, number);
    await expect(page.locator(".hunt .chip")).toHaveCount(at + 1);
  }
  await page.getByText("Rever com o treinador").click();
  const lessons = page.locator("number-coach li");
  await expect(lessons.nth(0)).toContainText("31% (31 de 100)caiu a 17%; melhor: 50");
  await expect(lessons.nth(1)).toContainText("já descartado; melhor: 51");
});
