import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/browser/support/chromium.js";

/** The specs that need the app built. With --no-deps they use the last build. */
const ofApp = /\bapp\b[\w-]*\.spec\.js$/;

export default defineConfig({
  testDir: "e2e/browser",
  globalSetup: "./e2e/browser/support/build.js",
  projects: [
    { name: "site", testIgnore: ofApp },
    { name: "build", testMatch: "support/app.setup.js", timeout: 600_000 },
    { name: "app", testMatch: ofApp, dependencies: ["build"] },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, locale: "pt-BR", screenshot: "only-on-failure" },
});
