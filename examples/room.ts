// Ada plays classic over a WebSocket against a bot and an absent Bo. Halfway, the server restarts.
// Run: npx tsx examples/room.ts
import { on } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ClassicView, createGame, defaultMove, describeEvent } from 'board-rules';
import { createRoom, type RoomUpdate } from 'board-rules/room';
import { WebSocket } from 'ws';
import { serveRoom, storeRoom } from './room/server.js';

const folder = mkdtempSync(join(tmpdir(), 'room-'));
const file = join(folder, 'room.json');
const token = crypto.randomUUID();
storeRoom(
  file,
  createRoom({
    game: createGame({ variant: 'classic', players: ['Ada', 'Bo', 'Robot'] }),
    players: ['ada', 'bo', { bot: 'trader' }],
    moveSeconds: 1,
    absentSeconds: 0.05,
    botSeconds: 0.01,
    now: Date.now(),
  }),
);

/** Ada's client. It plays until a round begins, and returns the last move that it has seen. */
async function playUntil(round: number, url: string, seen: number): Promise<number> {
  const socket = new WebSocket(`${url}/?token=${token}&seen=${seen}`);
  for await (const [data] of on(socket, 'message')) {
    const { update }: { update?: RoomUpdate<ClassicView> } = JSON.parse(String(data));
    if (!update) continue;
    const { view, events } = update;
    for (const event of events) console.log(describeEvent(view, event));
    if (view.round >= round) return view.moveNumber;
    const move = defaultMove(view, 1);
    if (move) socket.send(JSON.stringify({ move, seen: view.moveNumber }));
  }
  return seen;
}

let seen = 0;
for (const round of [2, 3]) {
  const server = await serveRoom(file, new Map([[token, 'ada']]));
  console.log(`The server has started, and Ada connects after move ${seen}.`);
  seen = await playUntil(round, server.url, seen);
  server.stop();
}
rmSync(folder, { recursive: true });
