// Does a browser's part between screens: addresses, history, redirects and downloads.

import { save } from "../save.js";
import { t } from "../texts.js";
import { withAssets } from "./assets.js";
import { choose, spoken } from "./language.js";
import { reword, showWaiting } from "./notices.js";
import { hashOf, home, pageAt } from "./place.js";
import { nameIn } from "./saving.js";
import { Screen } from "./screen.js";
import { ask, engine, ready } from "./server.js";
import { beIdle, beInUse } from "./updates.js";

/** @typedef {FormData | URLSearchParams} Form */

/** @type {(one: URL, other: URL) => boolean} */
const samePage = (one, other) => one.pathname === other.pathname && one.search === other.search;

/** @param {Uint8Array} body */
const textOf = (body) => new TextDecoder().decode(body);

/**
 * Shows that she is waiting, if the work needs an engine that has not arrived.
 * @template Result
 * @param {Promise<Result>} work
 */
export function awaiting(work) {
  showWaiting(!engine);
  return work.finally(() => showWaiting(false));
}

export class Router {
  /** @type {Screen | undefined} the one that she sees */
  screen;
  /** @type {Screen | undefined} the one that the address names, which may still be loading */
  #latest;
  /** Counts what she has asked for: only the last is shown. */
  #turn = 0;
  /** Set while a form is with the engine, which a second press must not send again. */
  #sending = false;
  /** @type {Map<string, number>} how far down each page was left */
  #scrolled = new Map();

  /** @param {import("./outside.js").App} app */
  constructor(app) {
    this.app = app;
    addEventListener("popstate", () => this.#followAddress());
  }

  /**
   * Goes where a link or a form leads.
   * @param {URL} url
   * @param {{form?: Form, replace?: boolean}} [how]
   */
  async visit(url, { form, replace = false } = {}) {
    const { screen } = this;
    if (this.#sending) return;
    if (screen && !form && url.hash && samePage(url, screen.url)) {
      this.#write(url, replace || url.hash === screen.url.hash);
      screen.moveTo(url);
      screen.showFragment();
    } else if (form && url.pathname === "/idioma") {
      if (!this.#mayLeave()) return;
      choose(String(form.get("lang")));
      reword();
      await this.#load(pageAt(String(form.get("ir"))) ?? home, { replace: true });
    } else if (this.#mayLeave()) await this.#load(url, { form, replace });
  }

  reload() {
    return this.#load(this.#latest?.url ?? home, { replace: true, back: true });
  }

  /**
   * Changes the address for a screen that stays.
   * @param {Screen} screen
   * @param {URL} url
   * @param {{replace: boolean, state: unknown}} how
   */
  note(screen, url, { replace, state }) {
    screen.url = url;
    if (screen === this.#latest) this.#write(url, replace, state);
  }

  /**
   * @param {URL} url
   * @param {boolean} replace
   * @param {unknown} [state]
   */
  #write(url, replace, state = null) {
    history[replace ? "replaceState" : "pushState"](state, "", hashOf(url));
  }

  #mayLeave() {
    return !this.screen || this.screen.mayGo || confirm(t("shell.leave"));
  }

  /** @param {URL} [opening] the page to show if the address names none */
  start(opening) {
    return this.#load(pageAt(location.hash.slice(1)) ?? opening ?? home, { replace: true });
  }

  #followAddress() {
    const url = pageAt(location.hash.slice(1)) ?? home;
    const { screen } = this;
    if (screen && screen === this.#latest && samePage(url, screen.url)) {
      this.#turn++;
      showWaiting(false);
      screen.moveTo(url);
    } else if (screen && !this.#mayLeave()) this.#write(screen.url, false);
    else this.#load(url, { replace: true, back: true });
  }

  /**
   * @param {URL} url
   * @param {{form?: Form, replace: boolean, back?: boolean}} how
   */
  async #load(url, { form, replace, back = false }) {
    const turn = ++this.#turn;
    beInUse();
    if (!engine && !form && samePage(url, home)) return this.#showEarly(turn, url, replace);
    await awaiting(ready);
    if (turn !== this.#turn) return;
    this.#sending = Boolean(form);
    try {
      const answer = await ask(url, form && { method: "POST", body: form });
      if (turn !== this.#turn) return;
      const disposition = answer.headers["content-disposition"];
      if (!disposition) await this.#show(answer.url, textOf(answer.body), replace, back);
      else save(nameIn(disposition), new Blob([answer.body], { type: answer.headers["content-type"] }));
    } finally {
      this.#sending = false;
    }
    if (turn !== this.#turn) return;
    // A download, opened in a tab of its own.
    if (!this.screen) this.#load(home, { replace: true });
    else this.#rest();
  }

  /**
   * Shows the home page that the builder made, and adds what only the engine knows once it has started.
   * @param {number} turn
   * @param {URL} url
   * @param {boolean} replace
   */
  async #showEarly(turn, url, replace) {
    showWaiting(false);
    await this.#show(url, spoken().home, replace, false);
    await ready;
    if (turn !== this.#turn) return;
    const { body } = await ask(home);
    if (turn !== this.#turn) return;
    const matches = new DOMParser().parseFromString(withAssets(textOf(body)), "text/html").querySelector(".awaiting");
    if (matches) this.screen?.window.document.getElementById("main")?.prepend(matches);
    this.#rest();
  }

  #rest() {
    const { screen } = this;
    if (screen && samePage(screen.url, home) && !screen.window.document.querySelector(".awaiting")) beIdle();
  }

  /**
   * @param {URL} url
   * @param {string} html
   * @param {boolean} replace
   * @param {boolean} back
   */
  async #show(url, html, replace, back) {
    const left = this.screen;
    if (left) this.#scrolled.set(left.url.href, left.window.scrollY);
    if (this.#latest !== left) this.#latest?.remove();
    this.#write(url, replace || url.href === left?.url.href, back ? history.state : null);
    const screen = new Screen(this, url, html);
    this.#latest = screen;
    await screen.loaded;
    if (screen !== this.#latest) return;
    left?.remove();
    this.screen = screen;
    screen.present(back ? this.#scrolled.get(url.href) : undefined);
  }
}
