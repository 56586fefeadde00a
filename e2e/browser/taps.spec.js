import { expect, test } from "./fixtures.js";
import { Forca } from "./support/forca.js";
import { answer, bringList, button, gather, myTurn, press, sitDown, start } from "./support/rooms.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: "reduce" });

/**
 * Taps a button's centre, and again once `between` is done. The taps are stamped 200 ms apart, as a slow phone
 * would find them in its queue.
 */
async function doubleTap(control, between = async () => {}, moveX = 0) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const session = await control.page().context().newCDPSession(control.page());
  const began = Date.now() / 1000;
  const tap = async (timestamp, shift) => {
    const touchPoints = [{ x: x + width / 2 + shift, y: y + height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
  };
  await tap(began - 0.3, 0);
  await between();
  await tap(began - 0.1, moveX);
}

async function fillClass(page, words) {
  await page.goto("/turmas");
  await page.getByLabel("Nome da turma").fill("5º A");
  await page.locator("#text").fill(words);
  await press(page, "Conferir a lista");
  await expect(page.getByRole("grid")).toBeVisible();
}

test("a double tap on the next word tries no letter", async ({ page }) => {
  const data = { title: "5º A", words: [{ word: "ovo" }, { word: "vovo" }] };
  const { code } = await (await page.request.post("/api/classes", { data })).json();
  const forca = new Forca(page);
  await page.goto(`/t/${code}`);
  await page.getByLabel("Seu nome").fill("Ana");
  await press(page, "Começar");
  await expect(forca.button("A")).toBeEnabled();
  await forca.type("ov");
  await doubleTap(forca.button("Próxima palavra"), () => expect(forca.button("A")).toBeEnabled());
  await forca.type("a");
  await expect(forca.graves).toHaveText(["A"]);
});

test("two neighbouring keys tapped fast are two letters", async ({ page }) => {
  const forca = new Forca(page);
  await forca.play("ovo");
  await doubleTap(forca.button("B"), undefined, 30);
  await expect(forca.graves).toHaveText(["B", "C"]);
});

test("a form is sent once, however slow its answer", async ({ page }) => {
  await fillClass(page, "ovo\nuva");
  let posts = 0;
  page.on("request", (request) => (posts += Number(request.url().endsWith("/turmas"))));
  await button(page, "Criar a turma").evaluate(async (create) => {
    create.click();
    // Two submissions in one task are one to any browser.
    await new Promise((resolve) => setTimeout(resolve));
    create.click();
  });
  await expect(page.locator("#code")).toBeVisible();
  expect(posts).toBe(1);
});

test("the second tap presses nothing on the next page", async ({ page }) => {
  await page.goto("/");
  await doubleTap(page.getByRole("link", { name: "Jogar sozinho" }), async () => {
    await expect(page.locator("#home .balloon")).toBeVisible();
    await page.locator("#play").evaluate((play) => {
      play.style.cssText = "position: fixed; inset: 0; width: 100%; z-index: 9";
      play.addEventListener("click", () => play.remove());
    });
  });
  await page.locator("#play").click();
  await expect(page.locator("#game")).toBeVisible();
});

test("a double click adds one bot, and two presses make one rematch", async ({ device }) => {
  const { pages } = await gather(device, ["Ana", "Bia"], {});
  const [ana] = pages;
  await bringList(ana, "Letras", ["alfa", "beta"]);
  await start(ana);
  await answer(ana, "gama");
  await button(ana, "Deixar para lá").click();
  const sent = await button(ana, "Jogar de novo").evaluate((rematch) => {
    const types = [];
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      types.push(JSON.parse(text).type);
      send.call(this, text);
    };
    rematch.click();
    rematch.click();
    return types.filter((type) => type === "start");
  });
  expect(sent).toEqual(["start"]);
  await expect(ana.locator("room-results")).toBeHidden();
  await press(ana, "Menu");
  await ana.locator("room-menu [data-send=stop]").click();
  await ana.locator(".lobby [data-level=facil]").dblclick();
  await ana.locator(".lobby [data-level=dificil]").click();
  await expect(ana.locator(".lobby .roster small")).toHaveText([/./, /./, /Fácil/, /Difícil/]);
});

test("after Back, home offers the match", async ({ page }) => {
  await sitDown(page, "categorias", "sozinho");
  await page.getByLabel("Seu nome").fill("Ana");
  await start(page);
  await myTurn(page);
  await page.goBack();
  await expect(page.getByRole("link", { name: "Continuar partida" })).toBeInViewport();
  await page.getByRole("link", { name: "Continuar partida" }).click();
  await expect(page.locator("room-match")).toBeVisible();
});

test("a phone that cannot be kept awake is told so", async ({ device }) => {
  const { pages } = await gather(device, ["Ana", "Bia"]);
  await pages[1].addInitScript(() => delete Navigator.prototype.wakeLock);
  await pages[1].reload();
  await expect(pages[1].locator(".lobby")).toContainText("manter a tela acesa");
  await expect(pages[0].locator(".lobby")).not.toContainText("manter a tela acesa");
});
