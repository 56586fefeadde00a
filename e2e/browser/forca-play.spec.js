import { expect, test } from "./fixtures.js";
import { Forca } from "./support/forca.js";
import { recordReceived } from "./support/received.js";

test("a right letter fills every place, accents too, and a win scores 100 less 10 an error", async ({ page }) => {
  const forca = new Forca(page);
  await forca.play("açaí");
  await forca.expectWord("____");
  await forca.type("ci");
  await forca.expectWord("_Ç_Í");
  await expect(forca.balloon).toHaveText("Eu acredito em ti");
  await expect(forca.pieces).toHaveCount(6);

  await forca.button("X").click();
  await expect(forca.balloon).toHaveText("Assim você me mata");
  await expect(page.getByRole("list", { name: "Cemitério" })).toHaveText("X");
  await expect(forca.pieces).toHaveCount(5);

  await forca.button("A").click();
  await expect(forca.balloon).toHaveText("Você me salvou");
  await forca.expectWord("AÇAÍ");
  await expect(page.getByRole("img", { name: /^Vitória/ })).toBeVisible();
  await expect(forca.board.locator(".confetti path").first()).toHaveCSS("animation-name", "forca-rain");
  await expect(page.getByText("+90 pontos")).toBeVisible();
});

test("he grows afraid, says his last word, and only then drops", async ({ page }) => {
  const forca = new Forca(page);
  await forca.play("açaí", 4);
  for (const [letter, face] of Object.entries({ x: "calm", y: "uneasy", z: "worried", w: "scared" })) {
    await expect(forca.board.locator(".face:visible")).toHaveClass(`face ${face}`);
    if (letter === "w") {
      // The drop is held as it begins, so that a slow machine sees the same as a fast one.
      await forca.board.locator("forca-scene").evaluate((scene) => {
        const hold = () => scene.querySelector(".drop").getAnimations().at(0)?.pause();
        new MutationObserver(hold).observe(scene, { attributeFilter: ["data-mood"] });
      });
    }
    await forca.type(letter);
  }
  await expect(forca.balloon).toHaveText("Adeus...");
  await expect(forca.pieces).toHaveCount(0);
  await forca.expectWord("AÇAÍ");
  const body = forca.board.locator(".drop");
  await expect(body).toHaveCSS("translate", "0px");
  await body.evaluate((drop) => drop.getAnimations()[0].play());
  await expect(body).toHaveCSS("translate", "0px 46px");
});

test("Novo jogo and Menu principal need no reload, and wins make a run", async ({ page }) => {
  const forca = new Forca(page);
  await forca.play("pão", 2);
  await page.evaluate(() => document.body.setAttribute("data-same", ""));
  await forca.type("zpao");
  await expect(forca.button("Novo jogo")).toBeFocused();
  await forca.again();
  await expect(forca.pieces).toHaveCount(2);
  await expect(forca.graves).toHaveCount(0);
  expect(await forca.word()).not.toMatch(/\p{L}/u);
  await forca.play("uva");
  await forca.type("uva");
  await expect(page.getByText("2 vitórias seguidas!")).toBeVisible();
  await forca.button("Menu principal").click();
  await expect(page.getByText("Seu recorde: 2 vitórias seguidas")).toBeVisible();
  await expect(forca.board).toBeHidden();
  await expect(page.locator("body")).toHaveAttribute("data-same");
});

test("a risked word wins if right, and costs one piece, once, if wrong", async ({ page }) => {
  const forca = new Forca(page);
  await forca.play("limão");
  await forca.button("Arriscar").click();
  await forca.type("abc");
  await page.keyboard.press("Escape");
  await forca.risk("melão");
  await expect(forca.graves).toHaveText(["MELÃO"]);
  await forca.risk("melão");
  await expect(forca.note).toHaveText("A palavra MELÃO já foi tentada.");
  await expect(forca.pieces).toHaveCount(5);
  await forca.risk("limao");
  await expect(forca.balloon).toHaveText("Você me salvou");
});

test("a dead key, a digit, a shortcut and a key typed in the menu cost nothing", async ({ page }) => {
  const forca = new Forca(page);
  await forca.play("maçã");
  for (const key of ["Dead", "~", "ã"]) await page.dispatchEvent("body", "keydown", { key });
  for (const key of ["7", "Control+b", "Alt+x", "Meta+k", "Shift", "F2"]) await page.keyboard.press(key);
  await forca.openMenu();
  await forca.type("w");
  await page.keyboard.press("Escape");
  await forca.type("m");
  await forca.expectWord("MA_Ã");
  await expect(forca.pieces).toHaveCount(6);
});

