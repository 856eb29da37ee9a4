// boardgame.io's socket handlers broadcast a change before they store it, and catch no error. So the
// guard lets a handler only record its writes and broadcasts, and then performs them in a safe order.
import type { Broadcast, Metadata, Server, State, Store, Stored } from './server.js';

/** What boardgame.io's `type()` returns for an asynchronous store. */
const ASYNC_STORE = 1;

interface Changes {
  move?: { readonly id: string; readonly state: State; readonly log: readonly unknown[] };
  seats?: { readonly id: string; readonly metadata: Metadata };
  readonly broadcasts: [channel: string, broadcast: Broadcast][];
}

/** The stand-ins apply only while `handle` is being called: a handler reads both at its start. */
async function recordChanges(server: Server, fetch: Store['fetch'], handle: () => unknown) {
  const { context } = server.app;
  const { transport } = server;
  const { db } = context;
  const { pubSub } = transport;
  const changes: Changes = { broadcasts: [] };
  context.db = {
    type: () => ASYNC_STORE,
    fetch,
    setState(id: string, state: State, log: readonly unknown[] = []) {
      // A refused move adds nothing to the log, and leaves the state as it was.
      if (log.length > 0) changes.move = { id, state, log };
    },
    setMetadata(id: string, metadata: Metadata) {
      changes.seats = { id, metadata };
    },
  };
  transport.pubSub = {
    publish(channel, broadcast) {
      // Chat is not stored, and its handler returns before it has sent the message.
      if (broadcast.type === 'chat') pubSub.publish(channel, broadcast);
      else changes.broadcasts.push([channel, broadcast]);
    },
    unsubscribeAll: (channel) => pubSub.unsubscribeAll(channel),
  };
  let handled: unknown;
  try {
    handled = handle();
  } finally {
    context.db = db;
    transport.pubSub = pubSub;
  }
  await handled;
  return changes;
}

async function storeMove(store: Store, { id, state, log }: Required<Changes>['move']) {
  try {
    await store.setState(id, state, log);
  } catch (error) {
    // A store can report a failure, such as a timeout, for a write that it did make.
    const stored: Stored = await store.fetch(id, { state: true });
    if (stored.state?._stateID !== state._stateID) throw error;
    console.error(error);
  }
}

/**
 * Runs one of boardgame.io's socket handlers, stores its changes, and only then tells the clients.
 * If a move cannot be stored, the promise rejects and no client hears of the move.
 *
 * @param fetch - What the handler reads the store with.
 */
export async function runTransaction(
  server: Server,
  fetch: Store['fetch'],
  handle: () => unknown,
): Promise<void> {
  const { move, seats, broadcasts } = await recordChanges(server, fetch, handle);
  if (move) await storeMove(server.db, move);
  try {
    if (seats) await server.db.setMetadata(seats.id, seats.metadata);
  } catch (error) {
    // This write only tells the lobby who is connected and how the match stands. The move is safe.
    console.error(error);
  }
  for (const [channel, broadcast] of broadcasts)
    server.transport.pubSub.publish(channel, broadcast);
}
