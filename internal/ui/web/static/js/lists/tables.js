// The changes that can be made to a list's tables. Each returns new ones, so that undoing is keeping the old.

/**
 * @typedef {{line?: number, kind?: string, cells: string[]}} Row
 * @typedef {{sheet?: string, category?: string, roles: string[], rows: Row[]}} Table
 */

/** The roles that a word has just one of. */
const single = ["word", "hint", "category"];

/** @returns {Table} */
export const blank = () => ({ roles: ["word", "hint"], rows: [{ cells: [] }] });

/**
 * Gives a column a role. If it is a single one that just one other column had, the two trade places.
 * @param {Table} table
 * @param {number} column
 * @param {string} role
 * @returns {Table}
 */
export function assign(table, column, role) {
  const roles = [...table.roles];
  const other = roles.indexOf(role);
  if (single.includes(role) && other >= 0 && other === roles.lastIndexOf(role)) roles[other] = roles[column];
  roles[column] = role;
  return role === "own" && !isHeaded(table) ? setHeaded({ ...table, roles }, true) : { ...table, roles };
}

/**
 * @param {Table} table
 * @param {number} at
 * @param {Partial<Row>} change
 * @returns {Table}
 */
export function changeRow(table, at, change) {
  return { ...table, rows: table.rows.map((row, i) => (i === at ? { ...row, ...change } : row)) };
}

/**
 * @param {Table} table
 * @param {number} at
 * @param {number} column
 * @param {string} text
 */
export function write(table, at, column, text) {
  const { cells } = table.rows[at];
  const length = Math.max(cells.length, column + 1);
  return changeRow(table, at, { cells: Array.from({ length }, (_, i) => (i === column ? text : (cells[i] ?? ""))) });
}

/** @param {Table} table */
export const isHeaded = (table) => table.rows.some((row) => row.kind === "header");

/**
 * Makes the first row of words the header, or the header a row of words.
 * @param {Table} table
 * @param {boolean} headed
 */
export function setHeaded(table, headed) {
  const at = table.rows.findIndex((row) => (headed ? !row.kind : row.kind === "header"));
  return changeRow(table, at, { kind: headed ? "header" : "" });
}

/** @param {Row} row */
export const isEmpty = (row) => row.cells.every((cell) => !cell);

/**
 * Fits a table that was just read to the roles on offer, and gives its words somewhere for a hint.
 * @param {Table} table
 * @param {string[]} offered
 * @returns {Table}
 */
export function fit(table, offered) {
  const instead = (/** @type {string} */ role) => (role === "own" ? "word" : "unused");
  const isKept = (/** @type {string} */ role) =>
    offered.includes(role) || (offered.includes("name") && /^(rank|unfit)$/.test(role));
  const roles = table.roles.map((role) => (isKept(role) ? role : instead(role)));
  if (!roles.includes("hint") && roles.filter((role) => role === "word").length === 1) roles.push("hint");
  const leaves = !offered.includes("category");
  const rows = table.rows.map((row) => (leaves && row.kind === "section" ? { ...row, kind: "heading" } : row));
  return { ...table, roles, rows: rows.length ? rows : blank().rows };
}

/**
 * Puts more words under those that there are, column by role, or else beside them as a part of their own.
 * @param {Table[]} tables
 * @param {number} at the one in view
 * @param {Table[]} more
 * @returns {Table[]}
 */
export function join(tables, at, more) {
  if (tables.every((table) => table.rows.every(isEmpty))) return more;
  const [table, [extra]] = [tables[at], more];
  if (more.length > 1 || extra.category || [...table.roles, ...extra.roles].includes("own"))
    return [...tables, ...more];
  const roles = [...table.roles];
  /** @type {Set<number>} */
  const taken = new Set();
  const places = extra.roles.map((role) => {
    const found = roles.findIndex((other, i) => other === role && !taken.has(i));
    const place = found < 0 ? roles.push(role) - 1 : found;
    taken.add(place);
    return place;
  });
  const rows = extra.rows.map(({ kind, cells }) => {
    const moved = roles.map(() => "");
    for (const [i, cell] of cells.entries()) moved[places[i]] = cell;
    return { kind: kind === "header" ? "heading" : kind, cells: moved };
  });
  const joined = { ...table, roles, rows: [...table.rows.filter((row) => !isEmpty(row)), ...rows] };
  return tables.map((other) => (other === table ? joined : other));
}

/**
 * Writes tables for the server, whose report then numbers the rows as the screen does.
 * @param {Table[]} tables
 */
export function encode(tables) {
  const numbered = (/** @type {Row} */ row, /** @type {number} */ at) => ({ ...row, line: at + 1 });
  return JSON.stringify({ tables: tables.map((table) => ({ ...table, rows: table.rows.map(numbered) })) });
}
