// A private room: alone, against bots, or several people on one device.

import { expect, test } from "./fixtures.js";
import { noParty } from "./support/party.js";
import {
  answer,
  bringList,
  button,
  clock,
  field,
  findNumber,
  planets,
  press,
  sees,
  sitDown,
  start,
  type,
} from "./support/rooms.js";

async function name(page, ...names) {
  await page.getByLabel("Número de jogadores").selectOption(String(names.length));
  for (const [at, one] of names.entries()) await page.getByLabel(`Nome do jogador ${at + 1}`).fill(one);
}

test("what was typed when time ran out, and just after, is not the next player's answer", async ({ page }) => {
  await sitDown(page, "categorias", "juntos");
  await name(page, "Ana", "Bia", "Caio");
  await bringList(page, "Planetas", planets);
  await start(page, 3);
  await field(page).fill("Mar");
  await page.waitForFunction(() => document.querySelector(".news").textContent.includes("Ana está fora"));
  await page.keyboard.insertText("te");
  await page.keyboard.press("Enter");
  await sees(page, "Vez do jogador Bia");
  await expect(field(page)).toHaveValue("");
  await expect(field(page)).toBeFocused();
  await expect(page.locator(".said li")).toHaveCount(0);
});

test("a pause hides the category, and the next table starts as the last one did", async ({ page }) => {
  await sitDown(page, "categorias", "juntos");
  await name(page, "Ana", "ana", "Caio");
  await noParty(page);
  await page.getByRole("radio", { name: "Modo Alternado" }).click();
  await start(page, 0);
  await sees(page, "Já há alguém com o nome");
  await page.getByLabel("Nome do jogador 2").fill("Bia");
  await press(page, "Começar");
  await sees(page, "Vez do jogador Ana");
  await expect(clock(page)).toBeHidden();
  const category = await page.locator(".topic").innerText();
  await press(page, "Pausa");
  await sees(page, "Partida pausada");
  expect(await page.locator("main").innerText()).not.toContain(category);
  await press(page, "Continuar");
  await type(page, "xyzzyx");
  await sees(page, `“xyzzyx” não é da categoria ${category}.`);
  await sees(page, "Vez do jogador Bia");
  await type(page, "xyzzyx");
  await sees(page, "Caio venceu!");

  await sitDown(page, "categorias", "juntos");
  await expect(page.getByLabel("Nome do jogador 3")).toHaveValue("Caio");
  await expect(page.getByRole("radio", { name: "Modo Alternado" })).toBeChecked();
  await expect(page.getByLabel("Segundos por resposta")).toHaveValue("0");
  await expect(page.getByLabel("Festa")).not.toBeChecked();
});

test("Treino seats bots, and skips them once the person is out", async ({ page }) => {
  await sitDown(page, "categorias", "sozinho");
  await expect(page.getByRole("radio", { name: "Treino" })).toBeChecked();
  await page.getByLabel("Número de jogadores").selectOption("8");
  await page.getByLabel("Seu nome").fill("Ana");
  await press(page, "Começar");
  await expect(page.locator(".ring li")).toHaveCount(8);
  await answer(page, "xyzzyx");
  await press(page, "Deixar para lá");
  await press(page, "Pular para o resultado");
  await sees(page, /Robô \S+ venceu!/);
});

test("Adivinhação goes in turns on one device", async ({ page }) => {
  await sitDown(page, "adivinhacao", "juntos");
  await name(page, "Ana", "Bia");
  await press(page, "Começar");
  await sees(page, "Vez do jogador: Ana");
  await findNumber(page);
  await sees(page, /Vez do jogador: Bia[\s\S]*Ana: Acertou![\s\S]*Entre 1 e 100/);
  await findNumber(page);
  await sees(page, /RANKING[\s\S]*No ranking geral, Ana/);
  await expect(button(page, "Jogar outra rodada")).toBeVisible();
});

test("a word set on a shared device is shown to nobody", async ({ page }) => {
  await sitDown(page, "forca", "juntos");
  await name(page, "Ana", "Bia");
  await page.getByLabel("Máximo de erros").selectOption("1");
  await page.getByLabel("Um jogador escolhe a palavra").click();
  await press(page, "Começar");
  await type(page, "pipoca");
  await sees(page, "Vez do jogador Bia");
  expect(await page.locator("main").textContent()).not.toMatch(/pipoca/i);
  await page.keyboard.press("z");
  await sees(page, /Ana venceu![\s\S]*A palavra era PIPOCA/);
});
