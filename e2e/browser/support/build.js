import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const root = new URL("../../../", import.meta.url);

export const binary = fileURLToPath(new URL(`.cache/suavez${process.platform === "win32" ? ".exe" : ""}`, root));

/** Builds the program that every test runs. */
export default function build() {
  execFileSync("go", ["build", "-o", binary, "."], { cwd: root, stdio: "inherit" });
}
