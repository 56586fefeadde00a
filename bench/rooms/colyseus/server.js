// Minimal Colyseus rooms, which send the next of the messages that Sua Vez sent. They store nothing and have no
// state to encode.
import { readFileSync } from "node:fs";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const MOVE = 1;
const GATHERED = 2;
const [updatesFile, gatheredFile, gatherMs] = process.argv.slice(2);

function cycle(file) {
  const messages = readFileSync(file, "utf8")
    .split("\n")
    .map((line) => Buffer.from(line));
  let sent = 0;
  return () => messages[sent++ % messages.length];
}

const update = cycle(updatesFile);
const gathered = cycle(gatheredFile);

// Each move is answered at once, to everyone.
class Table extends Room {
  maxClients = 8;
  patchRate = null;

  onCreate() {
    this.onMessageBytes(MOVE, () => this.broadcastBytes(MOVE, update()));
  }
}

// The mover is answered at once, and everyone at the next patch.
class Crowd extends Room {
  maxClients = 60;
  patchRate = null;

  onCreate() {
    let changed = false;
    this.onMessageBytes(MOVE, (client) => {
      changed = true;
      client.sendBytes(MOVE, update());
    });
    setInterval(() => {
      if (changed) this.broadcastBytes(GATHERED, gathered());
      changed = false;
    }, Number(gatherMs));
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("table", gatherMs ? Crowd : Table);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${transport.server.address().port}`);
