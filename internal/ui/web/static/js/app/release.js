// A release of the app is one file, its pack, which holds the engine, the screens' sources and the shell's own page.
// So no two releases can mix. The shell and the service worker both fetch and keep one with this.

/** @typedef {{file: string, size: number, sha256: string}} Release */
/**
 * @typedef {object} Contents
 * @property {Record<string, string>} sources
 * @property {string} worker the engine's script
 * @property {Release} workbooks the second program's own pack, which is fetched when it is first needed
 * @property {{hosted: string, file: string}} pages the shell's, each up to its ending
 */

/** A download that brings nothing for this long has broken. */
const stalledMs = 30_000;

/** The host does not have the release, or not whole: it may be in the middle of an update. */
export class Mismatch extends Error {}

/**
 * @param {Release} release
 * @param {Blob} pack
 */
export async function verify(release, pack) {
  const bytes = new Uint8Array(await pack.arrayBuffer());
  // Plain http has no digests, and keeps nothing either.
  const digest = await crypto.subtle?.digest("SHA-256", bytes);
  const same = !digest || btoa(String.fromCharCode(...new Uint8Array(digest))) === release.sha256;
  if (bytes.length !== release.size || !same) throw new Mismatch(`${release.file} is not whole`);
  return bytes;
}

/**
 * Resolves to a pack, yet to be verified.
 * @param {string} root
 * @param {Release} release
 * @param {(share: number) => void} [progress]
 */
export async function download(root, release, progress) {
  const patience = new AbortController();
  const giveUpLater = () => setTimeout(() => patience.abort(), stalledMs);
  let timer = giveUpLater();
  try {
    const response = await fetch(root + release.file, { cache: "no-cache", signal: patience.signal });
    if (!response.ok || !response.body) throw new Mismatch(`${release.file}: ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    for (let arrived = 0; ; ) {
      const { value } = await reader.read();
      if (!value) return new Blob(parts);
      parts.push(value);
      arrived += value.length;
      progress?.(arrived / release.size);
      clearTimeout(timer);
      timer = giveUpLater();
    }
  } finally {
    clearTimeout(timer);
  }
}

/**
 * An unpacked pack is a line of JSON, and then the WebAssembly.
 * @param {ArrayBuffer} unpacked
 */
export function contentsOf(unpacked) {
  const end = new Uint8Array(unpacked).indexOf(10);
  /** @type {Contents} */
  const contents = JSON.parse(new TextDecoder().decode(new Uint8Array(unpacked, 0, end)));
  return { ...contents, wasmAt: end + 1 };
}

/**
 * Returns a page's ending, as the builder writes it. A page cannot be in its pack with the pack's own digest.
 * @param {Release & {pack?: string}} release
 */
export const ending = (release) => `<script type="application/json" id="release">${JSON.stringify(release)}</script>\n`;

/** A release's place in the browser's caches, which all the paths of a host share. */
export class Shelf {
  #root;
  #release;
  #cacheName;

  /**
   * @param {string} root the app's address
   * @param {Release} release
   */
  constructor(root, release) {
    this.#root = root;
    this.#release = release;
    this.#cacheName = this.#prefix + release.file;
  }

  /** No address has a space, so this begins no name of a copy further down the path. */
  get #prefix() {
    return `suavez ${this.#root} `;
  }

  /** @param {string} name */
  async #get(name) {
    return caches.match(this.#root + name, { cacheName: this.#cacheName });
  }

  /** Resolves to the shell's page, if the whole release is kept. */
  page() {
    return this.#get("");
  }

  async take() {
    const [page, pack, unpacked] = await Promise.all([this.page(), this.#get("pack"), this.#get("unpacked")]);
    return page && pack && unpacked ? { pack: await pack.blob(), unpacked: await unpacked.arrayBuffer() } : undefined;
  }

  /**
   * @param {Blob} pack
   * @param {ArrayBuffer} unpacked
   */
  async keep(pack, unpacked) {
    const page = contentsOf(unpacked).pages.hosted + ending(this.#release);
    const cache = await caches.open(this.#cacheName);
    try {
      await cache.put(`${this.#root}pack`, new Response(pack));
      await cache.put(`${this.#root}unpacked`, new Response(unpacked));
      await cache.put(this.#root, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    } catch (error) {
      // Half a release would only take the room of her matches.
      await caches.delete(this.#cacheName);
      throw error;
    }
  }

  /**
   * Resolves to a pack that came later, and that goes when the release does.
   * @param {Release} release
   * @param {() => Promise<Blob>} fetchWhole
   */
  async extra({ file }, fetchWhole) {
    const kept = await this.#get(file).catch(() => undefined);
    if (kept) return kept.blob();
    const pack = await fetchWhole();
    const put = async () =>
      (await this.page()) && (await caches.open(this.#cacheName)).put(this.#root + file, new Response(pack));
    await put().catch(() => {});
    return pack;
  }

  /** Caches are listed as they were made, so a release that is on its way is spared. */
  async dropEarlier() {
    const ours = (await caches.keys()).filter((name) => name.startsWith(this.#prefix));
    await Promise.all(ours.slice(0, Math.max(0, ours.indexOf(this.#cacheName))).map((name) => caches.delete(name)));
  }
}
