import { expect, expectNoOverflow, test } from "./fixtures.js";
import { Forca } from "./support/forca.js";
import { press, sees } from "./support/rooms.js";

test.use({ timezoneId: "Asia/Kathmandu", viewport: { width: 320, height: 640 } });

test("a past match's time is on the reader's clock", async ({ owner, server }) => {
  const forca = new Forca(owner);
  await forca.openMenu();
  await owner.getByText("Mais opções").click();
  await owner.getByLabel("Seu nome").fill("Ana");
  await forca.start();
  const [{ began }] = JSON.parse(server.run("stats", "Ana", "--json")).latestMatches;
  const there = new Date(Date.parse(began) + (5 * 60 + 45) * 60_000).toISOString();
  const [, year, month, day, time] = there.match(/(\d+)-(\d+)-(\d+)T(\d+:\d+)/);
  for (const path of ["/jogadores/1", "/jogadores/1/partidas/1"]) {
    await owner.goto(path);
    await expect(owner.locator("local-time")).toHaveText(`${day}/${month}/${year}, ${time}`);
  }
});

test("the names offered for a match follow a renaming, a merger and an erasure", async ({ owner, faults }) => {
  faults.allow(/status of 400/);
  const sit = async () => {
    await owner.goto("/");
    await owner.locator(".game.adivinhacao [value=juntos]").click();
  };
  const name = (n) => owner.getByLabel(`Nome do jogador ${n}`);
  const change = async (id, fill, button, told) => {
    await owner.goto(`/jogadores/${id}`);
    await owner.getByText("Renomear, unir ou apagar").click();
    await fill();
    await press(owner, button);
    await expect(owner.locator(`.notice.${told}`)).toBeVisible();
    await owner.waitForLoadState();
    await sit();
  };
  await sit();
  await name(1).fill("Ana");
  await name(2).fill("Bia");
  await press(owner, "Começar");
  await sees(owner, "Entre 1 e 100");

  await change(1, () => owner.locator("#name").fill("Bia"), "Renomear", "bad");
  await expect(name(1)).toHaveValue("Ana");
  await change(1, () => owner.locator("#name").fill("Aninha"), "Renomear", "good");
  await expect(name(1)).toHaveValue("Aninha");
  await change(1, () => owner.locator("#into").selectOption("2"), "Unir", "good");
  await expect(name(1)).toHaveValue("Bia");
  await expect(name(2)).toHaveValue("");
  await change(2, () => owner.getByRole("checkbox").check(), "Apagar jogador", "good");
  await expect(name(1)).toHaveValue("");
});

test("Forca's menu follows a renaming too", async ({ owner }) => {
  const forca = new Forca(owner);
  await forca.openMenu();
  await owner.getByText("Mais opções").click();
  await owner.getByLabel("Seu nome").fill("Ana");
  await forca.start();
  await owner.goto("/jogadores/1");
  await owner.getByText("Renomear, unir ou apagar").click();
  await owner.locator("#name").fill("Aninha");
  await press(owner, "Renomear");
  await expect(owner.getByText("O nome foi trocado.")).toBeVisible();
  await owner.waitForLoadState();
  await owner.goto("/forca");
  await expect(owner.getByLabel("Seu nome")).toHaveValue("Aninha");
});

test("the daily challenge has the language switch", async ({ page }) => {
  await page.goto("/desafio");
  await page.getByRole("button", { name: "English" }).click();
  await expect(page.getByRole("button", { name: "Português" })).toBeVisible();
  await expect(page).toHaveURL(/desafio$/);
  await expectNoOverflow(page);
});
