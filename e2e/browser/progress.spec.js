import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { join, openClass, playWords } from "./support/classes.js";
import { press } from "./support/rooms.js";

test("the missed words become a lesson in one press, and the second lesson shows her progress", async ({
  page: teacher,
  device,
}) => {
  const code = await openClass(teacher);
  const pupil = await device();
  await join(pupil, code, "Ana");
  await playWords(pupil, { maçã: "xyz", limão: "xyz" });

  await teacher.setViewportSize({ width: 320, height: 640 });
  await teacher.getByRole("link", { name: "Progresso" }).click();
  const hers = teacher.getByRole("row", { name: /Ana/ }).getByRole("cell");
  await expect(hers).toHaveText(["33", "33"]);
  await expect(teacher.locator(".missed b")).toHaveText(["limão", "maçã"]);
  await expectAccessible(teacher);
  await expectNoOverflow(teacher);
  await press(teacher, "Criar aula com estas palavras");
  await expect(teacher.locator("#now")).toContainText("Revisão");

  await press(pupil, "Próximo aluno");
  await pupil.getByRole("button", { name: "Ana" }).click();
  await playWords(pupil, {}, 2);

  await teacher.getByRole("link", { name: "Progresso" }).click();
  await expect(hers).toHaveText(["33", "100", "60"]);
  await expect(teacher.locator("#missed")).toContainText("Nenhuma, por enquanto.");
  await teacher.getByRole("link", { name: "Ana" }).click();
  await expect(teacher.locator(".trend b")).toHaveText(["33", "100"]);
  await expectAccessible(teacher);
  await expectNoOverflow(teacher);
});
