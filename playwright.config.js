import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/browser/support/chromium.js";

export default defineConfig({
  testDir: "e2e/browser",
  globalSetup: "./e2e/browser/support/build.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, locale: "pt-BR", screenshot: "only-on-failure" },
});
