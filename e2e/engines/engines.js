// Starts WebKit or Firefox under its WebDriver, with a home folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Session } from "./webdriver.js";

const engines = {
  webkit: {
    command: (port) => ["xvfb-run", "-a", "-s", "-screen 0 2200x800x24", "WebKitWebDriver", `--port=${port}`],
    // There is no graphics card, and no screen reader.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_DISABLE_DMABUF_RENDERER: "1", NO_AT_BRIDGE: "1" },
    capabilities: {},
  },
  firefox: {
    command: (port) => ["geckodriver", `--port=${port}`],
    capabilities: { "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] } },
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves to a session, and to what ends it with all its processes. */
export async function launch(name) {
  const { command, env, capabilities } = engines[name];
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), `suavez-${name}-`));
  const [program, ...args] = command(port);
  const driver = spawn(program, args, {
    env: { ...process.env, ...env, HOME: home, TMPDIR: home },
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  await once(driver, "spawn");
  let printed = "";
  driver.stderr.on("data", (chunk) => (printed += chunk));
  const exited = once(driver, "exit");
  const end = async () => {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await exited;
    driver.stderr.destroy();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => end().finally(() => process.exit(1)));
  try {
    const session = await Session.open(`http://127.0.0.1:${port}`, capabilities);
    return { session, quit: () => session.close().finally(end) };
  } catch (cause) {
    await end();
    throw new Error(`${name} did not start: ${cause.message}\n${printed}`, { cause });
  }
}
