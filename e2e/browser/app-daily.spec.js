import { execFileSync } from "node:child_process";
import { expect, test } from "./app-fixtures.js";
import { binary } from "./support/build.js";

test("the app has the program's own challenge, and shares it with a link to itself", async ({ page, site, server }) => {
  const lost = execFileSync(binary, ["daily", "--lang", "pt-BR", "--data-dir", test.info().outputPath("data")], {
    input: "xa\nxe\nxi\nxo\nxu\nxy\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n",
    encoding: "utf8",
  });
  const [, word] = /A palavra era (.+?)\.?$/m.exec(lost);
  const [, number] = /número (?:secreto )?era (\d+)/.exec(lost);

  await page.goto("#/desafio");
  await site.locator(".dare").click();
  await site.locator(".risk input").fill(word);
  await page.keyboard.press("Enter");
  await site.getByRole("button", { name: "Agora, o número" }).click();
  await site.locator("#guess input").fill(number);
  await page.keyboard.press("Enter");
  await expect(site.locator("#cheer")).toHaveText("Perfeito!");
  await expect(site.locator("#share")).toContainText(`${server.url}#/desafio`);

  await page.reload();
  await expect(site.locator("#streak")).toHaveText("Sequência de 1 dia");
  await site.locator("#days a").first().click();
  await site.getByRole("button", { name: "Pedir a dica" }).click();
  await expect(site.locator(".hint")).toContainText("Dica: ");
  await site.getByRole("link", { name: "Ir para o de hoje" }).click();
  await expect(site.locator("#cheer")).toHaveText("Perfeito!");
});
