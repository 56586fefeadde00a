import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, test } from "./fixtures.js";
import { binary, terminalDriver } from "./support/build.js";
import { bringList, gather, myTurn, planets, sees, start, type } from "./support/rooms.js";

test.skip(process.platform === "win32", "Windows has no pseudo-terminal of this kind");

test("a terminal and a phone play one match to its end, across a kill of the server", async ({
  server,
  device,
}, testInfo) => {
  const { path, pages } = await gather(device, ["Ana"]);
  const [ana] = pages;
  const joining = ["join", server.url + path, "--lang", "pt-BR", "--data-dir", testInfo.outputPath("data")];
  const bia = spawn(terminalDriver, [binary, ...joining]);
  let screen = "";
  createInterface(bia.stdout).on("line", (line) => {
    screen = JSON.parse(line);
  });
  const shows = (text) => expect.poll(() => screen).toContain(text);
  try {
    await shows("Seu nome");
    bia.stdin.write("Bia\r");
    await sees(ana, "Bia");
    await bringList(ana, "Planetas", planets);
    await start(ana);
    await myTurn(ana);
    await type(ana, "venus");
    await shows("Ana: Vênus (+10)");
    bia.stdin.write("marte\r");
    await sees(ana, "Marte");

    await server.kill();
    await shows("Reconectando");
    await server.start();
    await expect.poll(() => screen).not.toContain("Reconectando");
    await expect(async () => {
      await type(ana, "terra");
      await expect(ana.getByText("Vez do jogador Bia").first()).toBeVisible({ timeout: 3000 });
    }).toPass();
    await shows("Vez do jogador Bia");
    bia.stdin.write("VÊNUS\r");
    await shows("Ana venceu!");
    await shows("1º Ana - 70 pontos");
    await sees(ana, "Bia está fora");
    await sees(ana, "Ana venceu!");
  } finally {
    bia.stdin.end();
    await once(bia, "exit");
  }
});
