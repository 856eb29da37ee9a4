// boardgame.io drops a refused move in silence, so the reason travels as a socket event of our own.
import { type RuleError, refuse } from '../core/model/errors.js';
import { isRecord } from '../core/model/json.js';
import { excessOf } from '../core/storage/stored-text.js';

export const REFUSED_EVENT = 'board-rules:refused';

/** The largest `start` or move, as JSON. A server takes a little more, for the packet round it. */
const MAX_ACTION_BYTES = 15_000_000;

export type RefusalListener = (error: RuleError) => void;

/** As much of boardgame.io's socket transport as `withRefusals` uses. */
export interface SocketTransport {
  /** Exists once it has connected. */
  readonly socket?: {
    /** Listens for an event. */
    on(event: string, listener: (error: RuleError) => void): unknown;
  };
  /** Opens the socket. */
  connect(): void;
  /** Sends a `start` or a move. */
  sendAction(state: unknown, action: unknown): void;
}

/** The server would drop the socket of a client that sent this, and could not say why. */
function excessIn(action: unknown): RuleError | undefined {
  const text = JSON.stringify(action);
  return new Blob([text]).size > MAX_ACTION_BYTES
    ? refuse('too-large', `The move has more than ${MAX_ACTION_BYTES} bytes.`)
    : excessOf(text, 'The move');
}

/**
 * Wraps a client's `SocketIO` transport, so that it hears why a guarded server refused its `start`,
 * its move, its credentials or its match.
 *
 * @example
 * ```ts
 * import { createRequire } from 'node:module';
 * import { withRefusals } from 'board-rules/boardgame-io';
 * import type * as Transports from 'boardgame.io/multiplayer';
 *
 * const { SocketIO }: typeof Transports = createRequire(import.meta.url)('boardgame.io/multiplayer');
 * const multiplayer = withRefusals(SocketIO(), (error) => console.log(error.message));
 * ```
 */
export function withRefusals<Options, Transport extends SocketTransport>(
  makeTransport: (options: Options) => Transport,
  listener: (error: RuleError) => void,
): (options: Options) => Transport {
  return (options) => {
    const transport = makeTransport(options);
    const connect = transport.connect.bind(transport);
    const sendAction = transport.sendAction.bind(transport);
    return Object.assign(transport, {
      connect() {
        connect();
        transport.socket?.on(REFUSED_EVENT, listener);
      },
      sendAction(state: unknown, action: unknown) {
        const excess = excessIn(action);
        if (excess) listener(excess);
        else sendAction(state, action);
      },
    });
  };
}

/** What the guard knows about a move. */
export interface Stamp {
  /** The `moveNumber` that the sender had seen. */
  readonly seen: number;
  readonly sender: RefusalListener;
}

/** A client can send an object that looks like a stamp, but cannot put it in this map. */
const stamps = /* @__PURE__ */ new WeakMap<object, Stamp>();

/** The argument that the guard adds to a move. boardgame.io stores it in its log. */
export function stampFor(seen: number, sender: RefusalListener): object {
  const argument = { seen };
  stamps.set(argument, { seen, sender });
  return argument;
}

/** A move has a stamp only if it came through the guard. */
export function readStamp(argument: unknown): Stamp | undefined {
  if (!isRecord(argument)) return undefined;
  const stamp = stamps.get(argument);
  // Otherwise the log would keep the sender's socket alive.
  stamps.delete(argument);
  return stamp;
}
