// A browser on a slower processor, for measurements. Chromium's own throttling leaves Workers alone, so this stops
// all its processes for most of every 20 ms. It needs Linux or macOS.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const periodMs = 20;
const profile = mkdtempSync(join(tmpdir(), "suavez-profile-"));
process.on("exit", () => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));

async function slow(group, slowdown, signal) {
  while (slowdown > 1 && !signal.aborted) {
    await pause(periodMs / slowdown);
    process.kill(group, "SIGSTOP");
    await pause(periodMs - periodMs / slowdown);
    process.kill(group, "SIGCONT");
  }
}

/** Starts the browser afresh, on the same profile, for one use of a page. */
export async function inBrowser(use) {
  const flags = ["--headless", "--no-sandbox", "--remote-debugging-port=0", `--user-data-dir=${profile}`];
  const program = launchOptions.executablePath ?? chromium.executablePath();
  const child = spawn(program, [...launchOptions.args, ...flags, "about:blank"], { detached: true });
  const exited = once(child, "exit");
  const endpoint = await new Promise((resolve) => {
    child.stderr.on("data", (printed) => /ws:\S+/.test(printed) && resolve(/ws:\S+/.exec(printed)[0]));
  });
  const browser = await chromium.connectOverCDP(endpoint);
  try {
    return await use(await browser.contexts()[0].newPage(), -child.pid);
  } finally {
    await (await browser.newBrowserCDPSession()).send("Browser.close");
    await exited;
  }
}

/** Is inBrowser, that many times slower. */
export const slowed = (slowdown, use) =>
  inBrowser(async (page, group) => {
    // The browser's own start is not the app's.
    await pause(2000);
    const done = new AbortController();
    const slowing = slow(group, slowdown, done.signal);
    try {
      return await use(page);
    } finally {
      done.abort();
      await slowing;
    }
  });
