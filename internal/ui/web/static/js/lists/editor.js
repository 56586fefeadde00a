// <list-editor>: turns what is pasted, uploaded or picked into a table, and shows what saving it would store.
// The server reads and checks; the form around it saves. Its markup is the template "list-editor".

import { Refused, request } from "../api.js";
import { find, make } from "../dom.js";
import { fill, onPress, say } from "../draw.js";
import { learn, n, t } from "../texts.js";
import "./grid.js";
import { kept } from "./shelf.js";
import { assign, blank, encode, fit, isHeaded, join, setHeaded } from "./tables.js";

/**
 * @import { ListGrid, Remark } from "./grid.js"
 * @import { Table } from "./tables.js"
 * @typedef {{name?: string, tables: Table[], notes?: string[], encodings?: string[]}} Opened
 * @typedef {{name: string, words: number, exists?: boolean}} Tally
 * @typedef {{lists: Tally[], remarks: (Remark & {table: number})[], remarked: number, refusal?: string}} Review
 */

const megabytes = 20;
const listedRemarks = 5;
const undoSteps = 50;

/** @param {number} count */
export const countWords = (count) =>
  n("editor.words", count, { count: count.toLocaleString(document.documentElement.lang) });

/** @param {Review} review */
export const total = ({ lists }) => lists.reduce((sum, list) => sum + list.words, 0);

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Refused) return error.message;
  throw error;
}

export class ListEditor extends HTMLElement {
  /** @type {Table[]} */
  tables = [];
  /** Whether the tables have changes that nothing has saved. */
  isChanged = false;
  #sheet = 0;
  /** @type {Table[][]} */
  #history = [];
  /** @type {string | undefined} the cell whose typing is one step to undo */
  #typing;
  /** @type {string[]} */
  #notes = [];
  /** @type {{file: File, onto: Table[], gave: Table[]} | undefined} to read again */
  #upload;
  /** @type {Promise<unknown>} reads happen in the order they were asked for */
  #reading = Promise.resolve();
  #timer = 0;
  /** @type {Review | undefined} */
  #review;
  /** @type {ListGrid} */
  #grid = find(this, "list-grid");
  /** @type {HTMLTextAreaElement} */
  #text = find(this, "textarea");
  /** @type {HTMLInputElement} */
  #file = find(this, "[type=file]");
  /** @type {HTMLSelectElement} */
  #ready = find(this, "#ready");
  /** @type {HTMLSelectElement} */
  #encoding = find(this, "#encoding");
  /** @type {Map<string, () => Promise<Opened>>} by an option's value */
  #sources = new Map();

