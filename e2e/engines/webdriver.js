// As much of WebDriver as the smoke test needs. Playwright drives only its own builds of WebKit and Firefox.

import { setTimeout as pause } from "node:timers/promises";

const elementKey = "element-6066-11e4-a52e-4f735466cecf";
const patienceMs = 60_000;
const doubleClickMs = 550;

export const enterKey = "\uE007";

/** Tries until an attempt resolves, and rejects as the last one did if none does. */
export async function eventually(attempt) {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(100);
    }
  }
}

async function request(method, url, body) {
  const headers = { "Content-Type": "application/json" };
  const signal = AbortSignal.timeout(patienceMs);
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} (${url} ${JSON.stringify(body)})`);
  return value;
}

export class Session {
  #url;
  #current;

  static async open(driver, capabilities) {
    await eventually(() => request("GET", `${driver}/status`));
    const { sessionId } = await request("POST", `${driver}/session`, { capabilities: { alwaysMatch: capabilities } });
    const session = new Session();
    session.#url = `${driver}/session/${sessionId}`;
    session.#current = await request("GET", `${session.#url}/window`);
    session.home = session.#current;
    return session;
  }

  async send(handle, method, path, body) {
    if (handle !== this.#current) await request("POST", `${this.#url}/window`, { handle });
    this.#current = handle;
    return request(method, this.#url + path, body);
  }

  async window(url, rect) {
    const { handle } = await this.send(this.home, "POST", "/window/new", { type: "window" });
    const window = new Window((...command) => this.send(handle, ...command));
    await window.send("POST", "/window/rect", rect);
    await window.send("POST", "/url", { url });
    return window;
  }

  close() {
    return request("DELETE", this.#url);
  }
}

class Window {
  /** Each click is at the middle of the window, so two in quick succession would be a double click. */
  #rested;

  constructor(send) {
    this.send = send;
  }

  run(script, ...args) {
    return this.send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Waits for a visible element with that text in it. */
  see(selector, text = "") {
    const find = (selector, text) =>
      [...document.querySelectorAll(selector)].find((one) => one.offsetHeight > 0 && one.textContent.includes(text));
    return eventually(async () => {
      const found = await this.run(find, selector, text);
      if (found) return `/element/${found[elementKey]}`;
      throw new Error(
        `No ${selector} "${text}" in:\n${await this.run(() => document.body.textContent.replace(/\s+/g, " "))}`,
      );
    });
  }

  /** Clicks with the mouse, which fails if something covers the element. */
  async click(selector, text) {
    await this.#rested;
    const element = await this.see(selector, text);
    // The driver would leave it at an edge, under whatever is fixed there.
    await this.run((one) => one.scrollIntoView({ block: "center" }), { [elementKey]: element.split("/").pop() });
    await this.send("POST", `${element}/click`, {});
    this.#rested = pause(doubleClickMs);
  }

  async type(selector, text) {
    const element = await this.see(selector);
    // The driver's own clearing leaves the field, and a page may then put its default back.
    await this.run((selector) => (document.querySelector(selector).value = ""), selector);
    await this.send("POST", `${element}/value`, { text });
  }

  /** Turns to the app's screen, once it has one with that element in it. */
  enter(selector) {
    return eventually(async () => {
      await this.send("POST", "/frame", { id: null });
      const find = (selector) => {
        const frame = document.querySelector("#screen");
        if (frame?.contentDocument.querySelector(selector)?.offsetHeight) return frame;
        throw new Error(`No ${selector} in the app: ${document.querySelector("#notices").textContent}`);
      };
      await this.send("POST", "/frame", { id: await this.run(find, selector) });
    });
  }

  /** Firefox's driver would reload past the service worker. */
  async reloadApp() {
    await this.send("POST", "/frame", { id: null });
    await this.run(() => {
      document.querySelector("#screen").id = "";
      setTimeout(() => location.reload());
    });
  }

  async picture() {
    return Buffer.from(await this.send("GET", "/screenshot"), "base64");
  }

  close() {
    return this.send("DELETE", "/window");
  }
}
