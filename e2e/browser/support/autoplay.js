// A player who sits inside her phone's page, and knows only what is on its screen. Twelve who each went through the
// driver would be too slow for a busy machine.

/**
 * Runs in the page, and again after a reload. What she has seen is in localStorage, under "seen". While "hold" is
 * set there, she makes no more than one guess at her number.
 */
export function autoplay({ name, words, sheet }) {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.getClientRects().length);
  const one = (selector) => all(selector)[0];
  const text = (selector) => one(selector)?.textContent ?? "";
  const seen = JSON.parse(localStorage.seen ?? '{"seated":{},"scores":[]}');

  function send(answer) {
    const input = one("answer-box:not(.early) input");
    if (!input) return false;
    input.value = answer;
    input.form.requestSubmit();
    return true;
  }

  /** Each makes her move if she has one, and returns whether she is in the match. */
  const games = {
    categorias() {
      send(words.find((word) => !text("room-match").includes(word)) ?? "");
      return text(".prompt .team-tag").includes("você");
    },
    adivinhacao() {
      const [low, high = low] = text(".bounds").match(/\d+/g)?.map(Number) ?? [];
      const held = localStorage.hold && high - low < 99;
      return Boolean(low) && !held && send((low + high) >> 1);
    },
    forca() {
      const keys = all("forca-board button").filter((key) => !key.matches(":disabled, [aria-disabled=true]"));
      if (text(".cue")) keys.find((key) => /^[A-Z]$/.test(key.textContent))?.click();
      return text(".prompt .team-tag").includes("você");
    },
    adedonha() {
      one("adedonha-table .onward")?.click();
      const lines = all("adedonha-sheet input");
      for (const [at, line] of lines.entries()) {
        if (line.value || !sheet[at]) continue;
        line.value = sheet[at];
        line.dispatchEvent(new InputEvent("input", { bubbles: true }));
      }
      all("adedonha-table button")
        .find((button) => button.textContent.startsWith("Entregar"))
        ?.click();
      return lines.length > 0;
    },
  };

  function readScore() {
    const row = all(".standings li").find((item) => item.querySelector("b").textContent === name);
    const [, total, gained = 0] = /(\d+) pontos?(?: \+(\d+))?/.exec(row.textContent);
    seen.scores[all("room-run .played").length - 1] = { total: Number(total), gained: Number(gained) };
  }

  setInterval(() => {
    const game = one("room-match")?.dataset.game;
    if (!game || text(".link-state")) return;
    if (one("room-run") && one("room-results")) readScore();
    else if (games[game]()) seen.seated[game] = true;
    seen.watched ||= text("room-match").includes("na plateia");
    localStorage.seen = JSON.stringify(seen);
  }, 400);
}
