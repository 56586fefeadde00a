import { expect, test } from "./fixtures.js";
import { Forca } from "./support/forca.js";

test("Menu, at the top right, opens a modal that its close button closes", async ({ page }) => {
  const forca = new Forca(page);
  await forca.openMenu();
  const { x, y } = await page.locator("#open-menu").boundingBox();
  expect(x).toBeGreaterThan(page.viewportSize().width * 0.8);
  expect(y).toBeLessThan(50);
  await expect(page.locator("dialog:modal")).toBeVisible();
  await forca.button("Fechar").click();
  await expect(forca.menu).toBeHidden();
  await expect(forca.button("Jogar")).toBeVisible();
});

test("the input takes only letters, in upper case, and keeps its caret and a composed accent", async ({ page }) => {
  const forca = new Forca(page);
  await forca.openMenu();
  await forca.newWord.pressSequentially("a1ç -í!");
  await expect(forca.newWord).toHaveValue("AÇÍ");
  await page.keyboard.press("ArrowLeft");
  await forca.type("7ab");
  await expect(forca.newWord).toHaveValue("AÇABÍ");

  await forca.newWord.fill("p");
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "~", selectionStart: 1, selectionEnd: 1 });
  await expect(forca.newWord).toHaveValue("P~");
  await keyboard.send("Input.insertText", { text: "ã" });
  await forca.type("o");
  await expect(forca.newWord).toHaveValue("PÃO");
});

test("Adicionar takes 3 to 20 letters, and shakes at anything else", async ({ page }) => {
  const forca = new Forca(page);
  await forca.openMenu();
  await forca.newWord.evaluate((input) => {
    input.addEventListener("animationstart", ({ animationName }) => input.setAttribute("data-ran", animationName));
  });
  for (const word of ["", "ab", "a".repeat(21), "123"]) {
    await forca.newWord.evaluate((input) => input.removeAttribute("data-ran"));
    await forca.newWord.fill(word);
    await forca.button("Adicionar").click();
    await expect(forca.menu.getByText("Campo inválido")).toBeVisible();
    await expect(forca.newWord).toHaveAttribute("data-ran", "shake");
  }
  await forca.add("pão", "otorrinolaringologia");
  await expect(forca.newWord).toHaveValue("");
  await expect(page.getByText("Minhas palavras (2)")).toBeVisible();
});

test("Iniciar needs a choice from 1 to 10, which is then remembered", async ({ page }) => {
  const forca = new Forca(page);
  await forca.openMenu();
  await expect(forca.maxErrors).toHaveValue("");
  await expect(forca.maxErrors.locator("option:enabled")).toHaveText("1 2 3 4 5 6 7 8 9 10".split(" "));
  await forca.button("Iniciar").click();
  await expect(forca.menu.getByText("Quantidade inválida")).toBeVisible();
  await forca.start(3);
  await expect(forca.pieces).toHaveCount(3);

  await page.goto("/forca");
  await forca.button("Jogar").click();
  await expect(forca.pieces).toHaveCount(3);
});

test("Jogar starts at once with six errors and shows the category", async ({ page }) => {
  const forca = new Forca(page);
  await page.goto("/forca");
  await forca.button("Jogar").click();
  await expect(forca.pieces).toHaveCount(6);
  await expect(forca.pieces.first()).toHaveCSS("fill", "rgb(217, 38, 44)");
  await expect(forca.board.locator(".category")).toHaveText(/^Categoria: \p{L}+/u);
});

test("what a closed menu shows is what Jogar uses, and remembers", async ({ page, server }) => {
  const forca = new Forca(page);
  await forca.openMenu();
  await forca.add("pão");
  await forca.maxErrors.selectOption("3");
  await page.getByText("Mais opções").click();
  await page.getByLabel("Seu nome").fill("Ana");
  await forca.button("Fechar").click();
  await forca.button("Jogar").click();
  await expect(forca.pieces).toHaveCount(3);
  await forca.type("pao");
  await expect(page.getByText("Ana: 100 pontos")).toBeVisible();
  expect(server.run("ranking")).toMatch(/Ana.*100/);
  await page.goto("/forca");
  await expect(forca.maxErrors).toHaveValue("3");
});

