import { type RuleError, refuse } from '../../core/model/errors.js';
import { REFUSED_EVENT } from '../refusals.js';
import { admitChat, admitMove, admitSync } from './admission.js';
import { createQueue, type Queue } from './queue.js';
import {
  type GuardedGame,
  matchOf,
  nameOf,
  type Server,
  type Socket,
  type Store,
} from './server.js';
import { runTransaction } from './transaction.js';

/** boardgame.io's packets: how each is checked, and which of its arguments names the match. */
const PACKETS = [
  { event: 'sync', admit: admitSync, matchAt: 0 },
  { event: 'chat', admit: admitChat, matchAt: 0 },
  { event: 'update', admit: admitMove, matchAt: 2 },
];

interface Connection {
  readonly server: Server;
  readonly game: GuardedGame;
  readonly socket: Socket;
  /** The lobby uses this queue too, so all changes to one match are made one at a time. */
  readonly matchQueue: Queue;
}

function report({ socket }: Connection, error: RuleError): void {
  socket.emit(REFUSED_EVENT, error);
}

/** Removes an event's handlers from a socket, and returns a function that calls them. */
function takeHandlers(socket: Socket, event: string) {
  const handlers = socket.listeners(event);
  socket.removeAllListeners(event);
  return (args: unknown[]) => Promise.all(handlers.map((handler) => handler(...args)));
}

/** Reads the store for a `sync`. A seat is sent only the part of the log since it was taken. */
function fetchSince(store: Store, logFrom = 0): Store['fetch'] {
  return async (id, parts) => {
    const stored = await store.fetch(id, parts);
    return { ...stored, log: stored.log?.filter(({ _stateID }) => _stateID >= logFrom) };
  };
}

async function handlePacket(
  connection: Connection,
  { event, admit, matchAt }: (typeof PACKETS)[number],
  args: unknown[],
  handle: () => unknown,
): Promise<void> {
  const { server, game, socket } = connection;
  const { auth, db: store } = server;
  const sender = (error: RuleError) => report(connection, error);
  // A `sync` ends the socket's last subscription, even if the `sync` is refused.
  if (event === 'sync') server.transport.removeClient(socket.id);
  // Without this check, a `sync` would create any match that it names.
  const match = await matchOf(store, game, args[matchAt]);
  if (!match) return sender(refuse('unknown-match', `The game ${nameOf(game)} has no such match.`));
  const refusal = await admit({ auth, game, match, args, sender });
  if (refusal) return sender(refusal);
  const logFrom = event === 'sync' ? match.players[String(args[1])]?.logFrom : undefined;
  // Nothing awaits the chat handler's read, so that read must not be able to fail.
  const fetch = event === 'chat' ? () => ({ metadata: match }) : fetchSince(store, logFrom);
  return runTransaction(server, fetch, handle);
}

function guardSocket(connection: Connection): void {
  const { server, socket, matchQueue } = connection;
  // A socket's packets keep their order, even when they name different matches.
  const socketQueue = createQueue();
  const inOrder = (task: () => Promise<void>) =>
    socketQueue(socket.id, task).catch((error: unknown) => {
      console.error(error);
      const message = 'The server could not read or store the match. Try again.';
      report(connection, refuse('storage-failed', message));
    });

  for (const packet of PACKETS) {
    const handle = takeHandlers(socket, packet.event);
    socket.on(packet.event, (...args) => {
      const id = args[packet.matchAt];
      const task = () => handlePacket(connection, packet, args, () => handle(args));
      return inOrder(() => (typeof id === 'string' ? matchQueue(id, task) : task()));
    });
  }

  const disconnect = takeHandlers(socket, 'disconnect');
  socket.on('disconnect', (...args) =>
    inOrder(() => {
      const id = server.transport.clientInfo.get(socket.id)?.matchID;
      const task = () => runTransaction(server, fetchSince(server.db), () => disconnect(args));
      return id === undefined ? task() : matchQueue(id, task);
    }),
  );

  // Node's event emitter would throw on a name such as `{ toString: 1 }`.
  socket.use(([event], pass) =>
    typeof event === 'string'
      ? pass()
      : report(connection, refuse('invalid-move', 'A packet must have a name.')),
  );
}

/** Checks every packet for a game, and tells the sender why a packet was refused. */
export function guardSockets(server: Server, matchQueue: Queue, game: GuardedGame): void {
  // boardgame.io's own listener came first, so its handlers are on the socket by now.
  server.app._io
    .of(nameOf(game))
    .on('connection', (socket) => guardSocket({ server, game, socket, matchQueue }));
}
