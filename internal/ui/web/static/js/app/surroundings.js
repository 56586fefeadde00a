// The globals that a screen's scripts get in place of their frame's own: static/alone.go has the bundler swap them.

import { asset, withAssets } from "./assets.js";
import { origin, resolve, storage } from "./place.js";
import { ask, engine } from "./server.js";

/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen */
function locationOf(screen) {
  const { router } = screen;
  /** @param {string | URL} link */
  const assign = (link) => router.visit(resolve(link, screen.url));
  const location = {
    assign,
    replace: (/** @type {string | URL} */ link) => router.visit(resolve(link, screen.url), { replace: true }),
    reload: () => router.reload(),
    toString: () => screen.url.href,
  };
  for (const part of /** @type {const} */ (["href", "origin", "protocol", "host", "pathname", "search", "hash"])) {
    /** @param {string} value */
    const set = (value) => assign(part === "href" ? value : Object.assign(new URL(screen.url), { [part]: value }));
    Object.defineProperty(location, part, { get: () => screen.url[part], set });
  }
  return location;
}

/** @param {Screen} screen */
function historyOf(screen) {
  /** @type {(replace: boolean) => (state: unknown, title: string, link?: string | URL) => void} */
  const note = (replace) => (state, _, link) =>
    screen.router.note(screen, new URL(link ?? screen.url, screen.url), { replace, state });
  return {
    pushState: note(false),
    replaceState: note(true),
    back: () => history.back(),
    get state() {
      return history.state;
    },
    /** @param {ScrollRestoration} how */
    set scrollRestoration(how) {
      screen.restoresScroll = how === "auto";
    },
  };
}

/**
 * @param {Screen} screen
 * @param {string | URL} link
 * @param {RequestInit} [init]
 */
async function fetchFor(screen, link, init) {
  const { Response } = screen.window;
  const asked = resolve(link, screen.url);
  if (asked.origin !== origin) return fetch(asked, init);
  const { status, headers, body, url, redirected } = await ask(asked, init);
  const sent = headers["content-type"]?.startsWith("text/html") ? withAssets(new TextDecoder().decode(body)) : body;
  const response = new Response(body.length ? sent : null, { status, headers });
  return Object.defineProperties(response, { url: { value: url.href }, redirected: { value: redirected } });
}

/** A phone's keyboard changes only the outermost view. @param {AbortSignal} signal */
function viewportUntil(signal) {
  const view = visualViewport;
  /** @type {(type: string, listener: () => void) => void} */
  const addEventListener = (type, listener) => view?.addEventListener(type, listener, { signal });
  return (
    view && new Proxy({}, { get: (_, name) => (name === "addEventListener" ? addEventListener : Object(view)[name]) })
  );
}

/** @param {Screen} screen */
export function surroundingsOf(screen) {
  /** @param {string} url of a room's socket */
  function WebSocket(url) {
    const socket = engine?.socket(new URL(url).pathname.split("/")[3]);
    screen.gone.addEventListener("abort", () => socket?.close());
    return socket;
  }
  return {
    app: screen.router.app,
    asset,
    location: locationOf(screen),
    history: historyOf(screen),
    fetch: fetchFor.bind(undefined, screen),
    WebSocket,
    localStorage: storage,
    visualViewport: viewportUntil(screen.gone),
    print: () => print(),
  };
}
