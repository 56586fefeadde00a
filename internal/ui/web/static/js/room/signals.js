// What draws a player's attention. An iPhone cannot buzz and may have silenced the page, so a turn is also seen.

import { replay } from "../dom.js";
import { play } from "../sound.js";
import { t } from "../texts.js";

/** @import { Sound } from "../sound.js" */
/** @import { Line } from "../wire.js" */

const title = document.title;

let called = "";
let awake = false;

/**
 * Signals a turn once, however often it is told.
 * @param {string} turn what tells this turn from the one before, or "" if it is not this device's
 */
export function call(turn) {
  if (turn === called) return;
  called = turn;
  document.title = turn ? `● ${t("room.yourTurn")} · ${title}` : title;
  if (!turn) return document.body.classList.remove("called");
  replay(document.body, "called");
  play("turn");
  buzz([120, 60, 120]);
}

/** @param {number[]} pattern milliseconds on and off */
export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/**
 * Plays the sound of the latest news. A phone speaks for its own player, so that a room is not a chorus.
 * @param {Line[]} lines
 * @param {(seat: number) => boolean} concerns
 */
export function sound(lines, concerns) {
  const heard = lines.filter(({ sound, seat }) => sound && (seat < 0 || concerns(seat))).pop();
  if (heard) play(/** @type {Sound} */ (heard.sound));
}

/** Keeps the screen on, where the browser allows it. It lets go by itself when the page is hidden. */
export async function stayAwake() {
  if (awake || document.hidden || !navigator.wakeLock) return;
  awake = true;
  const lock = await navigator.wakeLock.request("screen").catch(() => undefined);
  lock?.addEventListener("release", () => {
    awake = false;
  });
}
