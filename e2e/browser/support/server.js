import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binary } from "./build.js";

const ownerLink = /(http:\/\/\S+(?:owner|dono)\S+)\s/;

/** The real program, serving on loopback from a data folder of its own. */
export class Server {
  dataDir = mkdtempSync(join(tmpdir(), "suavez-"));
  /** The site's origin, with no slash at the end. */
  url = "";
  /** The link that makes a browser the owner's. */
  ownerUrl = "";
  #args;
  #binary;
  #process;

  /** @param {string[]} args more flags for `suavez serve` */
  constructor(args = [], program = binary) {
    this.#binary = program;
    this.#args = args;
  }

  /** Starts on a free port, and on the same one ever after. */
  async start() {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const child = spawn(this.#binary, ["serve", "--addr", address, "--data-dir", this.dataDir, ...this.#args]);
    this.#process = child;
    this.ownerUrl = await new Promise((resolve, reject) => {
      let printed = "";
      const read = (chunk) => {
        printed += chunk;
        const found = ownerLink.exec(printed);
        if (found) resolve(found[1]);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject);
      child.on("exit", (status) => reject(new Error(`suavez serve ended with ${status}:\n${printed}`)));
    });
    this.url = new URL(this.ownerUrl).origin;
  }

  /** Ends the program with no warning, as a power cut would. */
  async kill() {
    const child = this.#process;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async restart() {
    await this.kill();
    await this.start();
  }

  /** Runs another command on the same data, and returns what it prints. */
  run(...args) {
    return execFileSync(this.#binary, [...args, "--data-dir", this.dataDir], { encoding: "utf8" });
  }

  async dispose() {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