for (const who of ["owner", "guest"]) {
  test(`the ${who} is told of a word that is there already, however it is accented`, async ({ page, server }) => {
    if (who === "owner") await page.goto(server.ownerUrl);
    const forca = new Forca(page);
    await forca.openMenu();
    await forca.add("avó");
    for (const word of ["avô", "avó"]) {
      await forca.newWord.fill(word);
      await forca.button("Adicionar").click();
      await expect(page.locator("#added")).toHaveText("AVÓ já está na lista");
    }
    await expect(page.locator("#mine li span")).toHaveText([/avó/i]);
  });

  test(`the ${who}'s words come first, none twice, and then join the rest`, async ({ page, server }) => {
    if (who === "owner") await page.goto(server.ownerUrl);
    const forca = new Forca(page);
    await forca.openMenu();
    await forca.add("bruxa", "vulcão", "xícara");
    await forca.start(1);
    const drawn = [];
    while (drawn.push(await forca.giveUp()) < 4) await forca.again();
    expect(drawn.slice(0, 3).sort()).toEqual(["BRUXA", "VULCÃO", "XÍCARA"]);
    await expect(forca.board.locator(".category")).not.toContainText("Minhas palavras");
  });

  test(`the ${who}'s words outlast a restart, play on their own, and can be removed`, async ({ page, server }) => {
    if (who === "owner") await page.goto(server.ownerUrl);
    const forca = new Forca(page);
    const listed = forca.menu.getByRole("listitem").locator("span");
    await forca.openMenu();
    await forca.add("bruxa", "vulcão");
    await page.getByLabel("Jogar só com as minhas").check();
    await forca.start(1);
    await forca.giveUp();
    await forca.again();
    await forca.button("Menu principal").click();
    await server.restart();
    await page.reload();

    await forca.openMenu();
    await page.getByText("Minhas palavras (2)").click();
    await expect(listed).toHaveText([/bruxa/i, /vulcão/i]);
    await page.getByRole("button", { name: /Remover bruxa/i }).click();
    await expect(listed).toHaveText([/vulcão/i]);
    await forca.start(1);
    expect(await forca.giveUp()).toBe("VULCÃO");
    await forca.again();
    expect(await forca.giveUp()).toBe("VULCÃO");
  });
}

test("the owner's words reach the program, and nobody sees another's", async ({ owner, device, server }) => {
  const [hers, guest, other] = [owner, await device(), await device()].map((page) => new Forca(page));
  await hers.openMenu();
  await hers.add("bruxa");
  await guest.play("vulcão");
  const stored = server.run("words", "show", "Minhas palavras");
  expect(stored).toMatch(/bruxa/i);
  expect(stored).not.toMatch(/vulcão/i);

  await other.openMenu();
  await expect(other.page.locator("#mine")).toBeHidden();
  await other.start();
  await expect(other.board.locator(".category")).not.toContainText("Minhas palavras");
});

test("in English, one's own words are called as the menu calls them", async ({ page }) => {
  const forca = new Forca(page);
  await forca.openMenu();
  await forca.add("vulcão");
  await forca.button("Fechar").click();
  await forca.button("English").click();
  await expect(forca.button("Play")).toBeVisible();
  await forca.openMenu();
  await expect(page.getByText("My words (1)")).toBeVisible();
  await page.getByLabel("Misses allowed").selectOption("6");
  await forca.button("Start").click();
  await expect(forca.board.locator(".category")).toHaveText("Category: My words");
});

test("a name puts the points in the ranking, and a bad one is explained", async ({ owner, server }) => {
  const forca = new Forca(owner);
  await forca.openMenu();
  await forca.add("pão");
  await owner.getByText("Mais opções").click();
  await owner.getByLabel("Seu nome").fill("a".repeat(25));
  await forca.maxErrors.selectOption("6");
  await forca.button("Iniciar").click();
  await expect(forca.menu.getByText("O nome deve ter de 1 a 24 caracteres.")).toBeVisible();
  await owner.getByLabel("Seu nome").fill("<b>Ana</b>");
  await forca.start();
  await forca.type("zpao");
  await expect(owner.getByText("<b>Ana</b>: 90 pontos")).toBeVisible();
  expect(server.run("ranking")).toMatch(/<b>Ana<\/b>.*90/);
});

test("a category and a difficulty can be picked", async ({ page }) => {
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload))));
  const forca = new Forca(page);
  await forca.openMenu();
  await page.getByText("Mais opções").click();
  await page.getByLabel("Fácil").check();
  await page.getByLabel("Frutas", { exact: true }).check();
  await forca.start();
  await expect(forca.board.locator(".category")).toHaveText("Categoria: Frutas");
  expect(sent.find(({ type }) => type === "configure").options.difficulty).toBe("facil");
});
