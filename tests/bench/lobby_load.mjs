// The browsers of tests/bench/lobby.py:   node lobby_load.mjs NODE_MODULES URL TABLES
// Each line on standard input starts the next stage, and a line on standard output ends it.

import { once } from "node:events";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

const [modules, url, count] = process.argv.slice(2);
const WebSocket = createRequire(resolve(modules, "peer/package.json"))("ws");
const HEARTBEAT_MS = 5000;
const AT_ONCE = 20;
const CANDIDATES = 4;

async function register(id) {
  const socket = new WebSocket(`${url}/peerjs?key=peerjs&id=${id}&token=t`);
  const [reply] = await once(socket, "message");
  if (JSON.parse(reply).type !== "OPEN") throw new Error(`${id} was refused: ${reply}`);
  return socket;
}

/** A description and its candidates, of about the size that a browser sends. */
function introduce(socket, type, dst) {
  socket.send(JSON.stringify({ type, dst, payload: "x".repeat(700) }));
  for (let sent = 0; sent < CANDIDATES; sent++) {
    socket.send(JSON.stringify({ type: "CANDIDATE", dst, payload: "x".repeat(300) }));
  }
}

async function host(table) {
  const socket = await register(`table-${table}`);
  const beat = () => socket.send('{"type":"HEARTBEAT"}');
  setTimeout(() => setInterval(beat, HEARTBEAT_MS), (table * HEARTBEAT_MS) / count);
  socket.on("message", (text) => {
    const { type, src } = JSON.parse(text);
    if (type === "OFFER") introduce(socket, "ANSWER", src);
  });
}

async function guest(table) {
  const socket = await register(`guest-${table}`);
  let heard = 0;
  socket.on("message", () => ++heard > CANDIDATES && socket.close());
  introduce(socket, "OFFER", `table-${table}`);
  await once(socket, "close");
}

const stages = [host, guest];
for await (const _line of createInterface({ input: process.stdin })) {
  const stage = stages.shift();
  let next = 0;
  const lane = async () => {
    while (next < count) await stage(next++);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  console.log("done");
}
process.exit();
