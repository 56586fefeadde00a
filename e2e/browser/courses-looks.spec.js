import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { currentWord, join, openClass, openLesson, playWords } from "./support/classes.js";
import { findNumber, loseWord } from "./support/daily.js";
import { press } from "./support/rooms.js";

test.setTimeout(240_000);

const narrow = { width: 320, height: 640 };

for (const colorScheme of ["light", "dark"]) {
  const look = async (page) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize(narrow);
    await expectNoOverflow(page);
    await expectAccessible(page);
  };

  test(`every page of a class is accessible and fits 320 px, ${colorScheme}`, async ({ page: teacher, device }) => {
    await teacher.goto("/turmas");
    await look(teacher);
    const code = await openClass(teacher, () => look(teacher));
    const pupil = await device();
    await pupil.goto(await teacher.locator("#key").textContent());
    await look(pupil);
    await pupil.goto(`/t/${code}`);
    await look(pupil);
    await join(pupil, code, "W".repeat(24));
    await currentWord(pupil);
    await look(pupil);
    await playWords(pupil, { limão: "zxw", caju: "z" });
    await expect(pupil.locator("lesson-end .stars")).toBeVisible();
    await look(pupil);
    const other = await device();
    await join(other, code, "Bia");
    await playWords(other, { limão: "ze", maçã: "e" }, 2);
    await teacher.reload();
    for (const summary of await teacher.locator("summary").all()) await summary.click();
    await look(teacher);
    await openLesson(teacher);
    await look(teacher);
    await teacher.getByRole("link", { name: "WWW" }).click();
    await teacher.getByRole("link", { name: "Página do aluno" }).click();
    await teacher.getByText("Remover da turma").click();
    await look(teacher);
    await teacher.goto(`/turmas/${code}/alunos`);
    await look(teacher);
    await teacher.goto(`/turmas/${code}/telao`);
    await look(teacher);
    await teacher.goto("/turmas");
    await look(teacher);
  });

  test(`every step of the daily challenge is accessible and fits 320 px, ${colorScheme}`, async ({ page }) => {
    await page.goto("/");
    await look(page);
    await page.goto("/desafio");
    await loseWord(page);
    await look(page);
    await press(page, "Agora, o número");
    await expect(page.locator("#guess")).toBeVisible();
    await look(page);
    await findNumber(page);
    await page.getByText("Rever com o treinador").click();
    await expect(page.locator("#share")).toBeVisible();
    await look(page);
  });
}
