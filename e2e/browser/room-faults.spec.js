// What phones, networks and servers do to a room.

import { expect, test } from "./fixtures.js";
import {
  answer,
  bringList,
  button,
  clock,
  createRoom,
  enter,
  field,
  gather,
  myTurn,
  phone,
  pick,
  planets,
  press,
  sees,
  start,
} from "./support/rooms.js";

/** Ana and Bia, with Ana to name a planet. `prepare` gets each page before it loads anything. */
async function playing(device, { seconds, names = ["Ana", "Bia"], prepare } = {}) {
  const prepared = async (options) => {
    const page = await device(options);
    await prepare?.(page);
    return page;
  };
  const { pages } = await gather(prepared, names);
  await bringList(pages[0], "Planetas", planets);
  await start(pages[0], seconds);
  await myTurn(pages[0]);
  return pages;
}

const secondsOn = async (page) => Number(await clock(page).innerText());

test("a reload and a second tab return to the same seat, score and clock", async ({ device }) => {
  const [ana, bia] = await playing(device);
  await answer(ana, "Marte");
  await myTurn(bia);
  await expect.poll(() => secondsOn(bia)).toBeLessThan(600);
  await bia.reload();
  await myTurn(bia);
  expect(await secondsOn(bia)).toBeLessThan(600);
  const tab = await bia.context().newPage();
  await tab.goto(bia.url());
  await answer(tab, "Terra");
  await expect(bia.locator(".said li")).toHaveText(["Terra", "Marte"]);
  await expect(bia.locator(".ring .score")).toHaveText(["10", "10"]);
});

test("an answer lost with its connection is given back", async ({ device }) => {
  let losing = true;
  const prepare = (page) =>
    page.routeWebSocket(/ws$/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        if (!losing || !message.includes("Marte")) return server.send(message);
        losing = false;
        socket.close();
      });
    });
  const [ana, bia] = await playing(device, { prepare });
  await answer(ana, "Marte");
  await expect(field(ana)).toHaveValue("Marte");
  await expect(ana.locator(".link-state")).toBeEmpty();
  await press(ana, "Enviar");
  await myTurn(bia);
  await expect(bia.locator(".said li")).toHaveText(["Marte"]);
});

test("phones come back by themselves after the server is killed", async ({ device, server }) => {
  const [ana, bia] = await playing(device);
  await answer(ana, "Marte");
  await myTurn(bia);
  await field(bia).fill("Sat");
  await server.kill();
  await sees(bia, "Reconectando…");
  await server.start();
  await expect(bia.locator(".link-state")).toBeEmpty();
  await expect(field(bia)).toHaveValue("Sat");
  await answer(bia, "marte");
  await sees(ana, /Ana venceu![\s\S]*60 pontos/);
});

test("another player hosts when the host closes her tab in the lobby", async ({ device }) => {
  const [ana, bia, caio] = (await gather(device, ["Ana", "Bia", "Caio"])).pages;
  await ana.close();
  await sees(caio, "Esperando Bia começar");
  await press(bia, "Começar");
  await sees(caio, "Vez do jogador");
});

test("play goes on when the host closes her tab on her turn", async ({ device }) => {
  const [ana, bia, caio] = await playing(device, { seconds: 4, names: ["Ana", "Bia", "Caio"] });
  await ana.close();
  await sees(bia, /Tempo esgotado!\s+Ana está fora/);
  await myTurn(bia);
  await sees(caio, "Caio venceu!");
  await expect(button(bia, "Jogar de novo")).toBeVisible();
});

test("a round of Adivinhação ends without the player who left", async ({ device }) => {
  const [ana, bia] = (await gather(device, ["Ana", "Bia"])).pages;
  await pick(ana, "Adivinhação");
  await start(ana, 2);
  await bia.close();
  await sees(ana, /Tempo esgotado! O número secreto era \d+[\s\S]*RANKING/);
});

