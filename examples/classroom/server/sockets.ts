// The clients' connections, and the limits that keep one client from disturbing the others.
import type { Server } from 'node:http';
import { type RuleError, refuse } from 'board-rules';
import * as v from 'valibot';
import { type RawData, type WebSocket, WebSocketServer } from 'ws';
import { HEARTBEAT_MS, MAX_MESSAGE_BYTES, requestShape, type ServerMessage } from '../protocol.js';
import { createAllowance } from './allowance.js';
import type { Classroom } from './classroom.js';
import { PROJECTOR, pupilUser, TEACHER } from './lesson.js';
import { handleRequest, NOT_ALLOWED } from './requests.js';
import { digestOf, type Site, screenFor } from './screens.js';
import type { Store } from './store.js';

/** A client that has left this much unread is dropped. It gets a whole screen when it reconnects. */
const MAX_UNSENT_BYTES = 20_000_000;
const POLICY_VIOLATION = 1008;

interface Client {
  readonly socket: WebSocket;
  user?: string;
  digest?: string;
  isAlive: boolean;
}

function send({ socket }: Client, message: ServerMessage): void {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
  else socket.send(JSON.stringify(message));
}

function turnAway(client: Client, error: RuleError): void {
  send(client, { type: 'reply', id: null, error });
  client.socket.removeAllListeners('message');
  client.socket.close(POLICY_VIOLATION, error.message);
  // The close would otherwise wait for a client that may never stop sending.
  setTimeout(() => client.socket.terminate(), 1000);
}

function parseRequest(data: RawData) {
  try {
    return v.parse(requestShape, JSON.parse(String(data)));
  } catch {
    return undefined;
  }
}

export function acceptSockets(
  server: Server,
  classroom: Classroom,
  store: Store,
  site: Site,
): void {
  const clients = new Set<Client>();
  const devices = new Map<string, () => boolean>();
  const staff = new Map([
    [store.keys.teacher, TEACHER],
    [store.keys.projector, PROJECTOR],
  ]);

  function refresh(client: Client): void {
    if (!client.user) return;
    const screen = screenFor(client.user, classroom.current(), site);
    const isStaff = client.user === TEACHER || client.user === PROJECTOR;
    const digest = isStaff ? undefined : digestOf(screen);
    if (isStaff || digest !== client.digest) send(client, { type: 'screen', screen });
    client.digest = digest;
  }

  async function answer(client: Client, data: RawData): Promise<ServerMessage> {
    const request = parseRequest(data);
    if (!request) {
      const error = refuse('invalid-request', 'The server does not understand that message.');
      return { type: 'reply', id: null, error };
    }
    const { id } = request;
    const { user } = client;
    if (request.type === 'hello' && !user) {
      client.user = staff.get(request.key) ?? pupilUser(request.key);
      refresh(client);
      return { type: 'reply', id };
    }
    if (request.type === 'hello' || !user) return { type: 'reply', id, error: NOT_ALLOWED };
    const error = await classroom.apply((lesson, now) =>
      handleRequest(store, lesson, user, request, now),
    );
    // A refused move may have come from a screen that is out of date.
    if (error?.code === 'stale-move') refresh(Object.assign(client, { digest: undefined }));
    return { type: 'reply', id, error };
  }

  /** Each connection can join once, so this also limits how many names one device can add. */
  function mayConnect(address = ''): boolean {
    if (address === '127.0.0.1') return true;
    const allowance = devices.get(address) ?? createAllowance(40, 0.5);
    devices.set(address, allowance);
    return allowance();
  }

  const sockets = new WebSocketServer({ server, maxPayload: MAX_MESSAGE_BYTES });
  sockets.on('connection', (socket, { socket: { remoteAddress } }) => {
    const client: Client = { socket, isAlive: true };
    const maySend = createAllowance(30, 10);
    const tooFast = refuse('too-fast', 'This device sent too many messages. Wait a moment.');
    // `ws` has already closed the connection with the reason, such as 1009 for an oversized message.
    socket.on('error', () => {});
    if (!mayConnect(remoteAddress)) return turnAway(client, tooFast);
    clients.add(client);
    socket.on('close', () => clients.delete(client));
    socket.on('pong', () => Object.assign(client, { isAlive: true }));
    socket.on('message', async (data) => {
      if (client.user === TEACHER || maySend()) send(client, await answer(client, data));
      else turnAway(client, tooFast);
    });
  });

  classroom.onChange(() => clients.forEach(refresh));
  setInterval(() => {
    for (const client of clients) {
      if (!client.isAlive) client.socket.terminate();
      client.isAlive = false;
      client.socket.ping();
      send(client, { type: 'heartbeat' });
    }
  }, HEARTBEAT_MS);
}
