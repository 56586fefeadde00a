// One page of the site, in a frame that fills the window. A new frame for each gives its scripts a fresh start, as on
// the site, while the engine goes on running in the shell.

import { make } from "../dom.js";
import { withAssets } from "./assets.js";
import { carryPresses } from "./presses.js";
import { surroundingsOf } from "./surroundings.js";

/** With no base, a stray address would be asked of the host. */
const entrance = '<head><base href="about:srcdoc"><script>frameElement.enter()</script>';

export class Screen {
  #frame = make("iframe", "");
  #life = new AbortController();
  /** Is aborted when the screen is taken away. */
  gone = this.#life.signal;
  restoresScroll = true;

  /**
   * Starts to load, behind the screen that is showing.
   * @param {import("./router.js").Router} router
   * @param {URL} url
   * @param {string} html
   */
  constructor(router, url, html) {
    this.router = router;
    this.url = url;
    const frame = this.#frame;
    Object.assign(frame, {
      title: document.title,
      srcdoc: withAssets(html).replace("<head>", entrance),
      surroundings: surroundingsOf(this),
      enter: () => carryPresses(this),
    });
    this.loaded = new Promise((resolve) => {
      frame.addEventListener("load", resolve);
      this.gone.addEventListener("abort", resolve);
    });
    document.body.prepend(frame);
  }

  get window() {
    return /** @type {Window & typeof globalThis} */ (this.#frame.contentWindow);
  }

  /**
   * Does for the frame what a browser does for a page that it has loaded.
   * @param {number} [scrolled] how far she had come, if she is back
   */
  present(scrolled) {
    const page = this.window.document;
    this.#frame.id = "screen";
    document.documentElement.lang = page.documentElement.lang;
    const retitle = () => {
      document.title = this.#frame.title = page.title;
    };
    new this.window.MutationObserver(retitle).observe(page.head, { childList: true, subtree: true });
    retitle();
    const focused = page.activeElement === page.body ? page.querySelector("[autofocus]") : page.activeElement;
    this.window.focus();
    if (scrolled !== undefined && this.restoresScroll) this.window.scrollTo(0, scrolled);
    else this.showFragment();
    /** @type {HTMLElement | null} */ (focused)?.focus({ preventScroll: !focused?.hasAttribute("autofocus") });
  }

  showFragment() {
    const target = this.window.document.getElementById(this.url.hash.slice(1));
    target?.scrollIntoView();
    target?.focus();
  }

  /**
   * Tells the page that its address has come to another fragment.
   * @param {URL} url
   */
  moveTo(url) {
    const { window } = this;
    const moved = url.hash !== this.url.hash;
    this.url = url;
    window.dispatchEvent(new window.PopStateEvent("popstate", { state: history.state }));
    if (moved) window.dispatchEvent(new window.Event("hashchange"));
  }

  /** Whether the page has nothing against being left, such as edits that are not saved. */
  get mayGo() {
    return this.window.dispatchEvent(new this.window.Event("beforeunload", { cancelable: true }));
  }

  remove() {
    this.#frame.remove();
    this.#life.abort();
  }
}
