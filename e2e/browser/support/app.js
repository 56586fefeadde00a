// The app that needs no server: a static host for it, and the fixtures of its tests.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { appFolder } from "./build.js";

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** The address of the built suavez.html. */
export const oneFile = pathToFileURL(join(appFolder, "suavez.html")).href;

/** Returns the built files by name. */
export const built = () => new Map(readdirSync(appFolder).map((name) => [name, readFileSync(join(appFolder, name))]));

/** A plain file host on loopback, with no rule or header for the app's sake. */
export class Host {
  /** The files under each path. */
  folders = new Map([["/escola/jogos/", built()]]);
  /** The app's address, with a slash at the end. */
  url = "";
  /** Each answer so far: its path, and its bytes as they were sent. */
  sent = [];
  /** May take over a request, by resolving to true, or hold it up. */
  intercept = async (_name, _response, _file) => false;
  #server = createServer((request, response) => this.#answer(request, response));

  /** Starts on a free port, and on the same one ever after. */
  async start() {
    await once(this.#server.listen(this.url ? Number(new URL(this.url).port) : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}/escola/jogos/`;
  }

  async stop() {
    if (!this.#server.listening) return;
    const closed = once(this.#server.close(), "close");
    this.#server.closeAllConnections();
    await closed;
  }

  async #answer(request, response) {
    const [, folder, last] = /^(.*\/)(.*)$/.exec(new URL(request.url, this.url).pathname);
    const name = last || "index.html";
    const file = this.folders.get(folder)?.get(name);
    if (await this.intercept(name, response, file)) return;
    if (!file) return void response.writeHead(404).end();
    const type = types[extname(name)] ?? "application/octet-stream";
    const body = type.startsWith("text/") ? gzipSync(file) : file;
    this.sent.push({ path: folder + name, bytes: body.length });
    response.writeHead(200, { "Content-Type": type, ...(body !== file && { "Content-Encoding": "gzip" }) }).end(body);
  }
}

/** Returns where a page of the app shows the site's screens. It takes locators, as a page does. */
export const screenOf = (page) => page.frameLocator("#screen");

/** Resolves to the frame of the screen that is showing, in which a script can be run. */
export const frameOf = async (page) => (await page.waitForSelector("#screen")).contentFrame();

/** Resolves once the app says that it opens with no network. */
export const keptOffline = (page) => screenOf(page).getByText("Tudo pronto").waitFor({ timeout: 60_000 });

/** Resolves to the name of the pack that a page runs. */
export const releaseOf = async (page) => JSON.parse(await page.locator("#release").textContent()).file;

/** Returns another release of the built files: its pack ends with a byte that nothing reads. */
export function nextRelease(files) {
  const was = /\{"file":.*?\}/.exec(files.get("sw.js"))[0];
  const pack = Buffer.concat([files.get(JSON.parse(was).file), Buffer.of(0)]);
  const sha256 = createHash("sha256").update(pack).digest("base64");
  const release = { file: "suavez-0000000000000002.bin", size: pack.length, sha256 };
  const next = new Map(files).set(release.file, pack);
  next.delete(JSON.parse(was).file);
  for (const name of ["index.html", "sw.js"])
    next.set(name, Buffer.from(String(files.get(name)).replace(was, JSON.stringify(release))));
  return { files: next, name: release.file };
}
