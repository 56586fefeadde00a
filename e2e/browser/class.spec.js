import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { currentWord, join, openClass, openLesson, playWords } from "./support/classes.js";
import { Forca } from "./support/forca.js";
import { phone, press, sees } from "./support/rooms.js";

const refusedPage = /status of 40[034]/;

test.setTimeout(240_000);

const rows = (scope) =>
  scope
    .locator("tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join("|")));

/** Tries again while a form's answer is still loading. */
const expectRows = (scope, wanted) =>
  expect(async () => expect(await rows(scope)).toEqual(wanted)).toPass({ timeout: 15_000 });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return readFileSync(await file.path(), "utf8");
}

test("a teacher goes from a Windows spreadsheet to a report of what three pupils played", async ({
  page: teacher,
  device,
  server,
}) => {
  const code = await openClass(teacher, async () => {
    await sees(teacher, "3 palavras");
    await sees(teacher, "“123” não tem nenhuma letra");
    await sees(teacher, "“LIMAO” ficou de fora e “limão” ficou");
    await expect(teacher.getByLabel("Dica, linha 2")).toHaveValue("caiu na cabeça de Newton");
  });
  await openLesson(teacher);
  const screen = await teacher.context().newPage();
  await screen.goto(`/turmas/${code}/telao`);
  const played = { Ana: {}, "=Bia": { limão: "zxw", caju: "z" }, João: { limão: "zek", maçã: "zxe" } };
  for (const [name, wrong] of Object.entries(played)) {
    const pupil = await device(phone);
    await join(pupil, code, name);
    await expect(pupil.locator("forca-board")).toHaveAttribute("gentle");
    await playWords(pupil, wrong);
    await sees(pupil, `Acertou ${{ Ana: 3, "=Bia": 2, João: 1 }[name]} de 3 palavras`);
  }

  await sees(screen, "3 alunos · 3 terminaram");
  expect(await screen.content()).not.toMatch(/maçã|limão|caju|azedo|chave/i);
  await expectRows(teacher.getByRole("region", { name: "Por aluno" }), [
    "=Bia|Terminou|2|4",
    "Ana|Terminou|3|0",
    "João|Terminou|1|6",
  ]);
  await expectRows(teacher.getByRole("region", { name: "mais difíceis" }), [
    "limão|1 de 3|6|Z ×2 E ×1 K ×1",
    "maçã|2 de 3|3|E ×1 X ×1 Z ×1",
    "caju|3 de 3|1|Z ×1",
  ]);
  await expect(teacher.locator(".letters li").first()).toHaveText("Z 4 vezes");
  expect((await download(teacher, "CSV: Alunos")).split("\r\n")).toEqual([
    "\uFEFFAluno;Jogadas;Acertos;Acertos (%);Erros;Letras erradas",
    "'=Bia;3;2;67;4;Z (2) W (1) X (1)",
    "Ana;3;3;100;0;",
    "João;3;1;33;6;E (2) Z (2) K (1) X (1)",
    "",
  ]);
  expect(await download(teacher, "CSV: Palavras")).toContain(
    "\r\nlimão;azedo;3;1;33;6;Z (2) E (1) K (1) W (1) X (1)\r\n",
  );
  expect(await download(teacher, "xlsx")).toMatch(/^PK/);
  expect(JSON.parse(server.run("ranking", "--json"))).toEqual([]);
});

test("a pupil keeps her place through a reload and a restart", async ({ page: teacher, device, server }) => {
  const pupil = await device(phone);
  await join(pupil, await openClass(teacher), "Ana");
  await playWords(pupil, {}, 1);
  const word = await currentWord(pupil);
  const forca = new Forca(pupil);
  await forca.type("z");
  await expect(forca.graves).toHaveText(["Z"]);
  await pupil.reload();
  await sees(pupil, "Palavra 2 de 3");
  await server.kill();
  await sees(teacher, "Sem contato com o servidor");
  await server.start();
  await expect(pupil.locator("#trouble")).toBeEmpty();
  await forca.type("x");
  await expect(forca.graves).toHaveText(["Z", "X"]);
  expect(await currentWord(pupil)).toBe(word);
  await expect(teacher.locator("#stale")).toBeHidden();
});

test("a teacher renames and removes pupils, closes the class, uses its list again and deletes it", async ({
  page: teacher,
  device,
  faults,
}) => {
  faults.allow(refusedPage);
  const code = await openClass(teacher);
  const [ana, bia] = [await device(phone), await device(phone)];
  await join(ana, code, "Ana");
  await join(bia, code, " ana ");
  await sees(bia, "Ana já está em outro computador");
  await join(bia, code, "<b>Bia");

  await press(teacher, "Fechar a entrada");
  await teacher.getByRole("link", { name: "Alunos", exact: true }).click();
  await teacher.getByRole("link", { name: "Ana" }).click();
  await teacher.getByLabel("Nome", { exact: true }).fill("Ana Lu");
  await press(teacher, "Salvar");
  await teacher.getByRole("link", { name: "<b>Bia" }).click();
  await teacher.getByText("Remover da turma").click();
  await press(teacher, "Remover <b>Bia");
  await expect(teacher.locator(".roster a")).toHaveText(["Ana Lu"]);
  await sees(bia, "tirou você desta turma");
  await bia.getByRole("link", { name: "Tentar de novo" }).click();
  await sees(bia, "entrada desta turma está fechada");
  await playWords(ana, {}, 1);
  await expect(ana.locator(".who")).toHaveText("Ana Lu");

  await teacher.getByRole("link", { name: "5º A" }).click();
  await openLesson(teacher);
  await teacher.getByRole("link", { name: "Usar em uma turma nova" }).click();
  await teacher.getByLabel("Nome da turma").fill("302");
  await expect(teacher.getByLabel("Erros permitidos")).toHaveValue("3");
  await press(teacher, "Criar a turma");
  await expect(teacher.locator("#code")).not.toHaveText(code);
  await sees(teacher, "3 palavras");
  await teacher.getByRole("link", { name: "Turmas" }).click();
  await teacher.getByRole("link", { name: "5º A" }).click();
  await teacher.getByText("Apagar a turma", { exact: true }).click();
  await press(teacher, "Apagar de vez");
  await expect(teacher.locator(".past b")).toHaveText(["302"]);
  await sees(ana, "Esta turma foi apagada");
});

test("the secret link opens a class on another computer, until it is forgotten there", async ({
  page: teacher,
  device,
  faults,
}) => {
  faults.allow(refusedPage);
  const code = await openClass(teacher);
  const link = await teacher.locator("#key").textContent();
  const other = await device();
  await other.goto(`/turmas/${code}`);
  await sees(other, "Só quem criou a turma");
  await other.goto(link);
  await press(other, "Abrir neste aparelho");
  await expect(other.locator("#code")).toHaveText(code);
  await other.getByText("Esquecer neste aparelho").click();
  await press(other, "Esquecer agora");
  await other.goto(`/turmas/${code}`);
  await sees(other, "Só quem criou a turma");
});
