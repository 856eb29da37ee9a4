import { isRecord } from '../../core/model/json.js';
import { HOST } from '../../core/model/state.js';
import type { MayHost } from './hosts.js';
import {
  type Exchange,
  type GuardedGame,
  isOurs,
  type Metadata,
  matchOf,
  nameOf,
  type Route,
  type Router,
  type Store,
} from './server.js';

const HOST_SEAT = String(HOST);

export interface Lobby {
  readonly store: Store;
  readonly games: readonly GuardedGame[];
  readonly mayHost?: MayHost;
}

/** A request about one match of the game that it names. */
interface MatchRequest {
  readonly exchange: Exchange;
  readonly id: string;
  readonly match: Metadata;
  /** What boardgame.io's handler reads next. */
  readonly body: Record<string, unknown>;
  /** The seat that the body names, if it does. */
  readonly seat?: string;
}

type Rule = (lobby: Lobby, request: MatchRequest) => Promise<void>;

async function isApproved({ mayHost }: Lobby, { params, headers }: Exchange): Promise<boolean> {
  const { name: gameName = '', id: matchID } = params;
  return !mayHost || (await mayHost({ gameName, matchID, headers })) === true;
}

/** A host's seat comes with the keys and the log, so it is not for the next who asks. */
async function mayTakeHostSeat(lobby: Lobby, { exchange, id, match }: MatchRequest) {
  if (lobby.mayHost) return isApproved(lobby, exchange);
  const { state } = await lobby.store.fetch(id, { state: true });
  return !match.players[HOST_SEAT].hosted && state?._stateID === 0;
}

const join: Rule = async (lobby, request) => {
  const { exchange, match, body, seat } = request;
  const isFree = (other: string) => !match.players[other].name;
  const wantsToHost = seat === undefined ? isFree(HOST_SEAT) : seat === HOST_SEAT;
  const mayHost = wantsToHost && (await mayTakeHostSeat(lobby, request));
  if (seat === HOST_SEAT && !mayHost) exchange.throw(403, 'You may not host this match.');
  // Left to itself, boardgame.io gives the first free seat, which may be the host's.
  body.playerID =
    seat ??
    Object.keys(match.players).find((other) => isFree(other) && (other !== HOST_SEAT || mayHost)) ??
    exchange.throw(409, 'The match has no free seat.');
};

const leave: Rule = async ({ store }, { id, match, seat }) => {
  const host = match.players[HOST_SEAT];
  if (seat !== HOST_SEAT || !host.credentials || host.hosted) return;
  const players = { ...match.players, [HOST_SEAT]: { ...host, hosted: true as const } };
  await store.setMetadata(id, { ...match, players });
};

/** Whoever knows a new match can take its seat `'0'`. So only the host learns of the next, until seated. */
async function isKeptForHost({ store }: Lobby, nextMatchID: unknown): Promise<boolean> {
  if (typeof nextMatchID !== 'string') return true;
  const host = (await store.fetch(nextMatchID, { metadata: true })).metadata?.players[HOST_SEAT];
  return host !== undefined && !host.name && !host.hosted;
}

const playAgain: Rule = async (lobby, { exchange, match, body, seat }) => {
  body.unlisted = true;
  if (seat !== HOST_SEAT && (await isKeptForHost(lobby, match.nextMatchID))) {
    exchange.throw(409, 'The host has not opened the next match yet.');
  }
};

const RULES: Readonly<Record<string, Rule>> = {
  '/games/:name/:id/join': join,
  '/games/:name/:id/leave': leave,
  '/games/:name/:id/playAgain': playAgain,
};

/** boardgame.io would read `['0']` as a seat, and write a player's name to `__proto__`. */
function seatIn(exchange: Exchange, match: Metadata, playerID: unknown): string | undefined {
  if (playerID === undefined || playerID === null) return undefined;
  const seat = typeof playerID === 'number' ? String(playerID) : playerID;
  if (typeof seat === 'string' && Object.hasOwn(match.players, seat)) return seat;
  return exchange.throw(404, 'The match has no such seat.');
}

async function checkMatchRequest(
  lobby: Lobby,
  path: string,
  exchange: Exchange,
  game: GuardedGame,
) {
  const { id = '' } = exchange.params;
  const match =
    (await matchOf(lobby.store, game, id)) ?? exchange.throw(404, `Match ${id} not found`);
  const body = isRecord(exchange.request.body) ? exchange.request.body : {};
  const seat = seatIn(exchange, match, body.playerID);
  if (isOurs(game)) await RULES[path]?.(lobby, { exchange, id, match, body, seat });
}

/** Takes out of an answer, which has one match or a list, each next match that is kept for its host. */
async function hideNextMatches(lobby: Lobby, answer: unknown): Promise<void> {
  const matches: unknown[] =
    isRecord(answer) && Array.isArray(answer.matches) ? answer.matches : [answer];
  for (const match of matches.filter(isRecord)) {
    if (await isKeptForHost(lobby, match.nextMatchID)) delete match.nextMatchID;
  }
}

function guardOf(lobby: Lobby, method: keyof Router, path: string): Route {
  return async (exchange, next) => {
    const { name, id } = exchange.params;
    const game =
      lobby.games.find((other) => nameOf(other) === name) ??
      exchange.throw(404, `Game ${name} not found`);
    if (id !== undefined) await checkMatchRequest(lobby, path, exchange, game);
    else if (method === 'post' && isOurs(game) && !(await isApproved(lobby, exchange))) {
      exchange.throw(403, 'You may not host a match.');
    }
    await next();
    if (method === 'get' && isOurs(game)) await hideNextMatches(lobby, exchange.body);
  };
}

const LOBBY_PATH = /^\/games\/:name(\/create|\/:id(\/(join|leave|playAgain|rename|update))?)?$/;

/** `run` adds the lobby's routes. Each gets a check between its body's parser and its handler. */
export function guardLobby(router: Router, lobby: Lobby): void {
  for (const method of ['get', 'post'] as const) {
    const add = router[method].bind(router);
    router[method] = (path, ...stack) =>
      typeof path === 'string' && LOBBY_PATH.test(path)
        ? add(path, ...stack.slice(0, -1), guardOf(lobby, method, path), stack.at(-1))
        : add(path, ...stack);
  }
}
