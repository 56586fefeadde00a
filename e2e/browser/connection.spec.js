import { expect, test } from "./fixtures.js";

/** Starts a round of Adivinhação through js/connection.js alone, as `window.seat`. */
async function sit(page) {
  await page.goto("/");
  await page.evaluate(async () => {
    const { createRoom } = await import("/static/js/api.js");
    const { Connection } = await import("/static/js/connection.js");
    const seat = new Connection((await createRoom({ public: true, game: "adivinhacao" })).code);
    Object.assign(window, { seat, statuses: [] });
    seat.on("status", (status) => window.statuses.push(status));
    await new Promise((resolve) => seat.on("room", resolve));
    seat.send({ type: "join", name: "Ana" });
    seat.send({ type: "start" });
    await seat.settled();
  });
}

const left = (page) => page.evaluate(() => window.seat.left(window.seat.match.waits[0]));

const expectOneReturn = (page) =>
  expect
    .poll(() => page.evaluate(() => window.statuses), { timeout: 30_000 })
    .toEqual(["open", "reconnecting", "open"]);

/** Resolves to the guesses that the room has taken after this one. */
const guess = (page, text) =>
  page.evaluate(async (text) => {
    const { seat } = window;
    await seat.settled();
    seat.move(seat.match.waits[0], "guess", text);
    await seat.settled();
    return seat.match.view.searches[0].guesses;
  }, text);

/** Returns a function that makes the open socket carry nothing more, without closing it. */
async function silencer(page) {
  let silence;
  await page.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    silence = () => {
      socket.onMessage(() => {});
      server.onMessage(() => {});
    };
  });
  return () => silence();
}

test("a connection comes back by itself after the server is killed", async ({ page, server }) => {
  await sit(page);
  await guess(page, "1");
  await server.restart();
  await expectOneReturn(page);
  expect(await guess(page, "2")).toEqual([1, 2]);
});

test("a socket that has gone silent is replaced", async ({ page }) => {
  const silence = await silencer(page);
  await sit(page);
  silence();
  await expectOneReturn(page);
  expect(await guess(page, "1")).toEqual([1]);
});

test("a change of network finds a dead socket sooner than silence would", async ({ page }) => {
  const silence = await silencer(page);
  await page.clock.install();
  await sit(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  silence();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.clock.runFor(2_500);
  await expectOneReturn(page);
});

test("the countdown runs, and a wrong clock does not move it", async ({ page }) => {
  await sit(page);
  const before = await left(page);
  await page.evaluate(() => {
    Date.now = () => 0;
  });
  await expect.poll(() => left(page)).toBeLessThan(before - 1000);
  expect(await left(page)).toBeGreaterThan(before - 30_000);
});

test("a phone whose steady clock stopped while it slept asks the server for the time left", async ({ page }) => {
  await sit(page);
  await page.evaluate(() => {
    const stopped = performance.now();
    performance.now = () => stopped;
  });
  const frozen = await left(page);
  const asleepAt = await page.evaluate(() => Date.now());
  await page.waitForFunction((at) => Date.now() > at + 2000, asleepAt);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect.poll(() => left(page)).toBeLessThan(frozen - 1500);
});
