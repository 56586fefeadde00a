// <list-grid>: a table of cells to edit in place. Only the rows in view exist, so its size costs nothing.

import { make } from "../dom.js";
import { t } from "../texts.js";
import { assign, changeRow, isEmpty, write } from "./tables.js";

/**
 * @import { Table } from "./tables.js"
 * @typedef {{row: number, column: number, text: string}} Remark
 */

/** Rows drawn past each edge of the view. */
const spare = 6;
const mostColumns = 100;

/**
 * @template {HTMLElement} Made
 * @param {Made} element
 * @param {Record<string, string | number>} attributes
 */
function marked(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * A select under a face that can wrap and be styled, so that a phone opens its own picker.
 * @param {string} face
 * @param {string} label
 * @param {string[]} values
 * @param {string} value
 * @param {(value: string) => string} name
 */
function picker(face, label, values, value, name) {
  const all = values.includes(value) ? values : [...values, value];
  const select = marked(make("select", "", ...all.map((one) => new Option(name(one), one))), { "aria-label": label });
  select.value = value;
  return [select, marked(make("span", "face", face), { "aria-hidden": "true" })];
}

const roleName = (/** @type {string} */ role) => t(`words.role.${role}`);

export class ListGrid extends HTMLElement {
  /** @type {Table} */
  #table = { roles: [], rows: [] };
  /** @type {number[]} those on show: an unused one with nothing in it is not */
  #columns = [];
  /** @type {Map<number, HTMLElement>} */
  #drawn = new Map();
  /** @type {Map<number, Remark[]>} */
  #remarks = new Map();
  /** The row that Tab goes through. */
  #current = 0;
  #head = marked(make("div", "line head"), { role: "row", "aria-rowindex": 1 });
  #body = marked(make("div", "lines"), { role: "rowgroup" });

  /** The roles and the kinds of row to choose from. */
  roles = ["word"];
  kinds = [""];
  /** @type {(table: Table, typing?: string) => void} `typing` names the cell while its text grows */
  onchanged = () => {};
  /** @type {(text: string) => void} */
  onpasted = () => {};

  connectedCallback() {
    marked(this, { role: "grid" }).replaceChildren(this.#head, this.#body);
    this.addEventListener("scroll", () => this.#draw(), { passive: true });
    this.addEventListener("input", (event) => this.#input(event));
    this.addEventListener("keydown", (event) => this.#key(event));
    this.addEventListener("focusin", ({ target }) => this.#makeCurrent(this.#placeOf(target).row));
    this.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#delete(this.#placeOf(target).row);
    });
    this.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!/[\t\n]/.test(text.trim())) return;
      event.preventDefault();
      this.onpasted(text);
    });
    new ResizeObserver(() => this.#draw()).observe(this);
  }

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    const filled = new Set();
    for (const { cells } of table.rows) for (const [i, cell] of cells.entries()) if (cell) filled.add(i);
    this.#columns = [...table.roles.keys()]
      .filter((i) => filled.has(i) || table.roles[i] !== "unused")
      .slice(0, mostColumns);
    this.#current = Math.max(0, Math.min(this.#current, table.rows.length - 1));
    marked(this, { "aria-label": t("editor.table"), "aria-rowcount": table.rows.length + 1 });
    this.style.setProperty(
      "--columns",
      this.#columns.map((i) => `minmax(var(--cell), var(--share-${table.roles[i]}, 1fr))`).join(" "),
    );
    this.style.setProperty("--across", String(this.#columns.length));
    this.style.setProperty("--down", String(table.rows.length));
    this.style.setProperty("--digits", String(String(table.rows.length).length));
    const titles = this.#columns.map((i) => {
      const role = table.roles[i];
      const title = make(
        "div",
        `title-cell ${role}`,
        ...picker(roleName(role), t("editor.role", { n: i + 1 }), this.roles, role, roleName),
      );
      return marked(title, { role: "columnheader", "data-column": i });
    });
    this.#head.replaceChildren(make("div", "corner"), ...titles);
    this.#body.replaceChildren();
    this.#drawn.clear();
    this.#draw();
  }

  /** @param {Remark[]} remarks */
  mark(remarks) {
    this.#remarks.clear();
    for (const remark of remarks) this.#remarks.set(remark.row, [...(this.#remarks.get(remark.row) ?? []), remark]);
    for (const [at, line] of this.#drawn) this.#markLine(line, at);
  }

  /**
   * @param {number} row
   * @param {number} [column] the first of words, if none is given
   */
  focusCell(row, column = -1) {
    const at = Math.max(0, Math.min(row, this.#table.rows.length - 1));
    const height = this.#rowHeight();
    const inView = this.clientHeight - this.#head.offsetHeight;
    this.scrollTop = Math.min(at * height, Math.max(this.scrollTop, (at + 1) * height - inView));
    this.#makeCurrent(at);
    this.#draw();
    const wanted = column < 0 ? this.#table.roles.indexOf("word") : column;
    const line = this.#drawn.get(at);
    const input = line?.querySelector(`[data-column="${wanted}"] input`) ?? line?.querySelector("input");
    if (input instanceof HTMLInputElement) input.focus();
  }

  /** Goes to an empty row at the end, which it adds if there is none. */
  addRow() {
    const { rows } = this.#table;
    if (!rows.length || !isEmpty(rows[rows.length - 1]))
      this.#change({ ...this.#table, rows: [...rows, { cells: [] }] });
    this.focusCell(Infinity);
  }

  /** @param {Table} table */
  #change(table) {
    this.show(table);
    this.onchanged(table);
  }

  #rowHeight() {
    return this.#body.getBoundingClientRect().height / this.#table.rows.length || 44;
  }

  #draw() {
    const [height, count] = [this.#rowHeight(), this.#table.rows.length];
    const first = Math.max(0, Math.floor(this.scrollTop / height) - spare);
    const last = Math.min(count - 1, Math.ceil((this.scrollTop + this.clientHeight) / height) + spare);
    const wanted = new Set(Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i));
    if (count) wanted.add(this.#current);
    for (const [at, line] of this.#drawn) {
      if (wanted.has(at)) continue;
      line.remove();
      this.#drawn.delete(at);
    }
    /** @type {HTMLElement | null} */
    let below = null;
    for (const at of [...wanted].sort((a, b) => b - a)) {
      /** @type {HTMLElement} */
      const line = this.#drawn.get(at) ?? this.#body.insertBefore(this.#line(at), below);
      this.#drawn.set(at, line);
      below = line;
    }
  }

  /** @param {number} at */
  #line(at) {
    const { kind = "", cells } = this.#table.rows[at];
    const n = at + 1;
    const kindName = (/** @type {string} */ one) => t(`words.kind.${one || "words"}`);
    const number = make(
      "div",
      "number-cell",
      ...picker(String(n), t("editor.kind", { n }), this.kinds, kind, kindName),
    );
    const inputs = this.#columns.map((i) => {
      const role = this.#table.roles[i];
      const label = t("editor.cell", { role: roleName(role), n });
      const input = marked(make("input", ""), {
        "aria-label": label,
        autocomplete: "off",
        autocapitalize: "none",
        enterkeyhint: "next",
      });
      input.value = cells[i] ?? "";
      return marked(make("div", `cell ${role}`, input), { role: "gridcell", "data-column": i });
    });
    const remove = marked(make("button", "quiet", "×"), { type: "button", "aria-label": t("editor.delete", { n }) });
    const line = make("div", `line ${kind ? `kind-${kind}` : ""}`, marked(number, { role: "rowheader" }), ...inputs);
    line.append(marked(make("div", "end-cell", remove), { role: "gridcell" }));
    marked(line, { role: "row", "aria-rowindex": n + 1, "data-row": at }).style.setProperty("--at", String(at));
    this.#markLine(line, at);
    return line;
  }

  /**
   * @param {HTMLElement} line
   * @param {number} at
   */
  #markLine(line, at) {
    const remarks = this.#remarks.get(at) ?? [];
    line.classList.toggle("remarked", remarks.length > 0);
    for (const control of line.querySelectorAll("input, select, button"))
      control.setAttribute("tabindex", at === this.#current ? "0" : "-1");
    for (const input of line.querySelectorAll("input")) {
      const column = Number(input.parentElement?.dataset.column);
      input.title = remarks
        .flatMap((remark) => (remark.column < 0 || remark.column === column ? [remark.text] : []))
        .join(" ");
    }
  }

  /** @param {number} row */
  #makeCurrent(row) {
    const before = this.#current;
    if (row >= 0) this.#current = row;
    for (const at of [before, this.#current]) {
      const line = this.#drawn.get(at);
      if (line) this.#markLine(line, at);
    }
  }

  /** Its row is -1 among the roles, and its column -1 outside the cells. @param {EventTarget | null} target */
  #placeOf(target) {
    const read = (/** @type {string} */ name) =>
      Number((target instanceof Element && target.closest(`[${name}]`)?.getAttribute(name)) || -1);
    return { row: read("data-row"), column: read("data-column") };
  }

  /** @param {Event} event */
  #input({ target }) {
    const { row, column } = this.#placeOf(target);
    if (target instanceof HTMLInputElement) {
      this.#table = write(this.#table, row, column, target.value);
      this.onchanged(this.#table, `${row} ${column}`);
    } else if (target instanceof HTMLSelectElement) {
      this.#change(
        row < 0 ? assign(this.#table, column, target.value) : changeRow(this.#table, row, { kind: target.value }),
      );
      const again = row < 0 ? this.#head.querySelector(`[data-column="${column}"]`) : this.#drawn.get(row);
      again?.querySelector("select")?.focus();
    }
  }

  /** @param {number} row */
  #delete(row) {
    const rows = this.#table.rows.filter((_, at) => at !== row);
    this.#remarks.clear();
    this.#current = row;
    this.#change({ ...this.#table, rows: rows.length ? rows : [{ cells: [] }] });
    this.#drawn.get(this.#current)?.querySelector("button")?.focus();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { target, key } = event;
    if (!(target instanceof HTMLInputElement) || event.isComposing || event.altKey) return;
    const { row, column } = this.#placeOf(target);
    const page = Math.max(1, Math.floor(this.clientHeight / this.#rowHeight()) - 1);
    const far = event.ctrlKey || event.metaKey ? Infinity : 0;
    const down = {
      ArrowUp: -1,
      ArrowDown: 1,
      Enter: event.shiftKey ? -1 : 1,
      PageUp: -page,
      PageDown: page,
      Home: -far,
      End: far,
    }[key];
    const isAt = (/** @type {number} */ caret) =>
      !event.shiftKey && target.selectionStart === caret && target.selectionEnd === caret;
    const across = Number(key === "ArrowRight" && isAt(target.value.length)) - Number(key === "ArrowLeft" && isAt(0));
    if (key === "Enter" && down === 1 && row === this.#table.rows.length - 1) this.addRow();
    else if (down) this.focusCell(row + down, column);
    else if (across) this.focusCell(row, this.#columns[this.#columns.indexOf(column) + across] ?? column);
    else return;
    event.preventDefault();
  }
}

customElements.define("list-grid", ListGrid);
