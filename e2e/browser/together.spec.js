import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { lines, reaches, write } from "./support/stop.js";
import { enterUntil, expectWhole, marksOf, openLesson, roster, wordOn } from "./support/together.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function expectWholeOnProjectors(page) {
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(() => expectWhole(page)).toPass({ timeout: 5000 });
  }
}

test("with only a projector, 35 pupils in teams play from her keyboard, across a killed server", async ({
  page,
  server,
}) => {
  const code = await openLesson(page);
  await button(page, "Em times, só com o projetor").click();
  await expect(page.locator(".squad")).toHaveCount(4);
  await button(page, roster[0]).click();
  await expect(page.locator(".squad .guest")).toHaveCount(34);
  const dealt = await page.locator(".guests").innerText();
  await page.keyboard.press("s");
  await expect(page.locator(".guests")).not.toHaveText(dealt, { useInnerText: true });
  await page.locator(".squad .guest").first().dragTo(page.locator(".squad h3").last());
  await expect(page.locator(".squad").first().locator(".guest")).toHaveCount(8);
  await expectWholeOnProjectors(page);
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  const word = await wordOn(page);
  await page.keyboard.press("z");
  await expect(page.locator(".whose")).toContainText("Time Arara");
  await expectWholeOnProjectors(page);
  await server.restart();
  await page.reload();
  await enterUntil(page, page.locator(".risk input"));
  await page.keyboard.insertText(word);
  await page.keyboard.press("Enter");
  await expect(page.locator("room-results h1")).toHaveText("Time Arara venceu!");
  await expect(page.locator(".standings li")).toHaveCount(4);
  await expectWholeOnProjectors(page);
  expect(await marksOf(page, code)).toEqual(Object.fromEntries(roster.slice(1).map((name) => [name, "1/1"])));

  await button(page, "Times e jogos").click();
  await button(page, "Categorias").click();
  await expect(page.locator(".games [aria-pressed=true]")).toHaveText("Categorias");
  await enterUntil(page, page.locator("answer-box input:focus"));
  await page.keyboard.insertText("kiwi");
  await page.keyboard.press("Enter");
  await expect(page.locator("word-ballot")).toBeVisible();
  await expectWholeOnProjectors(page);
  await page.keyboard.press("n");
  await expect(page.locator("word-ballot")).toBeHidden();
  await expect(page.locator("answer-box input:focus")).toHaveValue("");
  await page.keyboard.press("Escape");
  await button(page, "Encerrar o jogo").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Frutas da feira");
  expect(server.run("ranking")).not.toContain("Souza");
});

test("with devices, pupils walk in by name, and teammates fill one sheet of Stop", async ({ page, device }) => {
  const code = await openLesson(page, { game: "adedonha", rounds: 1 });
  const [ana, bruno, pair] = await Promise.all([1, 2, 3].map(() => device({ viewport: { width: 360, height: 700 } })));
  await ana.goto(`/t/${code}`);
  await button(ana, roster[0]).click();
  await expect(ana.locator(".who")).toHaveText(roster[0]);
  await button(page, "Todos juntos, nos aparelhos").click();
  await expect(ana.locator("class-desk")).toContainText(roster[0]);
  for (const [pupil, name] of [
    [bruno, roster[1]],
    [pair, roster[2]],
  ]) {
    await pupil.goto(`/t/${code}`);
    await button(pupil, name).click();
  }
  await pair.getByRole("link", { name: "Mais alguém neste aparelho" }).click();
  await button(pair, roster[3]).click();
  await expect(pair.locator("class-desk .us li")).toHaveCount(2);
  await expectNoOverflow(pair);
  await expectAccessible(pair);
  await page.getByLabel("Times").selectOption("2");
  await expect(ana.locator("class-desk .team-tag")).toContainText(roster[1]);
  await expectWholeOnProjectors(page);
  await page.getByRole("button", { name: /^Começar/ }).click();

  // They begin on different lines, and one who is typing is not written over.
  await expect(lines(ana).nth(0)).toBeFocused();
  await expect(lines(bruno).nth(1)).toBeFocused();
  await ana.keyboard.insertText("manga");
  await expect(lines(bruno).nth(0)).toHaveValue("manga");
  await lines(bruno).nth(0).fill("mxyz");
  await lines(bruno).nth(1).fill("Maria");
  await expect(lines(ana).nth(1)).toHaveValue("Maria");
  await expect(lines(ana).nth(0)).toHaveValue("manga");
  await ana.keyboard.press("Enter");
  await expect(lines(bruno).nth(0)).toHaveValue("manga");
  const cut = page.locator(".writers .name").evaluateAll((all) => all.some((b) => b.scrollWidth > b.clientWidth));
  expect(await cut).toBe(false);
  await write(pair, ["melancia"]);
  for (const pupil of [ana, pair]) await button(pupil, "Entregar assim mesmo").click();
  await reaches(page, "reveal");
  await expect(async () => {
    await page.keyboard.press("Enter");
    await expect(page.locator("adedonha-tally")).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [200] });
  await expectWholeOnProjectors(page);
  await page.keyboard.press("Escape");
  await button(page, "Encerrar o jogo").click();
  await expect(bruno.getByRole("heading", { name: "Quem vai jogar?" })).toBeVisible();
  await expect(ana.locator(".who")).toHaveText(roster[0]);
  expect(await marksOf(page, code)).toEqual({
    [roster[0]]: "2/4",
    [roster[1]]: "2/4",
    [roster[2]]: "1/4",
    [roster[3]]: "1/4",
  });
});
