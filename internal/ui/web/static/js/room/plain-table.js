// <plain-table>: the table of a game that has none of its own. It shows the game's summary, and asks its forms.

import { make } from "../dom.js";
import { fill } from "../draw.js";
import { t } from "../texts.js";
import { formOf, isTyped } from "./games.js";
import { benchSeat } from "./seats.js";
import { sitting } from "./sitting.js";

/** @import { Update } from "../wire.js" */
/** @import { Prompt } from "./tables.js" */

class PlainTable extends HTMLElement {
  #summary = make("div", "card summary");
  #bench = make("ol", "bench");

  connectedCallback() {
    this.#bench.setAttribute("aria-label", t("screen.players"));
    this.append(this.#summary, this.#bench);
  }

  /**
   * @param {Update} match
   * @returns {Prompt}
   */
  show(match) {
    const { summary = [], players, outcomes } = match;
    const waits = match.waits?.filter(({ seat }) => seat >= 0) ?? [];
    const sentences = summary.map((text) => make("p", "", sitting.word(text)));
    fill(this.#summary, sentences);
    this.#summary.hidden = summary.length === 0;
    // A crowd's device is sent only its own waits.
    const awaited = players.map(({ waiting }, seat) => waiting || waits.some((wait) => wait.seat === seat));
    const seats = players.map((player, seat) =>
      benchSeat(player, seat, awaited[seat], sitting.word(outcomes?.[seat]?.text, seat)),
    );
    fill(this.#bench, seats);

    const { wait } = sitting;
    const asked = wait ?? waits[0];
    const form = formOf(match, asked);
    const question = sitting.word(form?.prompt, asked?.seat);
    const named = (asked && awaited.filter(Boolean).length === 1) || (wait && sitting.seats.length > 1);
    return {
      topic: (wait && question) || t(`common.game.${match.game}`),
      whose: named ? sitting.turnOf(asked.seat) : wait || !asked ? "" : t("screen.waitOthers"),
      field: sitting.seats.length && isTyped(form) ? { label: question, numeric: form?.numeric } : undefined,
    };
  }
}

customElements.define("plain-table", PlainTable);
