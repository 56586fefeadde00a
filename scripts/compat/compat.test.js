// Fails on any feature of the browser code that the oldest supported browsers lack: `npm run compat`.
//
// In CSS, put such a feature inside an @supports that tests for it, or after a fallback. In a script, test for it
// and name it below.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { feature, floor } from "./floor.js";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

const site = fileURLToPath(new URL("../../internal/ui/web/static", import.meta.url));
const tooNew = fileURLToPath(new URL("testdata", import.meta.url));

/** What a page does as well without, by the start of its path, and the one script that may use it. */
const optional = [
  ["css.properties.text-wrap"],
  ["css.properties.text-size-adjust"],
  ["css.properties.cursor"],
  ["css.properties.overscroll-behavior"],
  ["css.properties.user-select.all"],
  ["css.properties.print-color-adjust.exact"],
  // Without these, the print dialog picks the paper and its margins.
  ["css.at-rules.page", "paper.css"],
  ["css.properties.size", "paper.css"],
  // Safari 15.4 lacks it in a flex box, where the site never wraps lines in a fixed height.
  ["css.properties.align-content.start"],
  ["css.properties.-webkit-"],
  ["css.selectors.-"],
  ["api.HTMLElement.focus.options_preventScroll_parameter"],
  ["api.Navigator.share", "share.js"],
  ["api.Navigator.vibrate", "signals.js"],
  ["api.Navigator.userActivation", "signals.js"],
  ["api.UserActivation", "signals.js"],
  ["api.Window.beforeunload_event", "form.js"],
  // Safari 15.4 has its voices from the start.
  ["api.SpeechSynthesis.voiceschanged_event", "voice.js"],
  ["api.Window.beforeinstallprompt_event", "app.js"],
  ["api.Navigator.wakeLock"],
  ["api.WakeLock"],
];

const read = (...path) => readFileSync(join(...path), "utf8");

function faultsIn(folder) {
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const styles = files.filter((file) => file.endsWith(".css"));
  return [
    ...checkScripts(files.filter((file) => file.endsWith(".js"))),
    ...styles.flatMap((file) => checkStyles(read(file)).map((fault) => ({ file, ...fault }))),
  ].filter(
    ({ path, file }) => !optional.some(([start, script = ""]) => path.startsWith(start) && file.endsWith(script)),
  );
}

test("the site uses nothing that the oldest browsers lack", () => {
  const told = faultsIn(site).map(
    ({ file, line, path, browsers }) => `${relative(site, file)}:${line}: ${path} is not in ${browsers.join(", ")}`,
  );
  if (told.length > 0) assert.fail(told.join("\n"));
});

test("each line that is marked as too new is found, and no other", () => {
  const marked = readdirSync(tooNew).flatMap((name) =>
    read(tooNew, name)
      .split("\n")
      .flatMap((text, at) => (text.includes("too new") ? `${name}:${at + 1}` : [])),
  );
  const found = faultsIn(tooNew).map(({ file, line }) => `${relative(tooNew, file)}:${line}`);
  assert.deepEqual([...new Set(found)].sort(), marked.sort());
});

test("the bundler lowers to the same browsers", () => {
  const engines = [...read(site, "bundle.go").matchAll(/api\.Engine(\w+), Version: "([\d.]+)"/g)];
  assert.deepEqual(Object.fromEntries(engines.map(([, name, version]) => [name, Number(version)])), {
    Safari: floor.safari,
    IOS: floor.safari_ios,
    Chrome: floor.chrome,
    Firefox: floor.firefox,
  });
});

test("the features that hide the notice to older browsers came with exactly these", () => {
  const since = (path, browser) => Number([feature(path).__compat.support[browser]].flat()[0].version_added);
  assert.match(read(site, "css/base.css"), /@supports \(width: 1ic\) and .*\(animation-composition: add\)/);
  for (const [browser, oldest] of Object.entries(floor)) {
    const probe = browser === "firefox" ? "css.properties.animation-composition" : "css.types.length.ic";
    assert.equal(since(probe, browser), oldest, browser);
  }
});
