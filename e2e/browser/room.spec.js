// A public room: its lobby, and each game played to its end by three phones and a TV.

import { expect, test } from "./fixtures.js";
import { noParty } from "./support/party.js";
import { recordReceived } from "./support/received.js";
import {
  answer,
  bringList,
  button,
  clock,
  createRoom,
  enter,
  field,
  findNumber,
  gather,
  myTurn,
  openTV,
  phone,
  pick,
  planets,
  press,
  sees,
  start,
  type,
} from "./support/rooms.js";

const trio = ["Ana", "Bia", "Caio"];

test("Categorias is played to its end, and the score runs on into the rematch", async ({ device }) => {
  const { path, pages } = await gather(device, trio);
  const [ana, bia, caio] = pages;
  const tv = await openTV(device, path);
  await expect(tv.getByAltText("QR code")).toBeVisible();
  await expect(button(bia, "Começar")).toBeHidden();
  await noParty(ana);
  await bringList(ana, "Planetas", planets);
  await start(ana);
  await sees(tv, /Planetas\s+Vez do jogador Ana/);
  await expect(clock(tv)).toBeVisible();
  await answer(ana, "JUPITER");
  await sees(tv, "Ana: Júpiter (+10)");
  await answer(bia, "júpiter");
  await sees(bia, /Júpiter já foi: Ana disse primeiro\.\s+Bia está fora/);
  await expect(field(bia)).toBeHidden();
  await answer(caio, "Marte");
  await expect(tv.locator(".ring li", { hasText: "Bia" })).toContainText("fora: repetiu");
  await answer(ana, "Lua");
  for (const page of [...pages, tv]) await sees(page, "Caio venceu!");
  await sees(tv, /“Lua” não é da categoria Planetas[\s\S]*Ninguém disse: /);
  await expect(tv.locator(".standings li")).toHaveText([
    "1º Caio - 60 pontos",
    "2º Ana - 10 pontos",
    "3º Bia - 0 pontos",
  ]);

  await expect(tv.locator("room-results h2")).toHaveText("Placar");

  await press(ana, "Jogar de novo");
  await answer(bia, "Sol");
  await answer(caio, "Terra");
  await answer(ana, "Sol");
  await expect(tv.locator(".standings li").first()).toHaveText("1º Caio - 120 pontos +60");
  await expect(tv.locator("room-results h2")).toHaveText("Placar somando todas as partidas");
  await press(ana, "Trocar de jogo");
  await expect(bia.locator(".lobby .roster li").last()).toContainText("120 pontos");
});

test("Adivinhação is played by all at once, and the ranking moves as they find their numbers", async ({ device }) => {
  const { path, pages } = await gather(device, trio);
  const [ana, bia, caio] = pages;
  const tv = await openTV(device, path);
  await pick(ana, "Adivinhação");
  await sees(bia, "Médio (10 tentativas)");
  await press(ana, "Começar");
  await answer(ana, "101");
  await sees(ana, /O número deve estar entre 1 e 100[\s\S]*Você tem 10 tentativas/);
  await field(bia).fill("4");
  await findNumber(caio);
  await expect(tv.locator(".race li").first()).toContainText(/1ºCaio.*acertou/);
  await expect(tv.locator(".race li", { hasText: "Bia" })).toContainText("Entre 1 e 100");
  await expect(field(bia)).toHaveValue("4");
  await Promise.all([findNumber(ana), findNumber(bia)]);
  await expect(tv.locator(".standings li")).toHaveText(Array(3).fill(/^\dº \w+ - \d+0 pontos$/));
  await sees(bia, /No ranking geral, Bia está em \dº lugar/);
  await press(ana, "Jogar outra rodada");
  await sees(bia, /Entre 1 e 100\s+Você tem 10 tentativas/);
});

test("Forca goes in turns on a word that only its setter receives", async ({ device }) => {
  const { path, pages } = await gather(device, trio);
  const [ana, bia, caio] = pages;
  const tv = await openTV(device, path);
  const received = [];
  for (const page of [bia, tv]) {
    await recordReceived(page, received);
    await page.reload();
  }
  await pick(ana, "Forca");
  await ana.getByLabel("Um jogador escolhe a palavra").click();
  await ana.getByLabel("Piscina em vez de forca").click();
  await start(ana);
  for (const page of [bia, tv]) await expect(page.locator("forca-board .water")).toBeVisible();
  await answer(ana, "x1");
  await sees(ana, "de 3 a 20 letras");
  await type(ana, "coçava");
  await sees(ana, "A sua palavra: COÇAVA");
  await myTurn(bia);
  await press(bia, "A");
  await sees(tv, "Eu acredito em ti");
  await press(bia, "E");
  await sees(tv, /Vez do jogador Caio[\s\S]*Assim eu me molho/);
  await myTurn(caio);
  await press(caio, "C");
  await press(caio, "O");
  await sees(tv, "A letra O aparece 1 vez");
  expect(received.join()).toContain('"pattern":');
  expect(received.join()).not.toMatch(/co[çc]ava/i);
  await press(caio, "V");
  for (const page of [...pages, tv]) await sees(page, "Caio venceu!");
  await expect(tv.locator(".standings li")).toHaveText([
    "1º Caio - 90 pontos",
    "2º Bia - 20 pontos",
    "3º Ana - 0 pontos",
  ]);
});

