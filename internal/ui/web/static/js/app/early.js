// What the shell's page carries, so as to show the home page before anything else has arrived.

import { find } from "../dom.js";

/**
 * @type {{
 *   languages: Record<string, {home: string, texts: Record<string, string>}>,
 *   sources: Record<string, string>,
 *   unpacker: string,
 * }}
 */
export const early = JSON.parse(find(document, "#early").textContent ?? "");
