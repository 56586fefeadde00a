// Every state of a room, full of the longest names, on the narrowest phone and on a TV.

import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { noParty } from "./support/party.js";
import {
  answer,
  bringList,
  button,
  createRoom,
  enter,
  field,
  findNumber,
  gather,
  halve,
  myTurn,
  openTV,
  pick,
  planets,
  press,
  sees,
  sitDown,
  start,
  television,
  type,
} from "./support/rooms.js";

const names = ["Maria Eduarda Nascimento", "WWWWWWWWWWWWWWWWWWWWWWWW", "João Pedro de Alcântara"];
const narrow = { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };

test.describe.configure({ timeout: 180_000 });

async function check(...pages) {
  for (const page of pages) {
    await expectNoOverflow(page);
    await expectAccessible(page);
  }
}

async function checkTV(tv) {
  await check(tv);
  expect(await tv.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
}

/** Two people, one by day and one by night, six bots and a TV. */
async function fullRoom(device) {
  const { path, pages } = await gather(device, names.slice(0, 2), narrow);
  const [host, guest] = pages;
  await guest.emulateMedia({ colorScheme: "dark" });
  for (let bot = 0; bot < 6; bot++) {
    await press(host, "Fácil");
    await expect(host.locator(".lobby .roster li")).toHaveCount(3 + bot);
    await host.locator(".lobby .edit").last().click();
    await host.getByLabel("Novo nome").fill(`Robô Extraordinaríssimo${bot}`);
    await press(host, "Renomear");
  }
  return { path, host, guest, tv: await openTV(device, path, { ...television, reducedMotion: "reduce" }) };
}

test("the door, the lobby and its dialogs fit and are accessible", async ({ device }) => {
  const { path, host, guest, tv } = await fullRoom(device);
  await host.getByText("Regras da casa").click();
  await bringList(host, "Planetas", planets);
  await check(host, guest);
  await checkTV(tv);
  for (const opener of ["Trazer uma lista", `Editar ${names[1]}`, "Menu"]) {
    await press(host, opener);
    await check(host);
    await press(host, "Fechar");
  }
  const late = await device(narrow);
  await late.goto(path);
  await late.getByLabel("Seu nome").fill(names[1]);
  await press(late, "Entrar");
  await sees(late, "Já há alguém com o nome");
  await check(late);
  await press(host, `Editar ${names[1]}`);
  await press(host, "Tirar da sala");
  await sees(guest, "tirou você");
  await check(guest);
});

test("Categorias fits and is accessible", async ({ device }) => {
  const { host, guest, tv } = await fullRoom(device);
  await host.getByLabel("Com crianças").click();
  await bringList(host, "Planetas do Sistema Solar", ["Vênus"]);
  await start(host);
  await myTurn(host);
  await check(host);
  await answer(host, "marte ou plutão");
  await press(host, "Contestar");
  await press(guest, "Vale");
  await answer(guest, "venus");
  await sees(host, "dividem a vitória");
  await expect(button(host, "Jogar de novo")).toBeVisible();
  await check(host, guest);
  await checkTV(tv);

  // A vote lasts 15 seconds, which the checks may outlast, so nothing comes after them.
  await press(host, "Jogar de novo");
  await answer(guest, "marte ou plutão");
  await press(guest, "Contestar");
  await expect(button(host, "Vale")).toBeVisible();
  await Promise.all([check(host), checkTV(tv)]);
});

test("Adivinhação fits and is accessible", async ({ device }) => {
  const { host, guest, tv } = await fullRoom(device);
  await pick(host, "Adivinhação");
  await pick(host, "Fácil (15 tentativas)");
  await start(host);
  await findNumber(guest);
  const searching = await halve(host);
  await check(host, guest);
  await checkTV(tv);
  if (searching) await findNumber(host);
  await host.locator(".skip:visible, room-results [data-send=start]:visible").focus();
  if (await button(host, "Pular para o resultado").isVisible()) await host.keyboard.press("Enter");
  await sees(host, "RANKING");
  await check(host);
  await checkTV(tv);
});

test("Forca fits and is accessible", async ({ device }) => {
  const { host, guest, tv } = await fullRoom(device);
  await pick(host, "Forca");
  await host.getByLabel("Um jogador escolhe a palavra").click();
  await start(host);
  await expect(field(host)).toBeVisible();
  await check(host);
  await type(host, "otorrinolaringologia");
  await myTurn(guest);
  await press(guest, "O");
  await sees(tv, "aparece 5 vezes");
  await check(guest);
  await checkTV(tv);
  await guest.keyboard.type("trinlag");
  await sees(host, "venceu");
  await check(host);
  await checkTV(tv);
});

test("the owner's lobby and a table on one device fit and are accessible", async ({ owner }) => {
  await owner.emulateMedia({ reducedMotion: "reduce" });
  await owner.setViewportSize(narrow.viewport);
  await enter(owner, await createRoom(owner), names[2]);
  await owner.getByText("Ninguém consegue entrar?").click();
  await sees(owner, /firewall[\s\S]*isolar/);
  await check(owner);
  await sitDown(owner, "categorias", "juntos");
  await owner.getByLabel("Nome do jogador 1").fill(names[0]);
  await owner.getByLabel("Nome do jogador 2").fill(names[1]);
  await check(owner);
  await start(owner);
  await press(owner, "Pausa");
  await sees(owner, "Partida pausada");
  await check(owner);
});

test("the end of a long match of eight fits a TV", async ({ device }) => {
  const { host, guest, tv } = await fullRoom(device);
  await noParty(host);
  await start(host);
  await answer(host, "uma resposta bem comprida que não existe");
  await answer(guest, "xyzzyx");
  await sees(guest, "Você está fora");
  await press(host, "Pular para o resultado");
  await sees(tv, /venceu[\s\S]*Placar/);
  await check(guest);
  await checkTV(tv);
});

test("a word in the ring is never broken in two", async ({ device }) => {
  const words = ["Maçã", "Mamão", "WWWWW", "Jabuticaba", "Romã"];
  const { pages } = await gather(device, ["Ana", "Bia"]);
  await bringList(pages[0], "Feira", [...words, "Uva"]);
  await start(pages[0]);
  const hub = pages[0].locator(".hub p");
  for (const [at, word] of words.entries()) {
    await answer(pages[at % 2], word);
    await expect(hub).toHaveText(word);
    const lines = await hub.evaluate(
      (text) => text.clientHeight / Number.parseFloat(getComputedStyle(text).lineHeight),
    );
    expect(Math.round(lines), word).toBe(1);
  }
});

test("a phone shows every key under a word of two rows", async ({ device }) => {
  const { pages } = await gather(device, [names[0], "Bia"], { viewport: { width: 360, height: 740 } });
  const [host] = pages;
  await pick(host, "Forca");
  await bringList(host, "Chuva", ["guarda-chuva"]);
  await start(host);
  await myTurn(host);
  await host.keyboard.press("a");
  await sees(host, "aparece 3 vezes");
  await expect(button(host, "Arriscar")).toBeInViewport({ ratio: 1 });
});
