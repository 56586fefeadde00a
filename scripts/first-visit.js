// Measures how long a phone takes to be seated in a room, from an empty cache at 1.6 Mbit/s and 150 ms.
//
//   node scripts/first-visit.js [BINARY]    (default: this checkout's)

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { chromium } from "@playwright/test";
import build from "../e2e/browser/support/build.js";
import { launchOptions } from "../e2e/browser/support/chromium.js";
import { takeSeat } from "../e2e/browser/support/first-visit.js";
import { phone } from "../e2e/browser/support/rooms.js";
import { Server } from "../e2e/browser/support/server.js";

const bitsPerMs = 1600;
const roundTripMs = 150;
const visits = 7;

/** One direction of the link, which all connections share. Returns a function that delivers bytes when they are due. */
function wire() {
  let free = 0;
  return (bytes, deliver) => {
    free = Math.max(free, performance.now()) + (bytes * 8) / bitsPerMs;
    return setTimeout(deliver, free + roundTripMs / 2 - performance.now());
  };
}

/** A slow link to a port. Unlike the browser's own throttle, it charges for opening a connection, and slows sockets. */
async function slowLink(port) {
  const [up, down] = [wire(), wire()];
  const link = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    const carry = (from, to, way) => {
      // Timers may fire out of order, so each delivers whatever is next.
      const queue = [];
      const next = () => (queue.length > 0 && queue[0] ? to.write(queue.shift()) : to.end());
      from.on("data", (data) => {
        link.bytes += way === down ? data.length : 0;
        for (let at = 0; at < data.length; at += 1460)
          way(queue[queue.push(data.subarray(at, at + 1460)) - 1].length, next);
      });
      from.on("close", () => way(0, next)).on("error", () => {});
    };
    setTimeout(() => carry(near, far, up), roundTripMs);
    carry(far, near, down);
    near.on("error", () => {});
  });
  await once(link.listen(0, "127.0.0.1"), "listening");
  return link.unref();
}

const [, , binary] = process.argv;
if (!binary) build();
const server = new Server([], binary);
await server.start();
const browser = await chromium.launch(launchOptions);
try {
  const link = await slowLink(Number(new URL(server.url).port));
  const host = await browser.newPage();
  await host.goto(server.url);
  await host.getByRole("button", { name: "Criar sala" }).first().click();
  await host.getByLabel("Seu nome").waitFor();
  const address = `http://127.0.0.1:${link.address().port}${new URL(host.url()).pathname}`;
  const times = [];
  for (let visit = 1; visit <= visits; visit++) {
    const page = await browser.newPage(phone);
    link.bytes = 0;
    const { ms, requests } = await takeSeat(page, address, `Ana ${visit}`);
    console.log(`seated in ${Math.round(ms)} ms; ${requests.length} requests and ${link.bytes} bytes in all`);
    if (visit === visits) console.log(requests.join("\n"));
    times.push(ms);
    await page.close();
  }
  console.log(`median: ${Math.round(times.sort((a, b) => a - b)[visits >> 1])} ms`);
} finally {
  await browser.close();
  await server.dispose();
}
