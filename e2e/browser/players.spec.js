import { expect, expectNoOverflow, test } from "./fixtures.js";
import { Forca } from "./support/forca.js";

test.use({ timezoneId: "Asia/Kathmandu", viewport: { width: 320, height: 640 } });

test("a past match's time is on the reader's clock", async ({ owner, server }) => {
  const forca = new Forca(owner);
  await forca.openMenu();
  await owner.getByText("Mais opções").click();
  await owner.getByLabel("Seu nome").fill("Ana");
  await forca.start();
  const [{ began }] = JSON.parse(server.run("stats", "Ana", "--json")).latestMatches;
  const there = new Date(Date.parse(began) + (5 * 60 + 45) * 60_000).toISOString();
  const [, year, month, day, time] = there.match(/(\d+)-(\d+)-(\d+)T(\d+:\d+)/);
  for (const path of ["/jogadores/1", "/jogadores/1/partidas/1"]) {
    await owner.goto(path);
    await expect(owner.locator("local-time")).toHaveText(`${day}/${month}/${year}, ${time}`);
  }
});

test("the daily challenge has the language switch", async ({ page }) => {
  await page.goto("/desafio");
  await page.getByRole("button", { name: "English" }).click();
  await expect(page.getByRole("button", { name: "Português" })).toBeVisible();
  await expect(page).toHaveURL(/desafio$/);
  await expectNoOverflow(page);
});
