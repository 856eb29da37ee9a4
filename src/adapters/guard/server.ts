// The parts of a boardgame.io 0.50 server that the guard relies on.
import { isRecord } from '../../core/model/json.js';
import { PLUGIN_NAME } from '../game.js';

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

export const isOurs = ({ plugins = [] }: GuardedGame): boolean =>
  plugins.some((plugin) => isRecord(plugin) && plugin.name === PLUGIN_NAME);

export interface Seat {
  readonly name?: string;
  readonly credentials?: string;
  /** The guard's own mark on seat `'0'`, which stays when its host leaves. */
  readonly hosted?: true;
}

export interface Metadata {
  readonly gameName: string;
  readonly players: Readonly<Record<string, Seat>>;
  readonly gameover?: unknown;
  readonly nextMatchID?: string;
}

interface Stored {
  readonly metadata?: Metadata;
  readonly state?: { readonly _stateID: number };
}

export interface Store {
  fetch(id: string, parts: Partial<Record<keyof Stored, true>>): Stored | Promise<Stored>;
  setMetadata(id: string, metadata: Metadata): unknown;
}

/** All of a server's games share one store, so a match is looked up with its game. */
export async function matchOf(store: Store, game: GuardedGame, id: unknown) {
  if (typeof id !== 'string') return undefined;
  const { metadata } = await store.fetch(id, { metadata: true });
  return metadata?.gameName === nameOf(game) ? metadata : undefined;
}

type Middleware<Subject> = (subject: Subject, next: () => void) => void;

export interface Socket {
  use(onPacket: Middleware<unknown[]>): void;
  emit(event: string, data: unknown): void;
}

export interface Sockets {
  of(name: string): { use(onSocket: Middleware<Socket>): void };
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

export type Router = Record<'get' | 'post', (path: unknown, ...stack: unknown[]) => unknown>;

export interface Auth {
  authenticateCredentials(claim: { playerID: unknown; metadata?: Metadata }): unknown;
}

export interface Server {
  readonly app: { readonly _io: Sockets };
  readonly auth: Auth;
  readonly db: Store;
  readonly router: Router;
}

const NEEDED = [
  'app._io.of',
  'app._io._parser.Decoder',
  'app._io.eio.close',
  'auth.authenticateCredentials',
  'db.fetch',
  'router.post',
];

export function isServer(value: unknown): value is Server {
  const at = (path: string) =>
    path.split('.').reduce((part, key) => (isRecord(part) ? part[key] : undefined), value);
  return NEEDED.every((path) => typeof at(path) === 'function');
}
