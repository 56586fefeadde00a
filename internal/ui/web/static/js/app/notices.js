// What the shell itself says, over any screen: that the games are on their way, or what has gone wrong.

import { find } from "../dom.js";
import { t } from "../texts.js";

const [waiting, failed, warning] = ["#waiting", "#failed", "#warning"].map((id) => find(document, id));

/** Words the notices again, as when the language has changed. */
export function reword() {
  for (const part of document.querySelectorAll("#notices [data-text]")) {
    const sentence = t(part.getAttribute("data-text") ?? "");
    if (part.textContent !== sentence) part.textContent = sentence;
  }
}

/**
 * @param {HTMLElement} notice
 * @param {string} key of its sentence, or "" to hide it
 */
function say(notice, key) {
  notice.hidden = !key;
  find(notice, "p").dataset.text = key;
  reword();
}

/** @param {boolean} awaited whether she has asked for something that needs the engine */
export const showWaiting = (awaited) => say(waiting, awaited ? "shell.waiting" : "");

/** @param {number} share of the download; from 1 on, the bar only shows that work goes on */
export function showProgress(share) {
  if (share < 1) find(waiting, "progress").setAttribute("value", String(share));
  else find(waiting, "progress").removeAttribute("value");
}

/**
 * Says what has failed, and resolves when it is to be tried again.
 * @param {string} key
 * @param {boolean} [whenOnline] set if the network's return is reason enough
 */
export async function showFailure(key, whenOnline = false) {
  say(failed, key);
  waiting.classList.add("halted");
  find(failed, "button").focus();
  const listening = new AbortController();
  await new Promise((resolve) => {
    find(failed, "button").addEventListener("click", resolve, { signal: listening.signal });
    if (whenOnline) addEventListener("online", resolve, { signal: listening.signal });
  });
  listening.abort();
  waiting.classList.remove("halted");
  dismiss(failed);
}

/** @param {string} key of what she should know while play goes on, or "" once it no longer holds */
export const showWarning = (key) => say(warning, key);

/** @param {HTMLElement} notice */
function dismiss(notice) {
  say(notice, "");
  /** @type {HTMLIFrameElement | null} */ (document.querySelector("#screen"))?.contentWindow?.focus();
}

for (const way of warning.querySelectorAll("button, a")) way.addEventListener("click", () => dismiss(warning));
