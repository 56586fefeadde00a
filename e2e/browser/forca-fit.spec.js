import { expect, expectNoOverflow, test } from "./fixtures.js";
import { bringList, gather, pick, press, start } from "./support/rooms.js";

const proverb = "Água mole em pedra dura tanto bate até que fura";
const longHint = "Serve de consolo para quem insiste sem ver resultado algum. ".repeat(4).slice(0, 200).trim();
const screens = [
  [360, 640],
  [320, 480],
  [640, 300],
  [844, 340],
  [768, 1024],
  [1280, 600],
];

/** At every size, the parts are whole on the screen with nothing scrolled, and the keys can be hit. */
async function expectFit(page, ...more) {
  for (const [width, height] of screens) {
    await page.setViewportSize({ width, height });
    for (const part of [".clues", "forca-board .word", ".keys", ".left", ...more]) {
      await expect(page.locator(part), `${part} at ${width}×${height}`).toBeInViewport({ ratio: 0.999 });
    }
    const key = await page.locator(".keys [value=Z]").boundingBox();
    expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(24);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expectNoOverflow(page);
  }
}

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

test("alone, a word of several parts fits with its keys and the picture", async ({ owner, server }) => {
  server.run("words", "add", "Minhas palavras", "São Tomé e Príncipe");
  await server.restart();
  await owner.goto("/forca");
  await press(owner, "Jogar");
  await expect(owner.locator(".place")).toHaveCount(19);
  expect((await owner.locator("#game forca-scene").boundingBox()).height).toBeGreaterThan(100);
  await expectFit(owner);
});

test("for a pupil, a proverb and the longest hint fit with the keys", async ({ page }) => {
  const data = { title: "5º A", words: [{ word: proverb, hint: longHint }] };
  const { code } = await (await page.request.post("/api/classes", { data })).json();
  await page.goto(`/t/${code}`);
  await page.getByLabel("Seu nome").fill("Ana");
  await press(page, "Começar");
  await expect(page.locator(".hint")).toContainText(longHint);
  await expectFit(page);
});

test("in a room, a proverb fits with the keys and the clock", async ({ device }) => {
  const { pages } = await gather(device, ["Ana", "Bia"], { reducedMotion: "reduce" });
  await pick(pages[0], "Forca");
  await bringList(pages[0], "Ditados", [proverb]);
  await start(pages[0]);
  await expect(pages[0].locator(".place")).toHaveCount(proverb.length);
  await expectFit(pages[0], "turn-clock");
  const translated = await pages[0]
    .locator(".place, .keys [value], .cemetery ul, .bench .name")
    .evaluateAll((all) => all.filter((one) => one.translate).map((one) => one.outerHTML));
  expect(translated).toEqual([]);
});
