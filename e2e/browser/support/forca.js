import { expect } from "@playwright/test";

/** The Forca page, as a player handles it. */
export class Forca {
  constructor(page) {
    this.page = page;
    this.menu = page.getByRole("dialog");
    this.newWord = page.getByLabel("Nova palavra");
    this.maxErrors = page.getByLabel("Máximo de erros");
    this.board = page.locator("forca-board");
    this.balloon = this.board.locator(".balloon");
    this.pieces = this.board.locator(".piece .whole:visible");
    this.graves = this.board.locator(".cemetery li");
    this.note = this.board.locator(".note");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async openMenu() {
    if (!this.page.url().includes("/forca")) await this.page.goto("/forca");
    await this.button("Menu").click();
  }

  async add(...words) {
    for (const word of words) {
      await this.newWord.fill(word);
      await this.button("Adicionar").click();
      await expect(this.menu.getByText("Palavra Adicionada")).toBeVisible();
    }
  }

  /** Starts a game from the open menu. */
  async start(maxErrors = 6) {
    await this.maxErrors.selectOption(String(maxErrors));
    await this.button("Iniciar").click();
    await expect(this.menu).toBeHidden();
    await expect(this.button("A")).toBeEnabled();
  }

  /** Starts a game on a known word, since the newest is drawn first. */
  async play(word, maxErrors) {
    await this.openMenu();
    await this.add(word);
    await this.start(maxErrors);
  }

  async again() {
    await this.button("Novo jogo").click();
    await expect(this.balloon).toBeHidden();
  }

  type(letters) {
    return this.page.keyboard.type(letters);
  }

  async risk(word) {
    await this.button("Arriscar").click();
    await this.page.getByLabel("Qual é a palavra?").fill(word);
    await this.page.keyboard.press("Enter");
  }

  /** Loses on purpose, and returns the word. */
  async giveUp(maxErrors = 1) {
    for (let i = 0; i < maxErrors; i++) await this.risk("z".repeat(i + 2));
    await expect(this.balloon).toHaveText("Adeus...");
    return this.word();
  }

  /** Returns the word as it is shown, with _ for a hidden letter. */
  async word() {
    const places = await this.board.locator(".place").allTextContents();
    return places.map((place) => place || "_").join("");
  }

  expectWord(word) {
    return expect.poll(() => this.word()).toBe(word);
  }
}
