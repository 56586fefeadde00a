import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const root = new URL("../../../", import.meta.url);

export const binary = fileURLToPath(new URL(`.cache/suavez${process.platform === "win32" ? ".exe" : ""}`, root));

export const withToyGame = binary.replace(/suavez(\.exe)?$/, "toy$1");

export const terminalDriver = fileURLToPath(new URL(".cache/terminal", root));

export const appFolder = fileURLToPath(new URL(".cache/app", root));

/** Builds the app that needs no server. With QUICK set that takes less time, and it is larger. */
export function buildApp(quick = process.env.QUICK) {
  const flags = quick ? ["-quick"] : [];
  execFileSync("go", ["run", "./scripts/buildapp", ...flags, appFolder], { cwd: root, stdio: "inherit" });
}

/** Builds the program that every test runs, the same with one more game, and the terminal that one test plays at. */
export default function build() {
  execFileSync("go", ["build", "-o", binary, "."], { cwd: root, stdio: "inherit" });
  execFileSync("go", ["build", "-o", withToyGame, "./e2e/toy"], { cwd: root, stdio: "inherit" });
  execFileSync("go", ["build", "-o", terminalDriver, "./e2e/browser/support/terminal"], {
    cwd: root,
    stdio: "inherit",
  });
}
