// What a browser fetches, and when.

import { expect, test } from "./fixtures.js";
import { takeSeat } from "./support/first-visit.js";
import { button, enter, gather, myTurn, phone, pick, press, sees, start } from "./support/rooms.js";

test("a phone is seated in ten requests, with the table of the picked game and no other", async ({ device }) => {
  const { path } = await gather(device, ["Ana"]);
  const { requests } = await takeSeat(await device(phone), path, "Bia");
  expect(requests.length, requests.join("\n")).toBeLessThanOrEqual(10);
  expect(requests.join(" ").match(/\w+-table/g)).toEqual(["categorias-table"]);
});

for (const lasts of [true, false])
  test(`a room's socket opens before its script comes, and is ${lasts ? "used" : "replaced if it closes"}`, async ({
    device,
  }) => {
    const { path } = await gather(device, ["Ana"]);
    const guest = await device(phone);
    const sockets = [];
    guest.on("websocket", (socket) => sockets.push(socket));
    let release;
    const due = new Promise((resolve) => {
      release = resolve;
    });
    await guest.route(/\.js/, (route) => due.then(() => route.continue()));
    const seated = takeSeat(guest, path, "Bia");
    await expect.poll(() => sockets.length).toBe(1);
    await guest.waitForFunction(() => window.earlySocket.readyState === WebSocket.OPEN);
    if (!lasts) await guest.evaluate(() => window.earlySocket.close());
    release();
    await seated;
    expect(sockets).toHaveLength(lasts ? 1 : 2);
  });

test("the host's tools are fetched by whoever comes to host, and by nobody else", async ({ device }) => {
  const { pages } = await gather(device, ["Ana", "Bia"]);
  const [ana, bia] = pages;
  const equipped = (page) => page.evaluate(() => Boolean(customElements.get("room-settings")));
  await expect(button(ana, "Começar")).toBeVisible();
  expect(await equipped(bia)).toBe(false);
  await press(ana, "Editar Bia");
  await press(ana, "Passar o comando da sala");
  await sees(bia, "Agora é você quem comanda a sala.");
  await sees(ana, "Esperando Bia começar…");
  await expect(button(ana, "Jogar o campeonato")).toBeHidden();
  await start(bia);
  await myTurn(ana);
});

test("a table that failed to arrive is fetched again, and its match is played", async ({ device, faults }) => {
  faults.allow(/ERR_FAILED/);
  const { path, pages } = await gather(device, ["Ana"]);
  const guest = await device(phone);
  await enter(guest, path, "Bia");
  await guest.route(/forca-table/, (route) => route.abort(), { times: 1 });
  await pick(pages[0], "Forca");
  await start(pages[0]);
  await myTurn(pages[0]);
  await expect(guest.locator("forca-board .word")).toBeVisible();
});

test("a browser below the floor is told so, and no other is", async ({ page }) => {
  const notice = page.getByText("Este navegador é antigo demais");
  await page.goto("/");
  await expect(notice).toBeHidden();
  await page.route(/\.css/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace("1ic", "1unknown") });
  });
  await page.reload();
  await expect(notice).toBeVisible();
});
