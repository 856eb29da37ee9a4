import { once } from 'node:events';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { isLeft, type RuleError, unwrap } from 'board-rules';
import { loadRoom, nextTick, playInRoom, saveRoom, tickRoom, updateFor } from 'board-rules/room';
import { type RawData, type WebSocket, WebSocketServer } from 'ws';

/** Renames last, so that a crash cannot leave half a file. */
export function storeRoom(file: string, room: Parameters<typeof saveRoom>[0]): void {
  writeFileSync(`${file}.new`, saveRoom(room), { flush: true });
  renameSync(`${file}.new`, file);
}

function parseMessage(data: RawData): { move: unknown; seen: number } {
  try {
    const { move, seen } = JSON.parse(String(data));
    return { move, seen };
  } catch {
    return { move: null, seen: 0 };
  }
}

/**
 * Serves the room in `file` to this machine. A client connects to `/?token=…&seen=…` and sends
 * `{ move, seen }`. It receives `{ update }` after every move, or `{ error }`.
 *
 * @param users - The user's id for each secret token. A real app has its own sign-in here.
 */
export async function serveRoom(file: string, users: ReadonlyMap<string, string>) {
  let room = unwrap(loadRoom(readFileSync(file, 'utf8')));
  let timer: NodeJS.Timeout | undefined;
  const clients = new Map<WebSocket, { user: string; seen?: number }>();
  const refuse = (socket: WebSocket, error: RuleError) => socket.send(JSON.stringify({ error }));

  function sendUpdate(socket: WebSocket, user: string, seen?: number): void {
    const update = updateFor(room, user, seen);
    if (isLeft(update)) {
      refuse(socket, update.left);
      socket.close();
    } else {
      clients.set(socket, { user, seen: room.game.moveNumber });
      socket.send(JSON.stringify({ update: update.right }));
    }
  }

  /** Stores a change before any client hears of it. A failed write leaves the room as it was. */
  function commit(next: typeof room): boolean {
    try {
      storeRoom(file, next);
    } catch (error) {
      console.error(error);
      return false;
    }
    room = next;
    for (const [socket, { user, seen }] of clients) sendUpdate(socket, user, seen);
    setTimer(nextTick(room));
    return true;
  }

  function setTimer(at: number | null): void {
    clearTimeout(timer);
    const tick = () => commit(tickRoom(room, Date.now())) || setTimer(Date.now() + 1000);
    if (at !== null) timer = setTimeout(tick, at - Date.now());
  }

  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, maxPayload: 100_000 });
  server.on('connection', (socket, { url = '' }) => {
    const query = new URLSearchParams(url.split('?')[1]);
    const user = users.get(query.get('token') ?? '') ?? '';
    socket.on('error', console.error);
    socket.on('close', () => clients.delete(socket));
    socket.on('message', (data) => {
      const next = playInRoom(room, { ...parseMessage(data), user, now: Date.now() });
      if (isLeft(next)) refuse(socket, next.left);
      else if (!commit(next.right))
        refuse(socket, { code: 'storage-failed', message: 'Try again.' });
    });
    sendUpdate(socket, user, query.has('seen') ? Number(query.get('seen')) : undefined);
  });
  await once(server, 'listening');
  setTimer(nextTick(room));

  const address = server.address();
  if (!address || typeof address === 'string') throw new Error('The server has no port.');
  return {
    url: `ws://127.0.0.1:${address.port}`,
    stop() {
      clearTimeout(timer);
      for (const socket of server.clients) socket.terminate();
      server.close();
    },
  };
}
