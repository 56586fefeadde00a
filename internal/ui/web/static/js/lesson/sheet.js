// The desk at which a pupil fills in a sheet of Stop, and sees it marked.

import { make, verbatim } from "../dom.js";
import { play } from "../sound.js";
import { list, n, t } from "../texts.js";
import { confirmEnd, plainField } from "./desk.js";

/** @import { AdedonhaColumn, Drafted, SheetAnswer, SheetView } from "../wire.js" */
/** @import { Desk, Place } from "./desk.js" */

const draftMs = 400;

/** @type {Record<string, string>} */
const signs = { right: "✓", doubtful: "?", misspelt: "!", letter: "!", blank: "–" };

/** @param {AdedonhaColumn} column */
const titleOf = ({ key, title }) => (key ? t(key) : title);

/**
 * @param {SheetAnswer} answer
 * @param {AdedonhaColumn} column
 * @param {string} letter
 */
function marked({ wrote = "", verdict, word = "", examples }, column, letter) {
  const notes = [t(`exercise.verdict.${verdict}`, { letter, word })];
  if (examples?.length) notes.push(t("exercise.examples", { words: list(examples) }));
  const sign = make("span", "sign", signs[verdict]);
  sign.setAttribute("aria-hidden", "true");
  const shown = verbatim(make("b", "", verdict === "right" ? word : wrote));
  return make("li", verdict, sign, make("small", "", titleOf(column)), shown, make("span", "note", notes.join(" ")));
}

/**
 * @param {Place} place
 * @returns {Desk}
 */
export function sheetDesk({ connection, say }) {
  const letter = verbatim(make("b", "drawn"));
  const form = make("form", "stack");
  const element = make("div", "sheet", letter, form);
  /** @type {HTMLInputElement[]} */
  let fields = [];
  let [timer, prompt] = [0, 0];

  /** @param {string} kind */
  function send(kind) {
    clearTimeout(timer);
    timer = 0;
    if (!form.isConnected) return true;
    const written = Object.fromEntries(fields.map(({ value }, at) => [at, value]));
    return connection.send({ type: "move", move: { seat: 0, prompt, kind, fields: written } });
  }

  const hand = () => send("sheet") || say({ text: t("refusal.reconnecting"), mood: "doubt" });

  form.addEventListener("input", () => {
    timer ||= setTimeout(() => send("draft"), draftMs);
  });
  // She may be about to hand the computer on.
  form.addEventListener("focusout", () => timer && send("draft"));
  // What she typed while the server was away.
  connection.on("status", (status) => status === "open" && send("draft"));
  form.addEventListener("keydown", (event) => {
    const at = fields.indexOf(/** @type {HTMLInputElement} */ (event.target));
    if (event.key !== "Enter" || at < 0 || !fields[at + 1]) return;
    event.preventDefault();
    fields[at + 1].focus();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const blanks = fields.filter(({ value }) => !value.trim()).length;
    if (blanks) confirmEnd(element, n("exercise.blanksLeft", blanks), hand);
    else hand();
  });

  /** @type {Desk["show"]} */
  function show(match, opening) {
    const view = /** @type {SheetView} */ (match.view);
    letter.textContent = view.letter;
    if (view.answers && element.contains(form)) {
      const rows = view.answers.map((answer, at) => marked(answer, view.columns[at], view.letter));
      form.replaceWith(make("ol", "marked", ...rows));
      const won = Boolean(match.result?.winners.length);
      say({ text: t(won ? "exercise.sheetFull" : "exercise.sheetIn"), mood: won ? "won" : "right" });
      if (!opening) play(won ? "win" : "right");
    }
    if (view.answers || !opening) return;
    prompt = match.waits?.[0].prompt ?? 0;
    const draft = /** @type {Drafted | undefined} */ (match.private)?.draft ?? {};
    fields = view.columns.map((_, at) =>
      plainField({ value: draft[at] ?? "", placeholder: `${view.letter}…`, enterKeyHint: "next" }),
    );
    const labels = fields.map((field, at) => make("label", "field", make("b", "", titleOf(view.columns[at])), field));
    form.replaceChildren(make("div", "columns", ...labels), make("button", "go big", t("exercise.hand")));
    say({ text: t("exercise.fillIn", { letter: view.letter }), heard: view.columns.map(titleOf).join(", ") });
    fields.find(({ value }) => !value)?.focus({ preventScroll: true });
  }

  return { element, show };
}
