// Categorias as a room made in the browser starts it: with Festa.

import { expect, test } from "./fixtures.js";
import { answer, gather, myTurn, openTV, press, sees, start } from "./support/rooms.js";

test("a room starts as a party: it forgives, teaches, and lets the table strike a word out", async ({ device }) => {
  const { pages, path } = await gather(device, ["Ana", "Bia", "Caio"]);
  const [ana, bia, caio] = pages;
  const tv = await openTV(device, path);
  await sees(bia, /Festa\s+Perdoar erros de digitação\s+Contestar/);
  await ana.getByText("Escolher categorias").click();
  await ana.getByRole("checkbox", { name: "Comidas" }).click();
  await start(ana);
  await answer(ana, "eu acho que é brigadero");
  await sees(tv, "Ana quis dizer Brigadeiro (+10)");
  await answer(bia, "sopa de meleca");
  await sees(tv, "Bia: um tipo de Sopa (+10)");
  await press(caio, "Contestar “Sopa”");
  await press(ana, "Não vale");
  await sees(tv, /A mesa anulou Sopa, de Bia \(−10\)\.\s+Bia está fora/);
  await myTurn(caio);
  await expect(tv.locator("body")).not.toContainText("meleca");
});