  connectedCallback() {
    learn(JSON.parse(find(this, "script").textContent ?? "{}"));
    customElements.upgrade(this.#grid);
    const { into, plain, from } = this.dataset;
    this.#grid.roles = [
      "word",
      "hint",
      ...(plain === undefined ? ["name", "names"] : []),
      ...(into ? [] : ["category", "own"]),
      "unused",
    ];
    this.#grid.kinds = ["", "header", ...(into ? [] : ["section"]), "heading"];
    this.#grid.onchanged = (table, typing) => this.#commit(this.#with(table), typing);
    this.#grid.onpasted = (text) => this.#read({ text });
    for (const part of this.querySelectorAll("[data-scripted]")) part.removeAttribute("hidden");
    this.#listen();
    if (from) {
      this.#text.value = "";
      this.#add(() => request("GET", from)).then(() => this.settle());
    } else if (this.#text.value.trim()) this.#readText();
    // A room's editor waits in a closed dialog, and asks for nothing until it shows.
    new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && this.#offerSources()).observe(this);
  }

  #listen() {
    /** @type {Record<string, () => unknown>} */
    const actions = {
      read: () => (this.#text.value.trim() ? this.#readText() : this.#startBlank()),
      row: () => this.#grid.addRow(),
      column: () => {
        const table = this.tables[this.#sheet];
        const role = ["hint", "category", "name", "word"].find(
          (one) => this.#grid.roles.includes(one) && (/name|word/.test(one) || !table.roles.includes(one)),
        );
        this.#set(this.#with({ ...table, roles: [...table.roles, role ?? "word"] }));
        this.#grid.focusCell(0, table.roles.length);
      },
      swap: () =>
        this.#set(this.#with(assign(this.tables[this.#sheet], this.tables[this.#sheet].roles.indexOf("hint"), "word"))),
      clear: () => this.#set([blank()]),
      undo: () => {
        this.tables = this.#history.pop() ?? this.tables;
        this.#typing = undefined;
        this.#show();
      },
    };
    onPress(this, "[data-do]", (button) => actions[button.dataset.do ?? ""]());
    onPress(this, ".sheets button", ({ value }) => {
      this.#goTo(Number(value));
      find(this, `.sheets [value="${value}"]`).focus();
    });
    onPress(this, ".remarks button", ({ value }) => {
      const [table, row, column] = value.split(" ").map(Number);
      this.#goTo(table);
      this.#grid.focusCell(row, column);
    });
    find(this, ".headed").addEventListener("change", () => {
      const table = this.tables[this.#sheet];
      this.#set(this.#with(setHeaded(table, !isHeaded(table))));
    });
    this.#text.addEventListener("input", (event) => {
      this.#tellForm();
      // One pasted word is part of what she is typing.
      if (
        event instanceof InputEvent &&
        /^insertFrom(Paste|Drop)$/.test(event.inputType) &&
        /\n/.test(this.#text.value.trim())
      )
        this.#readText();
    });
    this.#file.addEventListener("change", () => {
      const [file] = this.#file.files ?? [];
      this.#encoding.value = "";
      if (file) this.#readFile(file);
    });
    this.#encoding.addEventListener("change", () => {
      if (!this.#upload) return;
      this.#set(this.#upload.onto);
      this.#readFile(this.#upload.file);
    });
    this.#ready.addEventListener("change", () => {
      const open = this.#sources.get(this.#ready.value);
      this.#ready.value = "";
      if (open) this.#add(open);
    });
    // A phone's cells are narrow, so the whole of a long one is shown under the table.
    for (const type of ["focusin", "input"])
      this.#grid.addEventListener(type, ({ target }) => {
        if (!(target instanceof HTMLInputElement)) return;
        const peek = find(this, ".peek");
        if (target.scrollWidth > target.clientWidth) peek.hidden = false;
        say(peek, target.value);
      });
    this.#name?.addEventListener("input", () => this.#checkSoon());
  }

  /** The form's field for the list's name, if it has one. */
  get #name() {
    const field = this.closest("form")?.elements.namedItem("name");
    return field instanceof HTMLInputElement ? field : undefined;
  }

  /** Whether all that was given is in the table. */
  get isSeen() {
    return this.tables.length > 0 && !this.#text.value.trim();
  }

  /**
   * Returns what saving would store, once it is on the screen and sound. If not, it shows the table or the fault.
   * @returns {Promise<Review | undefined>}
   */
  async review() {
    if (!this.isSeen) {
      await (this.#text.value.trim() ? this.#readText() : this.#reading);
      if (!this.tables.length && !find(this, ".fault").textContent) this.complain(t("editor.empty"), this.#text);
      return undefined;
    }
    await this.#reading;
    const review = await this.#check();
    if (!review) return undefined;
    if (review.refusal || !total(review)) this.complain(review.refusal ?? t("editor.noWord"));
    else if (review.lists.some((list) => !list.name)) this.complain(t("editor.nameIt"), this.#name);
    else return review;
    return undefined;
  }

  /** Returns the form's fields, with the table in place of what it was made from. */
  fields() {
    const fields = new FormData(this.closest("form") ?? undefined);
    for (const name of ["text", "file", "wordColumn"]) fields.delete(name);
    for (const [name, value] of Object.entries(this.#content())) fields.set(name, value);
    return fields;
  }

  /**
   * A file within the limit may make a table past it. While it is unchanged, the file goes instead.
   * @returns {Record<string, string | File>}
   */
  #content() {
    const table = encode(this.tables);
    const upload = this.#upload;
    if (upload?.gave !== this.tables || upload.onto.length || new Blob([table]).size < megabytes * 2 ** 20)
      return { table };
    return { file: upload.file, encoding: this.#encoding.value };
  }

  /**
   * @param {string} sentence
   * @param {HTMLElement} [field] the one to put right
   */
  complain(sentence, field) {
    const fault = find(this, ".fault");
    say(fault, sentence);
    if (sentence) fault.scrollIntoView({ block: "nearest" });
    field?.focus();
  }

  /** Takes the tables as saved. */
  settle() {
    this.isChanged = false;
    this.#history = [];
    find(this, "[data-do=undo]").toggleAttribute("disabled", true);
  }

  /** Starts afresh, with a list or with none. @param {Opened} [list] */
  reset(list) {
    [this.tables, this.#notes, this.#upload] = [list?.tables ?? [], [], undefined];
    if (this.#name) this.#name.value = list?.name ?? "";
    find(this, ".encoding").hidden = true;
    this.#show();
    this.settle();
  }

  async #offerSources() {
    /** @type {{group: string, name: string, words: number, path: string}[]} */
    const served = await request("GET", "/api/lists").catch(() => []);
    const all = [
      ...kept().map((list) => ({ ...list, group: t("editor.from.device"), open: async () => list })),
      ...served.map((list) => ({ ...list, open: () => request("GET", list.path) })),
    ];
    this.#sources = new Map(all.map(({ open }, at) => [String(at), open]));
    const groups = [...new Set(all.map(({ group }) => group))].map((label) => {
      const options = all.flatMap(({ group, name, words }, at) =>
        group === label ? [new Option(`${name} (${words})`, String(at))] : [],
      );
      return Object.assign(make("optgroup", "", ...options), { label });
    });
    this.#ready.replaceChildren(this.#ready.options[0], ...groups);
  }

  #startBlank() {
    if (!this.tables.length) this.#set([blank()]);
    this.#grid.addRow();
  }

  async #readText() {
    const text = this.#text.value;
    if ((await this.#read({ text })) && this.#text.value === text) this.#text.value = "";
    this.#tellForm();
  }

  /** @param {File} file */
  async #readFile(file) {
    const onto = this.tables;
    if (file.size > megabytes * 2 ** 20) this.complain(t("words.refusal.too-big", { megabytes }));
    else if (await this.#read({ file, encoding: this.#encoding.value }))
      this.#upload = { file, onto, gave: this.tables };
    this.#file.value = "";
  }

  /** @param {Record<string, string | File>} source */
  #read(source) {
    return this.#add(() => this.#ask("read", source));
  }

  /**
   * @param {string} what
   * @param {Record<string, string | File>} fields
   */
  #ask(what, fields) {
    const form = new FormData();
    for (const [name, value] of Object.entries({ name: this.#name?.value ?? "", ...fields })) form.set(name, value);
    return request("POST", `/api/lists/${what}?one=${encodeURIComponent(this.dataset.into ?? "")}`, form);
  }

  /** Resolves to whether the list came. @param {() => Promise<Opened>} open */
  #add(open) {
    const added = this.#reading.then(async () => {
      this.setAttribute("aria-busy", "true");
      try {
        this.#take(await open());
        return true;
      } catch (error) {
        this.complain(explain(error));
        return false;
      } finally {
        this.removeAttribute("aria-busy");
      }
    });
    this.#reading = added;
    return added;
  }

  /** @param {Opened} opened */
  #take({ name, tables, notes = [], encodings }) {
    const more = tables.map((table) => fit(table, this.#grid.roles));
    // The name of a lone sheet is one that she can change.
    const title = more.length === 1 ? more[0].category : "";
    if (this.#name && !this.#name.value && (name || title)) {
      this.#name.value = title || (name ?? "");
      if (title) more[0].category = undefined;
    }
    const before = this.tables;
    const joined = join(before, this.#sheet, more);
    if (joined.length > before.length) this.#sheet = joined.length - more.length;
    this.#notes = notes;
    if (encodings)
      this.#encoding.replaceChildren(this.#encoding.options[0], ...encodings.map((one) => new Option(one)));
    find(this, ".encoding").hidden = !encodings && !this.#encoding.value;
    this.#set(joined, 0);
    /** @type {HTMLDetailsElement} */ (find(this, ".sources")).open = false;
    this.#grid.scrollTop = joined === more ? 0 : this.#grid.scrollHeight;
    // The field that had the focus is gone. A cell would bring up a phone's keyboard.
    if (!before.length && this.dataset.from) return;
    find(this, ".tally").focus();
    this.#grid.scrollIntoView({ block: "nearest" });
  }

  /** Returns the tables with another in place of the one in view. @param {Table} table */
  #with(table) {
    return this.tables.map((other, at) => (at === this.#sheet ? table : other));
  }

  /**
   * @param {Table[]} tables
   * @param {number} [wait]
   */
  #set(tables, wait) {
    this.#commit(tables);
    this.#show(wait);
  }

  /**
   * Takes a change that the grid already shows.
   * @param {Table[]} tables
   * @param {string} [typing]
   */
  #commit(tables, typing) {
    if (!typing || typing !== this.#typing) this.#history = [...this.#history.slice(-undoSteps), this.tables];
    [this.tables, this.#typing, this.isChanged] = [tables, typing, true];
    this.#showTools();
    this.#checkSoon();
  }

  /** @param {number} sheet */
  #goTo(sheet) {
    if (sheet === this.#sheet) return;
    this.#sheet = sheet;
    this.#grid.scrollTop = 0;
    this.#show();
  }

  /** @param {number} [wait] */
  #show(wait) {
    const hasTable = this.tables.length > 0;
    this.#sheet = Math.max(0, Math.min(this.#sheet, this.tables.length - 1));
    find(this, ".draft").hidden = find(this, ".sources summary").hidden = !hasTable;
    if (!hasTable) find(this, ".sources").setAttribute("open", "");
    const tabs = this.tables.map(({ sheet, category }, at) => {
      const tab = make("button", "small", sheet || category || t("editor.sheet", { n: at + 1 }));
      tab.setAttribute("aria-pressed", String(at === this.#sheet));
      return Object.assign(tab, { type: "button", value: at });
    });
    find(this, ".sheets").hidden = tabs.length < 2;
    find(this, ".sheets").replaceChildren(...tabs);
    if (hasTable) this.#grid.show(this.tables[this.#sheet]);
    this.#grid.mark([]);
    this.#showTools();
    this.#checkSoon(wait);
  }

  #showTools() {
    const table = this.tables[this.#sheet] ?? blank();
    const has = (/** @type {string} */ role) => table.roles.filter((one) => one === role).length;
    find(this, "[data-do=swap]").hidden = has("word") !== 1 || !has("hint");
    find(this, "[data-do=undo]").toggleAttribute("disabled", this.#history.length === 0);
    /** @type {HTMLInputElement} */ (find(this, ".headed")).checked = isHeaded(table);
    this.complain("");
    this.#tellForm();
  }

  #tellForm() {
    this.dispatchEvent(new Event("edited", { bubbles: true }));
  }

  /** A long list waits for a longer pause in the typing. */
  #checkSoon(wait = 250 + (this.tables[this.#sheet]?.rows.length ?? 0) / 50) {
    clearTimeout(this.#timer);
    if (this.tables.length) this.#timer = window.setTimeout(() => this.#check(), wait);
  }

  async #check() {
    clearTimeout(this.#timer);
    const { tables } = this;
    try {
      this.#review = await this.#ask("check", this.#content());
    } catch (error) {
      this.complain(explain(error));
      return undefined;
    }
    if (tables !== this.tables || !this.#review) return undefined;
    this.#showReview(this.#review);
    return this.#review;
  }

  /** @param {Review} review */
  #showReview(review) {
    const [words, most] = [countWords(total(review)), Number(this.dataset.most) || Infinity];
    const names = review.lists.map(({ name }) => name).filter(Boolean);
    let tally = words;
    if (total(review) > most) tally = t("editor.tooMany", { words, most });
    else if (names.length > 3) tally = t("editor.inMany", { words, n: names.length });
    else if (names.length === review.lists.length && names.length && !this.dataset.into)
      tally = t("editor.in", { words, names: names.join(", ") });
    say(find(this, ".tally"), review.refusal ?? tally);
    find(this, ".tally").classList.toggle("over", total(review) > most || Boolean(review.refusal));
    this.#grid.mark(review.remarks.filter(({ table }) => table === this.#sheet));
    const lines = review.remarks.slice(0, listedRemarks).map(({ table, row, column, text }) => {
      const sheet = this.tables.length > 1 ? `${find(this, `.sheets [value="${table}"]`).textContent} · ` : "";
      const button = make("button", "quiet", sheet + t("editor.remark", { n: row + 1, text }));
      return make("li", "", Object.assign(button, { type: "button", value: `${table} ${row} ${column}` }));
    });
    const more = review.remarked > listedRemarks ? [n("editor.moreRemarks", review.remarked - listedRemarks)] : [];
    fill(find(this, ".remarks"), [...lines, ...[...more, ...this.#notes].map((note) => make("li", "help", note))]);
  }
}

customElements.define("list-editor", ListEditor);
