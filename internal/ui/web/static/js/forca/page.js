// The Forca page: its home screen, and the game, which is at #jogo so that Back and a reload both work.

import "./board.js";
import { find } from "../dom.js";
import { recall, remember } from "../remembered.js";
import { refusal, t } from "../texts.js";
import { closeMenu, setUpMenu } from "./menu.js";
import { choices } from "./mine.js";
import { showRecord, showResult } from "./result.js";
import { Sitting } from "./sitting.js";

/** @import { ForcaView } from "../wire.js" */

const gameHash = "#jogo";

const board = /** @type {import("./board.js").Board} */ (find(document, "forca-board"));
const greeter = /** @type {import("./scene.js").Scene} */ (find(document, "#home forca-scene"));
const gentle = /** @type {HTMLInputElement} */ (find(document, "#gentle"));
const [home, game, actions, again] = ["#home", "#game", "#actions", "#again"].map((id) => find(document, id));

/** The room and number of the match on the board. */
let shown = "";
/** @type {Promise<void> | undefined} */
let starting;

const sitting = new Sitting((connection) => {
  connection
    .on("match", showMatch)
    .on("refused", (why) => starting || board.note(refusal(why)))
    .on("status", (status) => trouble(status === "reconnecting" ? t("refusal.reconnecting") : ""))
    .on("closed", (why) => {
      if (game.hidden || starting) return;
      showScreen(false);
      trouble(refusal(why));
    });
});

/** @param {string} text */
function trouble(text) {
  find(document, "#trouble").textContent = text;
}

/** @param {Error} error */
const complain = (error) => trouble(error.message);

/** Whether the page says that moves are unsaved. */
let marked = false;

function showMatch() {
  const { connection, guesses } = sitting;
  if (!connection?.match) return;
  const { number, players, paused, unsaved } = connection.match;
  const view = /** @type {ForcaView} */ (connection.match.view);
  const match = `${connection.room?.code}/${number}`;
  if (match !== shown) board.reset();
  shown = match;
  if (paused) connection.send({ type: "resume" });
  if (unsaved || marked) trouble(unsaved ? t("common.unsaved") : "");
  marked = Boolean(unsaved);
  board.show(view, guesses?.wait !== undefined);
  if (view.outcome) showResult(view, players[0], match);
  placeActions(Boolean(view.outcome) && !game.hidden);
}

/** @param {boolean} over */
function placeActions(over) {
  const place = find(document, over ? ".after" : "#footer");
  if (actions.parentNode === place) return;
  again.className = over ? "go big" : "";
  if (!over) return place.prepend(actions);
  place.append(actions);
  again.focus({ preventScroll: true });
  // On a phone, the keys may have been reached by scrolling the picture away.
  scrollTo(0, 0);
}

/** @param {boolean} playing */
function showScreen(playing) {
  if (playing !== (location.hash === gameHash)) history.pushState(null, "", playing ? gameHash : location.pathname);
  home.hidden = playing;
  game.hidden = actions.hidden = !playing;
  closeMenu();
  showRecord();
  (playing ? game : find(home, "#play")).focus({ preventScroll: true });
  scrollTo(0, 0);
  if (playing) showMatch();
}

/**
 * A second press while a word is being drawn draws no other.
 * @param {import("./menu.js").Settings} settings
 */
function start(settings) {
  trouble("");
  starting ??= sitting
    .start(settings)
    .then(() => showScreen(true))
    .finally(() => {
      starting = undefined;
    });
  return starting;
}

async function followAddress() {
  if (location.hash === gameHash) await sitting.enter().catch(complain);
  else if (location.hash) return;
  const playing = location.hash === gameHash && sitting.connection?.match !== undefined;
  if (!playing) history.replaceState(null, "", location.pathname);
  showScreen(playing);
}

function showTheme() {
  for (const screen of [home, board]) screen.toggleAttribute("gentle", gentle.checked);
  greeter.show({ errors: 0, maxErrors: 6 }, false);
  greeter.say(t("gallows.greeting"));
}

const play = setUpMenu(start, async () => choices(await sitting.enter()));
for (const button of [find(home, "#play"), again]) {
  button.addEventListener("click", () => play().catch(complain));
}
find(actions, "#leave").addEventListener("click", () => showScreen(false));
board.addEventListener("guess", (event) => sitting.guesses?.add(/** @type {CustomEvent} */ (event).detail));
gentle.addEventListener("change", () => {
  remember("gentle", gentle.checked);
  showTheme();
});
addEventListener("popstate", followAddress);

gentle.checked = recall("gentle", false);
showTheme();
showRecord();
if (location.hash === gameHash) {
  home.hidden = true;
  followAddress();
}
