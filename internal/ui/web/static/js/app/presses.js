// Carries a screen's links and forms to the router, unless the screen's own scripts have dealt with them.

import { addressOf, origin, resolve } from "./place.js";

/** @import { Screen } from "./screen.js" */

/** @param {Event} event */
const linkOf = ({ target }) => /** @type {Element} */ (target).closest?.("a[href]");

/**
 * @param {Screen} screen
 * @param {Event} event
 */
function onClick(screen, event) {
  const link = linkOf(event);
  if (!link) return;
  const url = resolve(link.getAttribute("href") ?? "", screen.url);
  const { ctrlKey, metaKey, shiftKey } = /** @type {MouseEvent} */ (event);
  if (url.origin !== origin) {
    if (url.protocol.startsWith("http")) link.setAttribute("target", "_blank");
  } else if (ctrlKey || metaKey || shiftKey || link.getAttribute("target") === "_blank") {
    link.setAttribute("href", addressOf(url));
  } else {
    event.preventDefault();
    screen.router.visit(url);
  }
}

/**
 * Gives a link its real address, for another tab or the clipboard.
 * @param {Screen} screen
 * @param {Event} event
 */
function reveal(screen, event) {
  const link = linkOf(event);
  const url = link && resolve(link.getAttribute("href") ?? "", screen.url);
  if (url?.origin === origin) link?.setAttribute("href", addressOf(url));
}

/**
 * @param {Screen} screen
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 * @returns {boolean} whether the form was one to be sent
 */
function send(screen, form, button) {
  // A field may be named "action", and then hides the form's property.
  const read = (/** @type {string} */ name) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
  const method = read("method").toUpperCase();
  if (method === "DIALOG") return false;
  const fields = new FormData(form);
  const name = button?.getAttribute("name");
  if (name) fields.append(name, button?.getAttribute("value") ?? "");
  const pairs = new URLSearchParams([...fields].map(([key, value]) => [key, Object(value).name ?? value]));
  const url = resolve(read("action"), screen.url);
  if (method !== "POST") url.search = String(pairs);
  screen.router.visit(url, {
    form: method !== "POST" ? undefined : read("enctype").startsWith("multipart") ? fields : pairs,
  });
  return true;
}

/** @param {Screen} screen */
export function carryPresses(screen) {
  const { window } = screen;
  /** @type {Record<string, (event: Event) => void>} */
  const defaults = {
    click: (event) => onClick(screen, event),
    submit: (event) => {
      const { target, submitter } = /** @type {SubmitEvent} */ (event);
      if (send(screen, /** @type {HTMLFormElement} */ (target), submitter)) event.preventDefault();
    },
  };
  for (const [type, act] of Object.entries(defaults)) {
    const last = (/** @type {Event} */ event) => event.defaultPrevented || act(event);
    // Added again as each event sets out, it comes after every listener of the screen's own.
    const moveLast = () => {
      window.removeEventListener(type, last);
      window.addEventListener(type, last);
    };
    window.addEventListener(type, moveLast, true);
  }
  for (const type of ["contextmenu", "auxclick", "dragstart"])
    window.addEventListener(type, (event) => reveal(screen, event), true);
  window.HTMLFormElement.prototype.submit = function () {
    send(screen, this);
  };
}
