import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { findNumber, gather, halve, openTV, pick, sees, start } from "./support/rooms.js";

/** Seats people who have no page, each on a socket of her own, and returns a way to make them all finish. */
async function fill(server, page, path, count) {
  await page.goto(`${server.url}/`);
  await page.evaluate(
    ({ code, count }) => {
      const url = `${location.origin.replace("http", "ws")}/api/rooms/${code}/ws`;
      window.sockets = Array.from({ length: count }, (_, at) => {
        const socket = new WebSocket(url);
        socket.onopen = () => {
          socket.send(JSON.stringify({ type: "hello", version: 1, secret: `a secret that is long enough ${at}` }));
          socket.send(JSON.stringify({ type: "join", name: `Convidado ${at + 1}` }));
        };
        socket.onmessage = ({ data }) => {
          socket.match = JSON.parse(data).match ?? socket.match;
          if (socket.playing) socket.play();
        };
        socket.play = () => {
          const { waits: [wait] = [], private: own, privateSeat } = socket.match;
          socket.playing = !own.outcome;
          if (wait?.seat !== privateSeat || wait.prompt === socket.answered) return;
          socket.answered = wait.prompt;
          const move = { ...wait, text: String((own.low + own.high) >> 1) };
          socket.send(JSON.stringify({ type: "move", move }));
        };
        return socket;
      });
    },
    { code: path.split("/").pop(), count },
  );
  return () => page.evaluate(() => window.sockets.map((socket) => socket.play()));
}

test("in a crowd a phone has its own guesses and coach, across a reload, and sees the others finish", async ({
  device,
  page,
  server,
}) => {
  const { path, pages } = await gather(device, ["Ana"]);
  const [ana] = pages;
  const tv = await openTV(device, path);
  const finish = await fill(server, page, path, 11);
  await sees(ana, "Convidado 11");
  await pick(ana, "Adivinhação");
  await start(ana);
  await halve(ana);
  await ana.reload();
  await expect(ana.locator(".hunt .chip")).toHaveCount(1);
  await sees(ana, "9 tentativas");
  await finish();
  for (const screen of [ana, tv]) await expect(screen.locator("adivinhacao-table .found")).toHaveCount(11);
  await findNumber(ana);
  await ana.locator("number-coach summary").click();
  await expect(ana.locator("number-coach li")).toHaveCount(await ana.locator(".hunt .chip").count());
});

test("the page reads patches as the server means them", async ({ page }) => {
  const cases = readFileSync("internal/patch/testdata/cases.json", "utf8");
  await page.goto("/");
  const results = await page.evaluate(async (cases) => {
    const { Reader } = await import("/static/js/patch.js");
    return Object.values(JSON.parse(cases)).map(({ last, patch }) => {
      const reader = new Reader();
      reader.read(JSON.stringify({ type: "match", match: { ...last, news: [1], lines: [1] } }));
      return JSON.stringify(reader.read(JSON.stringify({ type: "match", patch })).match);
    });
  }, cases);
  expect(results).toEqual(Object.values(JSON.parse(cases)).map(({ next }) => JSON.stringify(next)));
});
