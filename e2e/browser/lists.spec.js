import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { createRoom, press, sees } from "./support/rooms.js";

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const cell = (page, role, row) => page.getByLabel(`${role}, linha ${row}`, { exact: true });
const tally = (page) => page.locator(".tally");

async function paste(page, text) {
  await page.getByLabel("Digite ou cole as palavras").fill(text);
  await press(page, "Ver na tabela");
  await expect(page.getByRole("grid")).toBeVisible();
}

async function startList(page, name, text) {
  await page.goto("/palavras");
  await page.getByText("Criar ou importar uma lista").click();
  await page.getByLabel("Nome da lista").fill(name);
  await paste(page, text);
}

test("what the table shows after roles, cells and rows are changed is what is stored", async ({ owner, server }) => {
  await startList(
    owner,
    "Aula #2",
    "Capital\tEstado\tAutor\nBelém\tPará\tAna\nNatal\tRio Grande do Norte\tAna\n123\t456\tAna",
  );
  await owner.getByLabel("Tem cabeçalho").check();
  await owner.getByLabel("O que há na coluna 3").selectOption("Não usar");
  await owner.getByLabel("O que há na coluna 1").selectOption("Palavra");
  await owner.getByLabel("O que há na coluna 2").selectOption("Dica");
  await press(owner, "⇄ Palavra e dica");
  await expect(cell(owner, "Palavra", 2)).toHaveValue("Pará");
  await owner.getByRole("button", { name: /^Linha 4: .*nenhuma letra/ }).click();
  await expect(cell(owner, "Palavra", 4)).toBeFocused();
  await owner.keyboard.press("Control+a");
  await owner.keyboard.type("Acre");
  await owner.keyboard.press("Home");
  await owner.keyboard.press("ArrowLeft");
  await owner.keyboard.press("Control+a");
  await owner.keyboard.type("Rio Branco\nAmapá");
  await owner.keyboard.press("Shift+Tab");
  await owner.keyboard.type("Macapá");
  await press(owner, "Apagar a linha 2");
  await press(owner, "Desfazer");
  await press(owner, "Apagar a linha 3");
  await expect(tally(owner)).toHaveText("3 palavras em Aula #2");
  await expectAccessible(owner);
  await press(owner, "Adicionar");
  await owner.getByRole("link", { name: "Aula #2" }).click();
  expect(server.run("words", "show", "Aula #2")).toBe("Pará | Belém\nAcre | Rio Branco\nAmapá | Macapá\n");

  await owner.getByRole("link", { name: "Editar na tabela" }).click();
  await cell(owner, "Palavra", 2).fill("Acre (AC)");
  await press(owner, "Apagar a linha 3");
  await press(owner, "Salvar");
  await sees(owner, "“Aula #2” foi salva com 2 palavras.");
  expect(server.run("words", "show", "Aula #2")).toBe("Pará | Belém\nAcre (AC) | Rio Branco\n");
});

test("5,000 rows on a phone draw a screenful, and the last is edited and saved", async ({ device, server }) => {
  const page = await device(phone);
  await page.goto(server.ownerUrl);
  await page.goto("/palavras");
  await page.getByText("Criar ou importar uma lista").click();
  await page.getByLabel("Nome da lista").fill("Grande");
  const lines = Array.from({ length: 5000 }, (_, i) => `bicho${i};número ${i} da lista`);
  await page
    .getByLabel("Ou envie um arquivo")
    .setInputFiles({ name: "g.csv", mimeType: "text/csv", buffer: Buffer.from(lines.join("\n")) });
  await expect(tally(page)).toHaveText("5.000 palavras em Grande");
  await cell(page, "Palavra", 1).press("Control+End");
  await cell(page, "Palavra", 5000).fill("último");
  expect(await page.getByRole("row").count()).toBeLessThan(30);
  await expectNoOverflow(page);
  await press(page, "Adicionar");
  await sees(page, "5000 palavras adicionadas");
  expect(server.run("words", "show", "grande")).toMatch(/último \| número 4999 da lista\n$/);
});

test("a guest's list goes from a class to a room and back, and nobody else is offered it", async ({ page, device }) => {
  await page.goto("/turmas");
  await page.getByLabel("Nome da turma").fill("Ciências");
  await paste(page, "cometa; tem cauda\nMachado de Assis; escritor");
  await page.getByRole("button", { name: "Criar a turma" }).dblclick();
  await expect(page.locator("#code")).toBeVisible();

  await createRoom(page);
  await page.getByText("Escolher categorias").click();
  await press(page, "Trazer uma lista");
  await page.getByLabel("Ou parta de uma lista pronta").selectOption("Ciências · Aula 1 (2)");
  await page.getByText("Colar ou enviar mais palavras").click();
  await paste(page, "pato; nada na lagoa");
  await expect(cell(page, "Dica", 3)).toHaveValue("nada na lagoa");
  await page.getByLabel("Nome da lista").fill("");
  await press(page, "Usar esta lista");
  await sees(page, "Dê um nome à lista.");
  await page.getByLabel("Nome da lista").fill("Frutas");
  await press(page, "Usar esta lista");
  await sees(page, "Já existe “Frutas”");
  await expectAccessible(page);
  await page.getByLabel("Usar a minha no lugar").check();
  await press(page, "Usar esta lista");
  await sees(page, "Frutas: 3 palavras.");

  await page.goto("/turmas");
  await expect(page.locator(".past li")).toHaveCount(1);
  await page.getByLabel("Ou parta de uma lista pronta").scrollIntoViewIfNeeded();
  await page.getByLabel("Ou parta de uma lista pronta").selectOption({ label: "Frutas (3)" });
  await expect(cell(page, "Palavra", 2)).toHaveValue("Machado de Assis");

  const other = await device();
  await other.goto("/turmas");
  await other.getByLabel("Ou parta de uma lista pronta").scrollIntoViewIfNeeded();
  await expect(other.locator("#ready optgroup")).toHaveCount(1);
  await expect(other.locator("#ready")).not.toContainText("Ciências");
});

test("a guest keeps, changes and deletes a list on her device", async ({ page, server }) => {
  await startList(page, "Festa", "pipoca\ncanjica");
  await press(page, "Guardar neste aparelho");
  await sees(page, "“Festa” foi salva com 2 palavras.");
  await page.reload();
  await press(page, "Abrir");
  await press(page, "+ Linha");
  await page.keyboard.type("curau");
  await press(page, "Guardar neste aparelho");
  await sees(page, "Festa · 3 palavras");
  expect(server.run("words", "list")).not.toContain("Festa");
  await press(page, "Apagar");
  await press(page, "Apagar mesmo?");
  await expect(page.getByText("Suas listas neste aparelho").first()).toBeHidden();
});

test("a guest plays a list that her device keeps in Forca, until she unpicks it", async ({ page }) => {
  await startList(page, "Festa", "pipoca; estoura na panela");
  await press(page, "Guardar neste aparelho");
  await sees(page, "“Festa” foi salva");
  await page.goto("/forca");
  for (const isPicked of [true, false]) {
    await page.locator("#open-menu").click();
    if (isPicked) await page.locator("#extras summary").click();
    await page.locator("#max-errors").selectOption("6");
    await page.locator("#categories").getByText("Festa", { exact: true }).click();
    await page.locator("#settings .go").click();
    await expect(page.locator("#menu")).toBeHidden();
    await expect(page.locator("forca-board").getByRole("paragraph").filter({ hasText: "Categoria:" })).toHaveText(
      isPicked ? "Categoria: Festa" : /Categoria: (?!Festa$)/,
    );
  }
});
