// In the app, the shell does for the site's pages what a browser does for a server's.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectNoOverflow, frameOf, screenOf, test } from "./app-fixtures.js";
import { phone, planets, press } from "./support/rooms.js";
import { lines } from "./support/stop.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const follow = (site, name) => site.getByRole("link", { name }).first().click();

test("Back, Forward, titles, scrolling and a new tab behave", async ({ page, site, context }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("#/palavras");
  await expect(page).toHaveTitle(/^Palavras · Sua Vez$/);
  await site.locator(".shelf a").last().click();
  await expect(page).toHaveURL(/#\/palavras\/.+/);
  await expect(site.locator(".back")).toBeVisible();
  await page.goBack();
  await expect(site.locator(".shelf a").last()).toBeInViewport();

  const [other] = await Promise.all([
    context.waitForEvent("page"),
    site.getByRole("link", { name: "Ranking" }).click({ modifiers: ["ControlOrMeta"] }),
  ]);
  await expect(screenOf(other).getByRole("heading", { name: "Ranking" })).toBeVisible();
  await other.close();

  await follow(site, "Sua Vez");
  await expect(site.locator(".games")).toBeVisible();
  await expectNoOverflow(await frameOf(page));
  await expectAccessible(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(site.locator("main")).toBeFocused();

  await site.locator(".game.forca .go").click();
  await site.locator("#play").click();
  await expect(page).toHaveURL(/#\/forca#jogo$/);
  await page.goBack();
  await expect(site.locator("#play")).toBeFocused();
  await page.goForward();
  await expect(site.locator("forca-board")).toBeVisible();

  await page.goto("#/turmas");
  await follow(site, "Voltar ao início");
  await expect(site.locator(".games")).toBeVisible();
});

test("her own list is guarded while unsaved, and then downloads and prints whole", async ({ page, site }) => {
  await page.goto("#/palavras");
  await site.locator("summary").first().click();
  await site.locator("#name").fill("Céu");
  await site.getByLabel("Digite ou cole as palavras").fill(planets.join("\n"));
  await press(site, "Ver na tabela");
  await expect(site.getByRole("grid")).toBeVisible();
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await follow(site, "Ranking");
  await asked;
  await site.locator("[name=action][value=add]").click();
  await follow(site, /^Céu/);

  for (const [format, start] of Object.entries({ txt: /Mercúrio/, xlsx: /^PK/ })) {
    const saved = page.waitForEvent("download");
    await site.locator(`a[href$="formato=${format}"]`).dispatchEvent("click");
    expect((await saved).suggestedFilename()).toMatch(new RegExp(`^c.u\\.${format}$`));
    expect(readFileSync(await (await saved).path(), "utf8")).toMatch(start);
  }

  await site.locator("a[href$=imprimir]").click();
  await site.locator("#versions").selectOption("2");
  await expect(page).toHaveURL(/versoes=2/);
  await expect(site.getByText("Versão B").first()).toBeAttached();
  const sheets = await site.locator("article.paper").count();
  const printed = String(await page.pdf({ preferCSSPageSize: true }));
  expect(printed.match(/\/Type \/Page\b/g)).toHaveLength(sheets);
  await expect(page.locator("article.paper").first()).toBeHidden();
});

test("Stop's sheet keeps to what a keyboard leaves, though the frame is not resized", async ({ device }) => {
  const page = await device(phone);
  const site = screenOf(page);
  await page.goto("");
  await site.locator(".game.adedonha .go").click();
  await site.getByLabel("Seu nome").fill("Ana");
  await press(site, "Começar");
  await lines(site).last().focus();
  // As on an iPhone, which slides the page under its keyboard.
  await page.evaluate(() => {
    Object.defineProperties(visualViewport, { height: { value: 300 }, offsetTop: { value: 120 } });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  await expect.poll(() => site.locator(".cramped").boundingBox()).toMatchObject({ y: 120, height: 300 });
  await expect(site.locator(".finish")).toBeVisible();
});
