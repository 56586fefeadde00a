import { expect, expectAccessible, expectNoOverflow, test } from "./fixtures.js";
import { Forca } from "./support/forca.js";

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme, with the modal open or closed`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const forca = new Forca(page);
    await page.goto("/forca");
    await expectAccessible(page);
    await forca.openMenu();
    await forca.add("uva");
    await page.getByText("Minhas palavras (1)").click();
    await page.getByText("Mais opções").click();
    await page.getByLabel("Jogar só com as minhas").check();
    await forca.button("Adicionar").click();
    await forca.button("Iniciar").click();
    await expectAccessible(page);
    await forca.start(2);
    await forca.type("uz");
    await expect(forca.graves).toHaveCount(1);
    await expectAccessible(page);
    await forca.type("x");
    await expect(forca.balloon).toHaveText("Adeus...");
    await expectAccessible(page);
    await forca.again();
    await forca.risk("uva");
    await expect(forca.balloon).toHaveText("Você me salvou");
    await expectAccessible(page);
  });
}

test("20 letters and 10 pieces fit 320 px, and play by touch", async ({ device }) => {
  const page = await device({ viewport: { width: 320, height: 568 }, hasTouch: true });
  const forca = new Forca(page);
  await page.goto("/forca");
  await expectNoOverflow(page);
  await forca.openMenu();
  await forca.add("otorrinolaringologia");
  await page.getByText("Minhas palavras (1)").tap();
  await page.getByText("Mais opções").tap();
  await expect(page.getByLabel("Frutas", { exact: true })).toBeVisible();
  await expectNoOverflow(page);
  await forca.start(10);
  await expect(forca.pieces).toHaveCount(10);
  await expect(forca.button("Z")).toBeInViewport({ ratio: 1 });
  await forca.risk("w".repeat(40));
  for (const letter of "OBCDEFHJK") await forca.button(letter).tap();
  await expect(forca.pieces).toHaveCount(1);
  await expectNoOverflow(page);
  await forca.button("M").tap();
  await expect(forca.balloon).toHaveText("Adeus...");
  await expect(forca.balloon).toBeInViewport({ ratio: 1 });
  await expectNoOverflow(page);
});

test("on a projector the game grows, and needs no scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const forca = new Forca(page);
  await forca.play("girafa");
  expect((await forca.board.boundingBox()).width).toBeGreaterThan(1600);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
});

test("a whole game is played by keyboard alone", async ({ page }) => {
  const forca = new Forca(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto("/forca");
  await press("Tab", "Tab", "Tab", "Tab", "Enter", "Tab", "o", "v", "o", "Enter");
  await expect(page.getByText("Palavra Adicionada")).toBeVisible();
  await press("Tab", "Tab", "Tab", "Tab", "3", "Tab", "Tab", "Enter");
  await expect(forca.pieces).toHaveCount(3);
  await press("Tab", "Space", "o", "v");
  await expect(forca.balloon).toHaveText("Você me salvou");
  await expect(forca.graves).toHaveText(["A"]);
  await press("Enter");
  await expect(forca.pieces).toHaveCount(3);
});

test("a screen reader hears the word so far, the errors left and each key's state", async ({ page }) => {
  const forca = new Forca(page);
  const heard = page.getByRole("status").filter({ hasText: "Palavra:" });
  await forca.play("maçã");
  await expect(heard).toHaveText("Categoria: Minhas palavras. Palavra: vazio, vazio, vazio, vazio. Restam 6 erros");
  await forca.type("az");
  await expect(heard).toHaveText("Assim você me mata. Palavra: vazio, A, vazio, Ã. Restam 5 erros");
  await expect(page.getByRole("img", { name: "Palavra: vazio, A, vazio, Ã." })).toBeVisible();
  await expect(forca.button("A, certa")).toBeDisabled();
  await expect(forca.button("Z, errada")).toBeDisabled();
  await expect(forca.button("B")).toBeEnabled();
});

test("with reduced motion nothing moves, and the ending is still shown", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const forca = new Forca(page);
  await forca.play("uva", 1);
  await forca.giveUp();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(forca.board.locator(".face:visible")).toHaveClass("face dizzy");
});

test("the gentle theme has a pool and no gallows, and is remembered", async ({ page }) => {
  const forca = new Forca(page);
  const gallows = page.locator(".if-gallows:visible");
  await page.goto("/forca");
  await expect(gallows).not.toHaveCount(0);
  await page.getByLabel("Piscina em vez de forca").check();
  await page.reload();
  await forca.play("uva", 1);
  await forca.type("z");
  await expect(page.getByRole("img", { name: /boia na piscina/ })).toBeVisible();
  await expect(forca.board.locator(".water")).toBeVisible();
  await expect(gallows).toHaveCount(0);
  await expect(page.getByText("Cemitério")).toHaveCount(0);
});
