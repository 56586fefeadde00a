import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Server } from "./support/server.js";

export { expect };

// What Chromium itself logs while a server that a test has killed is away.
const serverAway =
  /ERR_CONNECTION_(REFUSED|RESET|CLOSED)|ERR_EMPTY_RESPONSE|ERR_SOCKET_NOT_CONNECTED|handshake response/;

/** Collects what no page may do: log an error, break the content policy, or call another origin. */
class Faults {
  #seen = [];
  #allowed = [serverAway];

  /** Lets this test cause a console error, such as Chromium's note of a 404. */
  allow(pattern) {
    this.#allowed.push(pattern);
  }

  async watch(context, origin) {
    const stayHome = (url) => {
      const { protocol, host } = new URL(url);
      if (/^(http|ws)/.test(protocol) && host !== new URL(origin).host) this.#seen.push(`request to ${url}`);
    };
    context.on(
      "console",
      (line) => line.type() === "error" && this.#seen.push(`${line.text()} ${line.location().url}`),
    );
    context.on("weberror", (thrown) => this.#seen.push(String(thrown.error().stack)));
    context.on("request", (request) => stayHome(request.url()));
    context.on("page", (page) => page.on("websocket", (socket) => stayHome(socket.url())));
    await context.addInitScript(() => {
      addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective}`));
    });
  }

  get unexpected() {
    return this.#seen.filter((fault) => !this.#allowed.some((pattern) => pattern.test(fault)));
  }
}

export const test = base.extend({
  /** More flags for `suavez serve`: `test.use({ serveArgs: "--lang en" })`. */
  serveArgs: ["", { option: true }],

  /** Another build of the program. */
  program: [undefined, { option: true }],

  server: async ({ serveArgs, program }, use) => {
    const server = new Server(["--seed", "1", ...serveArgs.split(" ").filter(Boolean)], program);
    await server.start();
    await use(server);
    await server.dispose();
  },

  baseURL: ({ server }, use) => use(server.url),

  faults: async ({ server: _outlivesThePages }, use) => {
    const faults = new Faults();
    await use(faults);
    expect(faults.unexpected).toEqual([]);
  },

  context: async ({ context, server, faults }, use) => {
    await faults.watch(context, server.url);
    await use(context);
  },

  /** `page`, after it has opened the owner's link. Without this fixture `page` is a guest's. */
  owner: async ({ page, server }, use) => {
    await page.goto(server.ownerUrl);
    await use(page);
  },

  /** Opens a page on one more guest's device, with the options of `browser.newContext`. */
  device: async ({ browser, server, faults }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      await faults.watch(context, server.url);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Fails on anything that axe finds, once the animations that end have ended. */
export async function expectAccessible(page) {
  await page.evaluate(() => {
    const ending = document.getAnimations().filter((one) => one.effect.getComputedTiming().endTime < 5000);
    return Promise.allSettled(ending.map((one) => one.finished));
  });
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** Fails if the page or an open dialog scrolls sideways. */
export async function expectNoOverflow(page) {
  const wide = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("dialog[open]")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => `${box.localName} is ${box.scrollWidth} wide in ${box.clientWidth}`),
  );
  expect(wide).toEqual([]);
}