test("z, Z and z held down cost one piece, with a note", async ({ page }) => {
  const forca = new Forca(page);
  await forca.play("maçã");
  await forca.type("zZ");
  for (let i = 0; i < 30; i++) await page.keyboard.down("z");
  await expect(forca.note).toHaveText("A letra Z já foi tentada.");
  await forca.type("m");
  await forca.expectWord("M___");
  await expect(forca.graves).toHaveText(["Z"]);
  await expect(forca.pieces).toHaveCount(5);
});

test("24 letters typed in one instant all count, in order", async ({ page }) => {
  const forca = new Forca(page);
  await forca.play("abcdefghijklmnopqrst", 10);
  await page.evaluate(() => {
    for (const key of "zabcdeyfghijxklmnowpqrst") document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await expect(forca.balloon).toHaveText("Você me salvou");
  await expect(forca.graves).toHaveText(["Z", "Y", "X", "W"]);
});

for (const [word, start, letters] of [
  ["guarda-chuva", "______-_____", "guardchv"],
  ["pau-d'água", "___-_'____", "paudg"],
  ["MP3", "__3", "mp"],
  ["pé de moleque", "__ __ _______", "pedmolqu"],
]) {
  test(`in ${word}, all that is not a letter shows from the start`, async ({ owner, server }) => {
    server.run("words", "add", "Minhas palavras", word);
    const forca = new Forca(owner);
    await forca.openMenu();
    await forca.start();
    await forca.expectWord(start);
    await forca.type(letters);
    await expect(forca.balloon).toHaveText("Você me salvou");
  });
}

test("a reload or a restart mid-word comes back to it, and loses no letter", async ({ page, server }) => {
  const forca = new Forca(page);
  await forca.play("girafa");
  await forca.type("za");
  await forca.expectWord("___A_A");
  await page.reload();
  await forca.expectWord("___A_A");
  await expect(forca.graves).toHaveText(["Z"]);

  await server.kill();
  await expect(page.getByText("A conexão caiu. Reconectando…")).toBeVisible();
  await forca.type("gi");
  await server.start();
  await forca.expectWord("GI_A_A");
  await page.goBack();
  await expect(forca.button("Jogar")).toBeVisible();
});

test("a room that is gone gives way to a new one, and a server that is gone is named", async ({ page, server }) => {
  const forca = new Forca(page);
  await page.goto("/");
  await page.evaluate(() => localStorage.setItem("suavez.forca.room.pt-BR.guest", '"BCDFG"'));
  await page.goto("/forca#jogo");
  await forca.button("Jogar").click();
  await expect(forca.pieces).toHaveCount(6);
  await server.kill();
  await forca.button("Novo jogo").click();
  await expect(page.getByText("Não foi possível falar com o servidor.")).toBeVisible();
});

test("no byte received holds the secret before the reveal", async ({ page }) => {
  const received = [];
  await recordReceived(page, received);
  const forca = new Forca(page);
  await forca.play("ornitorrinco", 2);
  await forca.type("oz");
  await expect(forca.graves).toHaveCount(1);
  await page.reload();
  await expect(forca.graves).toHaveCount(1);
  const secret = /o\W*r\W*n\W*i\W*t\W*o\W*r/i;
  for (const kind of ["<html", "customElements", '"link":', '"pattern":']) expect(received.join()).toContain(kind);
  expect(received.filter((text) => secret.test(text))).toEqual([]);
  await forca.type("x");
  await forca.expectWord("ORNITORRINCO");
  expect(received.join()).toMatch(secret);
});

test("each event has a sound of its own, until the remembered switch mutes them", async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.heard.push(this.frequency.value);
      start.call(this, when);
    };
  });
  const listen = () => page.evaluate(() => window.heard.splice(0).join());
  const forca = new Forca(page);
  const tunes = new Set();
  const hear = async (letter) => {
    await forca.type(letter);
    await page.waitForFunction(() => window.heard.length > 0);
    tunes.add(await listen());
  };
  await forca.play("ovo");
  for (const letter of "ozv") await hear(letter);
  await forca.play("uva", 1);
  await hear("z");
  expect(tunes.size).toBe(4);

  await forca.button("Sem som").click();
  await page.reload();
  await expect(forca.button("Sem som")).toHaveAttribute("aria-pressed", "true");
  await forca.again();
  await forca.giveUp();
  expect(await listen()).toBe("");
});
