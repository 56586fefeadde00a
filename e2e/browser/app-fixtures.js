// The fixtures of fixtures.js, with the app on a static host in place of the server:
//
//   test("…", async ({ page, site }) => {
//     await page.goto("#/ranking");
//     await expect(site.getByRole("heading", { name: "Ranking" })).toBeVisible();

import { test as base } from "./fixtures.js";
import { Host, screenOf } from "./support/app.js";

export { expect, expectAccessible, expectNoOverflow } from "./fixtures.js";
export { frameOf, keptOffline, oneFile, screenOf } from "./support/app.js";

export const test = base.extend({
  /** The app's Host. */
  server: async ({ program: _isNotRun }, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    await host.stop();
  },

  site: ({ page }, use) => use(screenOf(page)),
});
