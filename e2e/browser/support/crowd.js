// Many people in a room, without a browser for each.

import { expect } from "@playwright/test";
import { press } from "./rooms.js";

const onDevice = 8;

export const guests = (
  "Caio Duda Enzo Fábio Gabi Heitor Íris João Kátia Lia Murilo Nina Otávio Pedro Quitéria Rafa Sofia Téo Úrsula Vitor " +
  "Wanda Xande Yara Zeca Alice Bento Cecília Davi Elisa Felipe Giovana Hugo Isabel Júlia Kauã Lorena Miguel Natália " +
  "Olívia Paulo Raquel Samuel Tainá Ulisses Valentina Wesley Yasmin Zilda Artur Benício Clara Diego Emília Flávia " +
  "Gustavo Helena Igor Joana"
).split(" ");

/** Brings people in on devices of their own, whose sockets a page holds open. They never move. */
export async function bringCrowd(page, path, names) {
  for (let at = 0; at < names.length; at += onDevice) {
    const commands = names.slice(at, at + onDevice).map((name) => ({ type: "add_player", name }));
    await page.evaluate(
      ([code, commands]) =>
        new Promise((resolve) => {
          const socket = new WebSocket(`ws://${location.host}/api/rooms/${code}/ws`);
          const hello = { type: "hello", version: 1, secret: crypto.randomUUID(), patches: true };
          socket.onopen = () => {
            for (const command of [hello, ...commands, { type: "ping" }]) socket.send(JSON.stringify(command));
          };
          socket.onmessage = ({ data }) => JSON.parse(data).type === "pong" && resolve();
        }),
      [path.split("/").pop(), commands],
    );
  }
}

/** Adds one more person to a phone that is in a lobby. */
export async function share(page, name) {
  const own = page.locator(".lobby own-people");
  await own.getByText("Mais alguém neste aparelho?").click();
  await own.getByLabel("Nome da pessoa").fill(name);
  await press(page, "Adicionar");
  await expect(own.locator(".us")).toContainText(name);
}

export const askForTeams = (host, label) => host.getByRole("combobox", { name: "Times" }).selectOption({ label });

export const team = (page, name) => page.locator(".lobby .roster .team").filter({ hasText: name });