test("the table votes on a contested word, and the owner keeps it", async ({ owner, device, server }) => {
  const path = await createRoom(owner);
  const bia = await device(phone);
  await enter(owner, path, "Ana");
  await enter(bia, path, "Bia");
  await owner.getByText("Escolher categorias").click();
  await owner.getByRole("checkbox", { name: "Frutas" }).click();
  await start(owner);
  await answer(owner, "Zuzufruta");
  await press(owner, "Contestar");
  await press(bia, "Vale");
  await sees(owner, "A mesa aceitou “Zuzufruta” (+10)");
  await answer(bia, "Tijolo");
  await press(bia, "Contestar");
  await press(owner, "Não vale");
  await sees(bia, "Ana venceu!");
  await sees(bia, /A mesa não aceitou “Tijolo”\.\s+Bia está fora/);
  await expect(bia.getByRole("button", { name: "Guardar" })).toHaveCount(0);
  await press(owner, "Guardar “Zuzufruta” em Frutas");
  await sees(owner, "“Zuzufruta” agora está na lista.");
  expect(server.run("words", "show", "Frutas")).toContain("Zuzufruta");
});

test("one press sets the children's rules, and a bad time says what is allowed", async ({ device }) => {
  const [ana, bia] = (await gather(device, ["Ana", "Bia"])).pages;
  await ana.getByLabel("Com crianças").click();
  await sees(bia, /30 s\s+Com crianças\s+Perdoar erros de digitação\s+Contestar\s+3 vidas/);
  await start(ana, "abc");
  await sees(ana, "de 1 a 600 segundos");
  await start(ana);
  const category = await bia.locator(".topic:visible").innerText();
  await expect(bia.getByRole("img", { name: "3 vidas" })).toHaveCount(2);
  await press(ana, "Trocar categoria");
  await expect(bia.locator(".topic")).not.toHaveText(category);
});

test("a list may come as a file, and a host who typed her name need not press Entrar", async ({ page }) => {
  await createRoom(page);
  await page.getByLabel("Seu nome").fill("Ana");
  await press(page, "Difícil");
  await page.getByText("Escolher categorias").click();
  await press(page, "Trazer uma lista");
  await press(page, "Usar esta lista");
  await sees(page, "Cole as palavras ou escolha um arquivo.");
  await page.getByLabel("Nome da lista").fill("Planetas");
  await page
    .getByLabel("Ou envie um arquivo")
    .setInputFiles({ name: "p.txt", mimeType: "text/plain", buffer: Buffer.from(planets.join("\n")) });
  await expect(page.getByRole("grid")).toBeVisible();
  await press(page, "Usar esta lista");
  await sees(page, "Planetas: 8 palavras.");
  await press(page, "Começar");
  await expect(page.locator(".ring .name")).toHaveText(["Robô Tico", "Ana"]);
});

test("the host deletes a list that she brought, and can still start", async ({ page }) => {
  await createRoom(page);
  await page.getByLabel("Seu nome").fill("Ana");
  await press(page, "Difícil");
  await bringList(page, "Planetas", planets);
  await press(page, "Trazer uma lista");
  await press(page, "Apagar Planetas");
  await expect(page.getByLabel("Planetas")).toHaveCount(0);
  await press(page, "Começar");
  await expect(page.locator(".ring .name")).toHaveCount(2);
});

test("the host renames, removes and locks, and names stay text", async ({ device }) => {
  const markup = "<img src=x>{name}";
  const { path, pages } = await gather(device, ["Ana", markup]);
  const [ana, bia] = pages;
  await press(ana, `Editar ${markup}`);
  await ana.getByLabel("Novo nome").fill("<b>Bia</b>");
  await press(ana, "Renomear");
  await sees(bia, "<b>Bia</b>");
  await ana.getByRole("checkbox", { name: "Trancar a sala" }).click();
  await sees(bia, "Sala trancada");
  const late = await device(phone);
  await late.goto(path);
  await sees(late, "A sala está trancada");
  await press(ana, "Editar <b>Bia</b>");
  await press(ana, "Tirar da sala");
  await sees(bia, "Quem comanda a sala tirou você dela.");
  await press(ana, "Começar");
  await sees(ana, "Faltam jogadores");
});

test("a late arrival watches, and is seated for the next match", async ({ device }) => {
  const { path, pages } = await gather(device, ["Ana", "Bia"]);
  const [ana] = pages;
  await start(ana);
  await myTurn(ana);
  const caio = await device(phone);
  await enter(caio, path, "Caio");
  await sees(caio, "Você está na plateia");
  await expect(field(caio)).toBeHidden();
  await answer(ana, "xyzzyx");
  await press(ana, "Deixar para lá");
  await press(ana, "Jogar de novo");
  await expect(caio.locator(".ring .name")).toHaveText(trio);
  await expect(field(caio)).toBeVisible();
});
