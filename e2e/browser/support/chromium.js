import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const installed = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
  .find(existsSync);

/** Chromium from $CHROMIUM or PATH, or else Playwright's own, kept from calling home. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || installed,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
