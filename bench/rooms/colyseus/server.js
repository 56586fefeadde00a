// A minimal Colyseus room. Each move is answered at once, to everyone, with the next of the
// messages that Sua Vez sent. It stores nothing and has no state to patch.
import { readFileSync } from "node:fs";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const MOVE = 1;
const updates = readFileSync(process.argv[2], "utf8")
  .split("\n")
  .map((line) => Buffer.from(line));

class Table extends Room {
  maxClients = 8;
  patchRate = null;

  onCreate() {
    let moves = 0;
    this.onMessageBytes(MOVE, () => this.broadcastBytes(MOVE, updates[moves++ % updates.length]));
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("table", Table);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${transport.server.address().port}`);
