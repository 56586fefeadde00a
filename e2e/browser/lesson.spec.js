import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { answer, fruit, lendVoices, parrotSays, sitAt } from "./support/lessons.js";
import { button, pick, press, sees } from "./support/rooms.js";

test.use({ viewport: { width: 320, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

async function looksRight(page) {
  await expectNoOverflow(page);
  await expectAccessible(page);
}

/** By key, as a second click in the same place within moments would be taken for a double tap. */
const choose = (page, name) => button(page, name).press("Enter");

test("strict Forca has keys for accents, reads hints with a local voice, and gives a second chance", async ({
  page,
}) => {
  await lendVoices(page, [
    { name: "online", lang: "pt-BR", localService: false },
    { name: "English", lang: "en-US", localService: true },
    { name: "Lisboa", lang: "pt-PT", localService: true },
    { name: "Maria", lang: "pt_BR", localService: true },
  ]);
  await sitAt(page, { words: [fruit[0]], maxErrors: 1, strict: true, second: true, speak: true });
  await press(page, "Ouvir");
  await expect(button(page, "Ç")).toBeInViewport({ ratio: 1 });
  await looksRight(page);
  await page.evaluate(() => {
    for (const key of ["Dead", "e"]) document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await sees(page, "use as teclas azuis");
  await press(page, "C");
  await choose(page, "Continuar");
  await sees(page, "Segunda chance");
  for (const key of "MAÇÃ") await choose(page, key);
  await expect(button(page, "Ver meu resultado")).toBeVisible();
  const heard = ["vermelha", "vermelha", "maçã", "vermelha", "maçã"].map((text) => `Maria: ${text}`);
  expect(await page.evaluate(() => window.said)).toEqual(heard);
  await choose(page, "Ver meu resultado");
  await sees(page, /Acertou 0 de 1 palavra\.\s+Acertou na segunda chance\s+maçã/);
  await looksRight(page);
});

test("Categorias goes on past wrong answers and a restart, in capitals, with no voice at all", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, "speechSynthesis", { value: undefined }));
  await sitAt(page, { game: "categorias", words: fruit, strict: true, speak: true, capitals: true });
  await answer(page, "<b>pedra");
  await parrotSays(page, "“<b>pedra” não está na lista");
  await answer(page, "caju");
  await sees(page, "1 DE 3");
  await expect(page.locator("#listen")).toBeHidden();
  await server.restart();
  await page.reload();
  await answer(page, "Caju");
  await parrotSays(page, "Você já escreveu “caju”");
  await answer(page, "maçã");
  await press(page, "Dica");
  await sees(page, "DICA: AZEDO");
  await answer(page, "limao");
  await parrotSays(page, "Quase!");
  await expect(page.getByLabel("Uma palavra")).toHaveValue("limao");
  await looksRight(page);
  await choose(page, "Terminei");
  await choose(page, "Quero tentar mais");
  await choose(page, "Terminei");
  await choose(page, "Sim, terminei");
  await expect(page.locator(".places .missed")).toHaveText(["limão"]);
  await choose(page, "Ver meu resultado");
  await sees(page, "ACERTOU 2 DE 3 PALAVRAS");
  await expect(page.getByRole("img", { name: "2 estrelas de 3" })).toBeVisible();
});

test("a sheet of Stop keeps what was typed while the server was away, and is marked", async ({ page, server }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await sitAt(page, { game: "adedonha", words: fruit, letters: "M", columns: ["Animal", "Cor", "Herói"] });
  await page.getByLabel("Feira").fill("maca");
  await server.kill();
  await sees(page, "Reconectando");
  await page.getByLabel("Animal").fill("gato");
  await page.getByLabel("Herói").fill("Magneto");
  await looksRight(page);
  await server.start();
  const again = await page.context().newPage();
  await expect(async () => {
    await again.goto(page.url());
    await expect(again.getByLabel("Herói")).toHaveValue("Magneto", { timeout: 1000 });
  }).toPass();
  await choose(again, "Stop!");
  await choose(again, "Sim, terminei");
  await expect(page.locator(".marked li")).toHaveText([
    /maçã\s*Certo/,
    /gato\s*Não começa com M\. Por exemplo/,
    /Em branco/,
    /Magneto\s*Quem dá a aula vai conferir/,
  ]);
  await looksRight(page);
  await choose(page, "Ver meu resultado");
  await sees(page, "Acertou 1 de 4 respostas. E mais 1 ainda pode valer!");
});

test.describe("in English", () => {
  test.use({ serveArgs: "--lang en" });

  test("a number is found in the teacher's range, and the coach reviews it", async ({ page }) => {
    await sitAt(page, { game: "adivinhacao", low: 0, high: 1, rounds: 2, coach: true });
    await parrotSays(page, "from 0 to 1");
    await answer(page, "7");
    await parrotSays(page, "in this range: 0–1");
    for (const onward of ["Next number", "See my result"]) {
      await answer(page, "1");
      await parrotSays(page, /LOWER than 1|It was 1/);
      if (await page.getByPlaceholder("Your guess").isVisible()) await answer(page, "0");
      await parrotSays(page, "Yes! It was");
      await expect(page.locator("number-coach li").first()).toContainText("0–1");
      await looksRight(page);
      await choose(page, onward);
      await expect(page.locator("#onward")).toBeHidden();
    }
    await sees(page, "You found 2 of 2 numbers.");
  });
});

test("the teacher's form shows the settings of the game that she picks", async ({ page }) => {
  await page.goto("/turmas");
  await expect(page.getByLabel("Erros permitidos")).toBeVisible();
  await pick(page, "Adivinhação");
  await expect(page.getByLabel("Erros permitidos")).toBeHidden();
  await page.getByLabel("Maior número").fill("");
  await looksRight(page);
  await pick(page, "Stop");
  await expect(page.getByLabel("Colunas")).toBeVisible();
  // The range that she left empty must not hold up a lesson that has none.
  await expect(page.locator("lesson-activity input:invalid")).toHaveCount(0);
});
