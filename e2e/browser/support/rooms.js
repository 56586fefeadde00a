// What a person does in a room, by what is on the screen.

import { expect } from "@playwright/test";

export const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const television = { viewport: { width: 1280, height: 720 } };
export const planets = ["Mercúrio", "Vênus", "Terra", "Marte", "Júpiter", "Saturno", "Urano", "Netuno"];

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const pick = (page, name) => page.getByRole("radio", { name }).click();
export const field = (page) => page.locator("answer-box input");
export const clock = (page) => page.getByRole("timer");
export const myTurn = (page) => expect(page.getByText("Sua vez!")).toBeVisible();
export const sees = (page, text) => expect(page.locator("main")).toContainText(text, { useInnerText: true });

export async function enter(page, path, name) {
  if (new URL(page.url()).pathname !== path) await page.goto(path);
  await page.getByLabel("Seu nome").fill(name);
  await press(page, "Entrar");
  await expect(page.getByLabel("Seu nome")).toBeHidden();
}

/** Makes a room from the home page, and returns its path. */
export async function createRoom(host) {
  await host.goto("/");
  await host.getByRole("button", { name: "Criar sala" }).first().click();
  await host.waitForURL(/\/s\/\w+/);
  return new URL(host.url()).pathname;
}

/** Gathers people on their phones. The first hosts. */
export async function gather(device, names, options = phone) {
  const pages = await Promise.all(names.map(() => device(options)));
  const path = await createRoom(pages[0]);
  for (const [at, page] of pages.entries()) await enter(page, path, names[at]);
  return { path, pages };
}

export async function openTV(device, path, options = television) {
  const tv = await device(options);
  await tv.goto(`${path}/tv`);
  return tv;
}

/** Opens a table on one device, as the home page's buttons do. */
export async function sitDown(page, game, company) {
  await page.goto("/");
  await page.locator(`.game.${game} [value=${company}]`).click();
  await expect(button(page, "Começar")).toBeVisible();
}

export async function bringList(host, name, words) {
  await host.getByText("Escolher categorias").click();
  await press(host, "Trazer uma lista");
  await host.getByLabel("Nome da lista").fill(name);
  await host.getByLabel("Digite ou cole as palavras").fill(words.join("\n"));
  await press(host, "Ver na tabela");
  await expect(host.getByRole("grid")).toBeVisible();
  await press(host, "Usar esta lista");
  await expect(host.getByRole("checkbox", { name })).toBeChecked();
}

export async function start(host, seconds = 600) {
  await host.getByLabel("Segundos por").fill(String(seconds));
  await press(host, "Começar");
}

export async function type(page, text) {
  await field(page).fill(text);
  await field(page).press("Enter");
}

export async function answer(page, text) {
  await myTurn(page);
  await type(page, text);
}

/** Makes the guess that halves the range on the screen, and resolves to whether the search goes on. */
export async function halve(page) {
  const bounds = page.locator(".bounds");
  const [low, high = low] = (await bounds.innerText()).match(/\d+/g).map(Number);
  const guess = (low + high) >> 1;
  const before = await page.locator(".prompt .news").textContent();
  await type(page, String(guess));
  await expect(page.locator(".prompt .news")).not.toHaveText(before);
  return !(await page.locator(".prompt .news").textContent()).includes("Acertou!");
}

export async function findNumber(page) {
  await expect(field(page)).toBeVisible();
  while (await halve(page));
}
