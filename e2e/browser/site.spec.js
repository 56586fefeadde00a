import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { binary } from "./support/build.js";

const longName = "W".repeat(24);
const refusedPage = /status of 40[04]/;

/** Plays at the terminal a match that Bia wins, with 70 points to 20 and 10. */
function playAMatch(server) {
  const flags = ["--mode", "classico", "--players", `Ana,Bia,${longName}`, "--timer", "600", "--category", "frutas"];
  execFileSync(binary, ["categorias", ...flags, "--data-dir", server.dataDir], {
    input: "maçã\nbanana\nuva\npera\nkiwi\nuva\npedra\n",
  });
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

for (const [colorScheme, viewport] of [
  ["light", { width: 320, height: 568 }],
  ["dark", { width: 1920, height: 1080 }],
]) {
  test.describe(`${colorScheme}, ${viewport.width} px wide`, () => {
    test.use({ colorScheme, viewport });

    test("every page of the site is accessible and fits", async ({ owner, server, faults }) => {
      test.slow();
      faults.allow(refusedPage);
      const check = async (path) => {
        await owner.goto(path);
        await owner.evaluate(() => {
          for (const fold of document.querySelectorAll("details")) fold.open = true;
        });
        await expectNoOverflow(owner);
        await expectAccessible(owner);
      };
      await check("/ranking");
      playAMatch(server);
      server.run("words", "add", "W".repeat(60), "W".repeat(60));
      server.run("words", "remove", "frutas", "uva");
      for (const path of [
        "/",
        "/s?codigo=BBBBB",
        "/nada",
        "/ranking",
        "/jogadores/3",
        "/jogadores/2/partidas/1",
        "/palavras",
        "/palavras?busca=www",
        `/palavras/${"w".repeat(60)}`,
        "/palavras/frutas?busca=banana",
        "/palavras/frutas/editar?palavra=Tangerina",
      ]) {
        await test.step(path, () => check(path));
      }
    });
  });
}

test("a new player's first load is under 100 KB, on the home page and in a room", async ({ page, device }) => {
  await page.goto("/");
  await press(page, "Criar sala");
  await page.waitForURL(/\/s\/\w{5}$/);
  for (const path of ["/", page.url(), "/forca"]) {
    const newcomer = await device();
    const sizes = [];
    newcomer.on("requestfinished", (request) => sizes.push(request.sizes()));
    await newcomer.goto(path, { waitUntil: "networkidle" });
    const bytes = (await Promise.all(sizes)).reduce(
      (sum, one) => sum + one.responseBodySize + one.responseHeadersSize,
      0,
    );
    console.log(`first load of ${path}: ${bytes} bytes in ${sizes.length} requests`);
    expect(bytes).toBeGreaterThan(5_000);
    expect(bytes).toBeLessThan(100_000);
  }
});

test("a code typed on the home page opens its room, and a wrong one can be put right", async ({
  page,
  device,
  faults,
}) => {
  faults.allow(refusedPage);
  await page.goto("/");
  await press(page, "Criar sala");
  await page.waitForURL(/\/s\/\w{5}$/);
  const guest = await device();
  await guest.goto("/");
  const code = guest.getByLabel("Tem um código?");
  await code.fill("aeiou");
  await code.press("Enter");
  await expect(guest.getByRole("alert")).toContainText("Confira o código");
  await expect(code).toHaveValue("aeiou");
  await code.fill(page.url().slice(-5).toLowerCase());
  await press(guest, "Entrar");
  await expect(guest).toHaveURL(page.url());
});

test("the language is remembered, and the switch stays on its page", async ({ page, server }) => {
  await page.goto("/ranking?jogo=forca");
  await press(page, "English");
  await expect(page.getByText("Nobody has scored yet")).toBeVisible();
  await expect(page).toHaveURL(/jogo=forca/);
  await server.restart();
  await page.goto("/");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await press(page, "Português");
  await expect(page.getByRole("button", { name: "Criar sala" })).toBeVisible();
});

test("the owner reads a match, and renames, merges and erases players", async ({ owner, server, device, faults }) => {
  faults.allow(refusedPage);
  playAMatch(server);
  const guest = await device();
  await guest.goto("/ranking");
  await expect(guest.getByRole("row").nth(1)).toContainText(/1º\s*Bia\s*70/);
  await guest.getByRole("searchbox").fill("BIA");
  await press(guest, "Buscar");
  await expect(guest.getByRole("row")).toHaveText([/Posição\s*Nome/, /1º\s*Bia\s*70/]);
  await follow(guest, "Bia");
  await expect(guest.getByRole("heading", { name: "Bia" })).toBeVisible();
  await expect(guest.getByText("Renomear")).toHaveCount(0);

  await owner.goto(guest.url());
  await follow(owner, "Categorias");
  await expect(owner.getByText("Bia venceu!")).toBeVisible();
  await follow(owner, "Bia");
  const manage = () => owner.getByText("Renomear, unir ou apagar").click();
  await manage();
  await owner.getByLabel("Nome").fill("ana");
  await press(owner, "Renomear");
  await expect(owner.getByRole("alert")).toContainText("Ana");
  await owner.getByLabel("Nome").fill("Beatriz");
  await press(owner, "Renomear");
  await expect(owner.getByRole("heading", { name: "Beatriz" })).toBeVisible();

  await manage();
  await owner.getByLabel("É a mesma pessoa que").selectOption("1");
  await press(owner, "Unir");
  await expect(owner.getByRole("definition").nth(1)).toHaveText("90");

  await manage();
  await owner.getByRole("checkbox").check();
  await press(owner, "Apagar jogador");
  await expect(owner.getByRole("status")).toHaveText("O jogador foi apagado.");
  await expect(owner.getByRole("rowheader")).toHaveText([longName]);
});

test("a file is shown, is added, and comes back as a download", async ({ owner, faults }) => {
  faults.allow(refusedPage);
  await follow(owner, "Palavras");
  await owner.getByText("Criar ou importar uma lista").click();
  const choose = (buffer) =>
    owner.getByLabel("Ou envie um arquivo").setInputFiles({ name: "lista.csv", mimeType: "text/csv", buffer });
  await choose(Buffer.alloc(20 * 2 ** 20 + 1));
  await expect(owner.getByRole("alert")).toContainText("limite de 20 MB");

  await choose(Buffer.from("palavra;dica\r\nmaçã;fruta\r\n123;nada\r\n", "latin1"));
  await expect(owner.getByRole("button", { name: /^Linha 3/ })).toBeVisible();
  await press(owner, "Adicionar");
  await expect(owner.getByRole("alert")).toContainText("Dê um nome à lista");
  await owner.getByLabel("Nome da lista").fill("Feira");
  await expectAccessible(owner);
  await press(owner, "Adicionar");
  await owner.getByRole("link", { name: "Feira" }).click();

  const download = owner.waitForEvent("download");
  await follow(owner, "csv");
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/maçã;.*fruta/);

  await owner.getByText("Renomear ou apagar a lista").click();
  await owner.getByLabel("Nome", { exact: true }).fill("Mercado");
  await press(owner, "Renomear");
  await expect(owner).toHaveURL(/mercado$/);
  await owner.getByText("Renomear ou apagar a lista").click();
  await owner.getByRole("checkbox").check();
  await press(owner, "Apagar lista");
  await expect(owner.getByRole("link", { name: "Frutas" })).toBeVisible();
  await expect(owner.getByRole("link", { name: "Mercado" })).toHaveCount(0);
});

