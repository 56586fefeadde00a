// Teams, shared phones, coming and going, and the host's say over what is shown.

import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { askForTeams, bringCrowd, guests, share, team } from "./support/crowd.js";
import {
  answer,
  bringList,
  button,
  field,
  findNumber,
  gather,
  myTurn,
  openTV,
  pick,
  planets,
  press,
  sees,
  sitDown,
  start,
  type,
} from "./support/rooms.js";

const narrow = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };

test.describe.configure({ timeout: 180_000 });

async function check(page) {
  await expectNoOverflow(page);
  await expectAccessible(page);
}

test("the host makes teams and moves people, and a teammate's earlier move is no error", async ({ device }) => {
  const { pages } = await gather(device, ["Ana", "Bia", "Caio"], narrow);
  const [ana, bia, caio] = pages;
  await askForTeams(ana, "2 times");
  await sees(caio, "Time Onça: você e Ana");
  await press(ana, "Editar Caio");
  await check(ana);
  await press(ana, "Time Arara");
  await expect(team(caio, "Time Arara")).toContainText(/Bia.*Caio/);
  await bringList(ana, "Planetas", planets);
  await start(ana);
  await answer(ana, "Terra");
  await myTurn(caio);
  await sees(caio, "Time Arara: você e Bia");
  await check(caio);
  // Caio's word is on its way when Bia's arrives.
  await caio.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      if (!text.includes('"move"')) return send.call(this, text);
      window.deliver = () =>
        new Promise((resolve) => {
          this.addEventListener("message", ({ data }) => data.includes('"late"') && resolve());
          send.call(this, text);
        });
    };
  });
  await type(caio, "Vênus");
  await answer(bia, "Marte");
  await sees(caio, "Marte");
  await caio.evaluate(() => window.deliver());
  await expect(caio.locator("main")).not.toContainText("chegou tarde");
  await expect(field(caio)).toHaveValue("");
});

test("a lobby of 2, 12 or 60 fits a phone, and deals teams where a game has too few seats", async ({ device }) => {
  const { pages, path } = await gather(device, ["Ana", "Bia"], narrow);
  const [ana, bia] = pages;
  await bia.emulateMedia({ colorScheme: "dark" });
  await check(ana);
  await bringCrowd(ana, path, guests.slice(0, 10));
  await expect(team(bia, "2 pessoas")).toHaveCount(6);
  await sees(bia, "vocês jogam em times");
  await check(bia);
  await bringCrowd(ana, path, guests.slice(10));
  await sees(ana, "Na sala: 60");
  await check(ana);
  await pick(ana, "Adivinhação");
  await expect(team(bia, "Time")).toHaveCount(0);
  await expect(bia.locator(".lobby .roster .member")).toHaveCount(60);
  await check(bia);
});

test("two people share a phone, are called by name, and come back together after leaving", async ({ device }) => {
  const { pages, path } = await gather(device, ["Ana", "Bia"], narrow);
  const [ana, shared] = pages;
  await share(shared, "Vó Zilda");
  await check(shared);
  await pick(ana, "Adivinhação");
  await start(ana);
  await sees(shared, "Sua vez, Bia!");
  await findNumber(shared);
  await sees(shared, "Sua vez, Vó Zilda!");
  const points = /Acertou! \+(\d+)/.exec(await shared.locator(".prompt .news").innerText())[1];
  await press(shared, "Menu");
  await check(shared);
  await press(shared, "Sair da sala");
  await shared.waitForURL("/");
  await shared.goto(path);
  await sees(shared, "Seu lugar e seus pontos estão guardados");
  await press(shared, "Entrar");
  await sees(shared, "Sua vez, Vó Zilda!");
  await press(ana, "Menu");
  await expect(ana.locator("#menu .roster")).toContainText(new RegExp(`Bia ${points} pontos.*Vó Zilda`));
});

test("what is in the way of a match is said before Começar, until it has gone", async ({ device }) => {
  const [ana] = (await gather(device, ["Ana"], narrow)).pages;
  const launch = ana.locator(".launch");
  await expect(launch).toContainText("Faltam jogadores: o mínimo é 2.");
  await press(ana, "Começar");
  await expect(launch.getByRole("alert")).toContainText("Faltam jogadores");
  await press(ana, "Fácil");
  await expect(launch).toHaveText("Começar");
});

test("a rude name is masked and explained to its owner, unless the host says otherwise", async ({ device }) => {
  const [ana, bia] = (await gather(device, ["Ana", "Porra"], narrow)).pages;
  await sees(bia, "todos veem “Jogador 2” no lugar dele");
  await check(bia);
  await expect(ana.locator("main")).not.toContainText("Porra");
  const safe = ana.getByRole("checkbox", { name: "Esconder palavrões" });
  await safe.click();
  await sees(ana, "Porra");
  await safe.click();
  await sees(bia, "todos veem");
  await press(bia, "Mudar o nome");
  await bia.getByLabel("Novo nome").fill("Bia");
  await press(bia, "Renomear");
  await sees(ana, "Bia");
  await expect(bia.locator("main")).not.toContainText("todos veem");
});

test("the host hides an answer, and it leaves every screen", async ({ device }) => {
  const { pages, path } = await gather(device, ["Ana", "Bia"], narrow);
  const [ana, bia] = pages;
  const tv = await openTV(device, path);
  await bringList(ana, "Planetas", planets);
  await start(ana);
  await answer(ana, "Terra");
  await answer(bia, "Urano");
  for (const page of [ana, tv]) await sees(page, "Urano");
  await expect(button(bia, "Esconder uma resposta")).toBeHidden();
  await press(ana, "Esconder uma resposta");
  await check(ana);
  await press(ana, "Urano");
  for (const page of [ana, bia, tv]) await expect(page.locator("room-match")).not.toContainText("Urano");
  await sees(tv, "Terra");
});

test("a table on one device seats ten, in teams", async ({ page }) => {
  await page.setViewportSize(narrow.viewport);
  await sitDown(page, "categorias", "juntos");
  await page.getByLabel("Número de jogadores").selectOption("10");
  await askForTeams(page, "3 times");
  for (const [at, name] of guests.slice(0, 10).entries())
    await page.getByLabel(`Nome do jogador ${at + 1} ·`).fill(name);
  await expect(page.getByLabel("Time Onça")).toHaveCount(4);
  await check(page);
  await start(page, 0);
  await sees(page, "Time Onça: Caio, Fábio, Íris e Lia");
});

test("the host picks a run of her own, which counts down between games and can be ended", async ({ device }) => {
  const [ana, bia] = (await gather(device, ["Ana", "Bia"], narrow)).pages;
  await press(ana, "Escolher os jogos");
  for (const game of ["4, Stop", "1, Categorias", "2, Forca"]) await press(ana, `Tirar o jogo ${game}`);
  await press(ana, "Jogar nesta ordem");
  await sees(ana, "Um campeonato tem de 2 a 12 jogos.");
  await press(ana, "+ Forca");
  await check(ana);
  await press(ana, "Jogar nesta ordem");
  for (const page of [ana, bia]) await findNumber(page);
  const run = bia.locator("room-run");
  await expect(run).toContainText(/A seguir: Forca.*Bia está em [12]º lugar/s);
  await expect(run.getByRole("timer")).toHaveText(/^\d+$/);
  await check(ana);
  // With nobody pressing anything.
  await expect(bia.locator("forca-board .word")).toBeVisible({ timeout: 30_000 });
  await press(ana, "Menu");
  await sees(ana, "Campeonato: jogo 2 de 2");
  await press(ana, "Encerrar o campeonato");
  await sees(bia, "Esperando Ana começar…");
});
