// <room-run>: a championship between two games: how far it has come, where this device's people stand, and the
// countdown to the next.

import { find, make } from "../dom.js";
import { fill, say } from "../draw.js";
import { n, place, refusal, t } from "../texts.js";
import { gameNamed } from "./games.js";
import { sitting } from "./sitting.js";

/** @import { Cup, Lobby } from "../wire.js" */

const stepMs = 250;

class Run extends HTMLElement {
  #timer = 0;

  connectedCallback() {
    sitting.on("room", (room) => this.#show(room));
  }

  /** @param {Lobby} room */
  #show(room) {
    const run = room.championship;
    clearTimeout(this.#timer);
    this.hidden = !run || room.phase !== "finished";
    if (!run || this.hidden) return;
    const { games, stage, over, tieBreak, nextInMs } = run;
    const game = t(`common.game.${games[stage]}`);
    say(find(this, "h2"), over ? t("room.run.over") : t(tieBreak ? "room.run.tieBreak" : "room.run.next", { game }));
    fill(find(this, ".legs"), legs(run));
    const standings = (room.public ? sitting.own : []).map(({ name, runPlace = 0, runScore = 0 }) =>
      make("p", "", t("room.run.standing", { name, place: place(runPlace), points: n("common.points", runScore) })),
    );
    fill(find(this, ".ours"), standings);
    say(find(this, ".obstacle"), room.obstacle && !over ? refusal(room.obstacle) : "");
    find(this, ".go").hidden = Boolean(over) || !room.you.host;
    find(this, ".countdown").hidden = !nextInMs;
    if (nextInMs) this.#count(performance.now() + nextInMs);
  }

  /** @param {number} end */
  #count(end) {
    const seconds = Math.max(0, Math.ceil((end - performance.now()) / 1000));
    const countdown = find(this, ".countdown");
    say(countdown, String(seconds));
    countdown.setAttribute("aria-label", n("room.secondsLeft", seconds));
    if (seconds) this.#timer = setTimeout(() => this.#count(end), stepMs);
  }
}

/** @param {Cup} run */
function legs({ games, stage }) {
  return games.map((game, at) => {
    const picture = Object.assign(make("img", ""), { src: gameNamed(game).picture, alt: t(`common.game.${game}`) });
    const leg = make("li", at < stage ? "played" : "", picture);
    if (at === stage) leg.setAttribute("aria-current", "step");
    return leg;
  });
}

customElements.define("room-run", Run);
