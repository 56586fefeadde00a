// What the app keeps, in a real IndexedDB. The rules themselves are tested in internal/app.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectNoOverflow, screenOf, test } from "./app-fixtures.js";
import { findNumber, press, sees } from "./support/rooms.js";

test.use({ contextOptions: { reducedMotion: "reduce" }, viewport: { width: 360, height: 740 } });

const unsaved = "Este jogo não está salvo.";
const ana = (site) => site.getByRole("row", { name: /Ana/ });

async function startGuessing(site) {
  await site.locator(".game.adivinhacao [value=sozinho]").click();
  await site.getByLabel("Seu nome").fill("Ana");
  await press(site, "Começar");
  await sees(site, "Entre 1 e 100");
}

test("a match goes on in the tab that opened it last, and outlives them all", async ({ page, site, context }) => {
  await page.goto("");
  await startGuessing(site);
  const [address, second] = [page.url(), await context.newPage()];
  await second.goto(address);
  await sees(site, "Este jogo continuou em outra aba");
  await sees(screenOf(second), "Entre 1 e 100");
  await second.close();

  await page.goto("about:blank");
  await page.goto(address.split("#")[0]);
  await site.locator('a[href*="/s/"]').click();
  await findNumber(site);
  await sees(site, /RANKING[\s\S]*Ana/);
});

test("with storage full she is told, play goes on, and it is saved once there is room", async ({
  page,
  site,
  server,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(server.url).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto("");
  await startGuessing(site);
  await expect(page.getByText("O aparelho está sem espaço")).toBeVisible();
  await expect(site.locator("room-match").getByText(unsaved)).toBeVisible();
  await findNumber(site);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await expect(page.getByText("O aparelho está sem espaço")).toBeHidden();
  await expect(site.locator("room-match").getByText(unsaved)).toBeHidden();
  await page.goto("#/ranking");
  await page.reload();
  await expect(ana(site)).toBeVisible();
});

test("with storage refused she plays, and a backup takes it all to another browser", async ({
  page,
  site,
  browser,
  server,
}) => {
  await page.addInitScript(() => {
    const refuse = `indexedDB.open = () => { throw new DOMException("", "SecurityError"); };`;
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type?.includes("javascript") ? [refuse, ...parts] : parts, options);
      }
    };
  });
  await page.goto("");
  await startGuessing(site);
  await expect(page.getByText("Este navegador não deixa guardar nada")).toBeVisible();
  await expect(site.locator("room-match").getByText(unsaved)).toBeVisible();
  await findNumber(site);
  await page.goto("#/copia");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    site.getByRole("link", { name: "Baixar a cópia" }).click(),
  ]);
  const buffer = readFileSync(await download.path());

  const other = await browser.newPage({ locale: "pt-BR" });
  const load = async (buffer) => {
    const file = { name: download.suggestedFilename(), mimeType: "application/json", buffer };
    await screenOf(other).getByLabel("Arquivo da cópia").setInputFiles(file);
    await press(screenOf(other), "Carregar");
  };
  await other.goto(`${server.url}#/copia`);
  await load(buffer.subarray(0, 400));
  await sees(screenOf(other), "Esta cópia está incompleta");
  await load(buffer);
  await sees(screenOf(other), "A cópia foi carregada");
  await other.goto(`${server.url}#/ranking`);
  await other.reload();
  await expect(ana(screenOf(other))).toBeVisible();
  await other.close();
  await expectAccessible(page);
  await expectNoOverflow(page);
});