test("the owner's edits to a built-in list are what a match accepts", async ({ owner, server }) => {
  const judge = (input) =>
    execFileSync(binary, ["words", "check", "frutas", "--data-dir", server.dataDir], { input, encoding: "utf8" });
  await owner.goto("/palavras/frutas");
  await owner.getByText("Adicionar palavras").click();
  await owner.getByLabel("Digite ou cole as palavras").fill("Zuzuba, uva");
  await press(owner, "Adicionar");
  await expect(owner.getByRole("grid")).toBeVisible();
  await press(owner, "Adicionar");
  await expect(owner.locator("#outcome")).toContainText(/1 palavra adicionada.*1 palavra já existia/s);

  await owner.getByRole("searchbox").fill("mexerica");
  await press(owner, "Buscar");
  await follow(owner, "Tangerina");
  await owner.getByLabel("Mais um nome").fill("Gominho");
  await owner.getByLabel("Dica para a Forca").fill("Tem gomos");
  await press(owner, "Salvar");
  await expect(owner.getByRole("status")).toContainText("salva");
  await expect(owner.getByLabel("Dica para a Forca")).toHaveValue("Tem gomos");
  expect(judge("zuzuba\ngominho\n")).toBe("zuzuba\tZuzuba\ngominho\tTangerina\n");

  await press(owner, "Ocultar palavra");
  await expect(owner.getByRole("status")).toContainText("oculta");
  expect(judge("mexerica\n")).toBe("mexerica\t\n");
  await press(owner, "Tangerina");
  await expect(owner.getByRole("status")).toContainText("voltou ao jogo");
  expect(judge("mexerica\n")).toBe("mexerica\tTangerina\n");
});
