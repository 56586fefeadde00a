// The page on which a copy of suavez.html opens.

const slot = /(<meta name="suavez-opening" content=")[^"]*/;

/**
 * Returns the text of suavez.html, made to open on a path of the app, or undefined if it is some other text.
 * @param {string} text
 * @param {string} path
 */
export function opening(text, path) {
  const escaped = path.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return slot.test(text) ? text.replace(slot, (_, start) => start + escaped) : undefined;
}
