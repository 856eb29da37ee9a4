// The parts of a boardgame.io 0.50 server that the guard relies on.
import { isRecord } from '../../core/model/json.js';

/** As much of a boardgame.io `Game` as `guardServer` reads. */
export interface GuardedGame {
  /** Its name on the server. */
  readonly name?: string;
  /** The moves that clients may send, by name. */
  readonly moves?: object;
  /** They tell a game from `toBoardgameIo`, whose seat `'0'` is a host, from any other. */
  readonly plugins?: readonly unknown[];
}

export const nameOf = (game: GuardedGame): string => game.name ?? 'default';

export interface Seat {
  readonly name?: string;
  readonly credentials?: string;
  /** The guard's own mark on seat `'0'`, which stays when its host leaves. */
  readonly hosted?: true;
  /** The guard's own mark on a seat that was taken mid-game: the first `_stateID` of its log. */
  readonly logFrom?: number;
}

export interface Metadata {
  readonly gameName: string;
  readonly players: Readonly<Record<string, Seat>>;
  readonly gameover?: unknown;
  readonly nextMatchID?: string;
}

export interface State {
  /** 0 until the game has started. */
  readonly _stateID: number;
}

export interface Stored {
  readonly metadata?: Metadata;
  readonly state?: State;
  readonly log?: readonly { readonly _stateID: number }[];
}

export interface Store {
  fetch(id: string, parts: Partial<Record<keyof Stored, true>>): Stored | Promise<Stored>;
  setState(id: string, state: State, log: readonly unknown[]): unknown;
  setMetadata(id: string, metadata: Metadata): unknown;
}

/** All of a server's games share one store, so a match is looked up with its game. */
export async function matchOf(store: Store, game: GuardedGame, id: unknown) {
  if (typeof id !== 'string') return undefined;
  const { metadata } = await store.fetch(id, { metadata: true });
  return metadata?.gameName === nameOf(game) ? metadata : undefined;
}

type Handler = (...args: unknown[]) => unknown;

export interface Socket {
  readonly id: string;
  use(onPacket: (packet: unknown[], pass: () => void) => void): void;
  emit(event: string, data: unknown): void;
  on(event: string, handler: Handler): void;
  listeners(event: string): Handler[];
  removeAllListeners(event: string): void;
}

export interface Sockets {
  /** The namespaces by their paths: `/`, and one for each game. */
  readonly _nsps: ReadonlyMap<string, unknown>;
  of(name: string): { on(event: 'connection', listener: (socket: Socket) => void): void };
  _parser: { readonly Decoder: new () => { add(data: unknown): void } };
  readonly eio: {
    readonly opts: { maxHttpBufferSize: number };
    readonly ws?: { readonly options: { maxPayload: number } };
  };
}

/** Koa's context. */
export interface Exchange {
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly request: { readonly body?: unknown };
  body: unknown;
  throw(status: number, message: string): never;
}

export type Route = (exchange: Exchange, next: () => Promise<void>) => Promise<void>;

export interface Router {
  /** The routes that have been added. */
  readonly stack: readonly { readonly path: unknown }[];
  get(path: unknown, ...handlers: unknown[]): unknown;
  post(path: unknown, ...handlers: unknown[]): unknown;
}

export interface Auth {
  authenticateCredentials(claim: {
    playerID: unknown;
    credentials: unknown;
    metadata?: Metadata;
  }): unknown;
}

/** A message for every client of a match. */
export interface Broadcast {
  readonly type: string;
}

export interface Transport {
  /** The sockets that receive a match's broadcasts, by socket id. */
  readonly clientInfo: ReadonlyMap<string, { matchID: string; playerID?: unknown }>;
  pubSub: {
    publish(channel: string, broadcast: Broadcast): void;
    unsubscribeAll(channel: string): void;
  };
  removeClient(socketID: string): void;
}

export interface Server {
  readonly app: { readonly _io: Sockets; readonly context: { db: unknown } };
  readonly transport: Transport;
  readonly auth: Auth;
  readonly db: Store;
  readonly router: Router;
}

const NEEDED = [
  'app._io.of',
  'app._io._nsps.keys',
  'app._io._parser.Decoder',
  'app._io.eio.close',
  'auth.authenticateCredentials',
  'db.fetch',
  'router.post',
  'transport.pubSub.publish',
  'transport.removeClient',
];

export function isServer(value: unknown): value is Server {
  const at = (path: string) =>
    path.split('.').reduce((part, key) => (isRecord(part) ? part[key] : undefined), value);
  return NEEDED.every((path) => typeof at(path) === 'function');
}
