// What the stages of Stop share: a reading of the match, and a few small drawings.

import { make, verbatim } from "../dom.js";
import { sitting } from "../room/sitting.js";
import { t } from "../texts.js";

/** @import { AdedonhaColumn, AdedonhaOwn, AdedonhaView, Update, Wait } from "../wire.js" */

/**
 * @typedef {object} Moment
 * @property {Update} match
 * @property {AdedonhaView} view
 * @property {AdedonhaOwn} own
 * @property {Wait | undefined} wait what this device is asked
 * @property {Wait | undefined} beat what paces the show
 * @property {string} round tells this round from any other
 */

/** @type {(match: Update) => Moment} */
export function momentOf(match) {
  const view = /** @type {AdedonhaView} */ (match.view);
  return {
    match,
    view,
    own: match.private ?? {},
    wait: sitting.wait,
    beat: match.waits?.find(({ seat, kind }) => seat < 0 && kind === view.phase),
    round: `${sitting.code} ${match.number} ${view.round}`,
  };
}

/** @param {AdedonhaColumn} column */
export const titleOf = ({ key, title }) => (key ? t(key) : title);

/** Whether a seat is this device's, among other devices. @param {number} seat */
export const isOwn = (seat) => Boolean(sitting.room?.public) && sitting.seats.includes(seat);

/** Whether STOP! has been called, and concerns this device: it does not cut off a shared one. @param {Moment} moment */
export const isStopped = ({ view, wait }) =>
  view.phase === "write" && view.caller >= 0 && !(wait && view.inTurns?.includes(wait.seat));

/** Whether everyone looks at this screen, which then makes everyone's sounds. */
export const isShared = () => sitting.screen || !sitting.room?.public;

/** Returns how long ago a beat began, so that a page that comes late does not start it over. @param {Wait} [beat] */
export const elapsed = (beat) => (beat?.totalMs ? beat.totalMs - (sitting.left(beat) ?? 0) : 0);

/** @param {number} seat */
export const nameOf = (seat) => verbatim(make("b", isOwn(seat) ? "name own" : "name", sitting.name(seat)));

/** @param {string} className @param {(Node | string)[]} children */
export const button = (className, ...children) =>
  Object.assign(make("button", className, ...children), { type: "button" });

/** @param {AdedonhaView} view */
export const columnChips = ({ columns, column }) =>
  columns.map((one, at) => make("li", `chip${at === column ? " now" : at < column ? " past" : ""}`, titleOf(one)));

const settleMs = 500;

/**
 * Has a button ignore presses for a moment. The stage moves on by itself, and a thumb may be on its way to the last one.
 * @param {HTMLElement} control
 */
export function settle(control) {
  control.setAttribute("aria-disabled", "true");
  setTimeout(() => control.removeAttribute("aria-disabled"), settleMs);
}

/** Selects a button that has settled. */
export const settled = "button:not([aria-disabled])";