test("a wrong clock changes nothing, and time spent in another app is spent", async ({ device }) => {
  const prepare = (page) => page.clock.install({ time: new Date("2001-01-01") });
  const [ana] = await playing(device, { prepare });
  expect(await secondsOn(ana)).toBeGreaterThan(580);
  await ana.clock.setSystemTime(new Date("2040-01-01"));
  expect(await secondsOn(ana)).toBeGreaterThan(580);
  const before = await secondsOn(ana);
  // Timers do not run while the time passes, as in a page that is not in front.
  await ana.clock.fastForward(7000);
  expect(await secondsOn(ana)).toBeLessThanOrEqual(before - 7);
  await answer(ana, "Marte");
  await sees(ana, "Ana: Marte (+10)");
});

test("a word sent while the keyboard is still composing it arrives whole, once", async ({ device }) => {
  const [ana, bia] = await playing(device);
  await expect(field(ana)).toHaveAttribute("autocorrect", "off");
  const keyboard = await ana.context().newCDPSession(ana);
  for (const text of ["sat", "saturno"]) {
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await button(ana, "Enviar").tap();
  await keyboard.send("Input.insertText", { text: "saturno" });
  await expect(field(ana)).toHaveValue("");
  await answer(bia, "Terra");
  await expect(ana.locator(".said li")).toHaveText(["Terra", "Saturno"]);
});

test("the field keeps its focus and its text between turns, in sight above a keyboard", async ({ device }) => {
  const [ana, bia] = await playing(device);
  await bia.setViewportSize({ width: 320, height: 260 });
  await bia.keyboard.type("Netu");
  await bia.keyboard.press("Enter");
  await sees(bia, "Ainda não é a sua vez");
  await answer(ana, "Marte");
  await myTurn(bia);
  for (const part of [field(bia), clock(bia), bia.locator(".topic")]) await expect(part).toBeInViewport({ ratio: 1 });
  await bia.keyboard.type("no");
  await button(bia, "Enviar").tap();
  await sees(bia, "Bia: Netuno (+10)");
  await expect(field(bia)).toBeFocused();
});

test("with no sound, buzz, clipboard or wake lock, the link is copied and the turn is seen", async ({ device }) => {
  const page = await device(phone);
  await page.addInitScript(() => {
    for (const name of ["vibrate", "clipboard", "wakeLock"]) delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID;
    window.AudioContext = undefined;
  });
  await enter(page, await createRoom(page), "Ana");
  await press(page, "Copiar link");
  await sees(page, "Link copiado.");
  await press(page, "Médio");
  await start(page);
  await myTurn(page);
  await expect(page).toHaveTitle(/^● Sua vez!/);
  await expect(page.locator("body")).toHaveClass("called");
});

test("a turn buzzes once", async ({ device }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.buzzes = 0;
      navigator.vibrate = () => ++window.buzzes;
    });
  const [ana, bia] = await playing(device, { prepare });
  expect(await bia.evaluate("buzzes")).toBe(0);
  await answer(ana, "Marte");
  await myTurn(bia);
  await ana.close();
  await sees(bia, "ausente");
  expect(await bia.evaluate("buzzes")).toBe(1);
});

test("Forca passes the turn of a player who left, and a risked word is typed in sight of the clock", async ({
  device,
}) => {
  const [ana, bia] = (await gather(device, ["Ana", "Bia"])).pages;
  await pick(ana, "Forca");
  await bringList(ana, "Planetas", ["Saturno"]);
  await bia.setViewportSize({ width: 320, height: 300 });
  await start(ana, 8);
  await myTurn(ana);
  await ana.close();
  await sees(bia, "Ana deixou a vez passar");
  await myTurn(bia);
  await press(bia, "Arriscar");
  for (const part of [bia.getByLabel("Qual é a palavra?"), clock(bia)]) await expect(part).toBeInViewport({ ratio: 1 });
  await bia.keyboard.insertText("saturno");
  await bia.keyboard.press("Enter");
  await sees(bia, "Bia venceu!");
});
