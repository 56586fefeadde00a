// What a screen may ask of the app around it.

/**
 * @typedef {object} App
 * @property {string} address the app's own, to be given to others, or "" in a file. A page's is that, "#" and its path
 * @property {(path?: string) => Promise<Blob>} copy makes a suavez.html that opens on a path
 * @property {(name: string, path?: string) => Promise<void>} saveCopy
 * @property {Promise<boolean>} offline whether it has come to open with no network
 * @property {Promise<() => Promise<unknown>>} installer resolves, if the browser offers to install it, to what asks her
 */

/** @type {App | undefined} undefined on the server */
export const app = Object(frameElement).surroundings?.app;
