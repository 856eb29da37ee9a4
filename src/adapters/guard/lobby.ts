import { isRecord } from '../../core/model/json.js';
import { HOST } from '../../core/model/state.js';
import { policyOf } from '../policy.js';
import type { MayHost } from './hosts.js';
import type { Queue } from './queue.js';
import {
  type Exchange,
  type GuardedGame,
  type Metadata,
  matchOf,
  nameOf,
  type Route,
  type Seat,
  type Server,
} from './server.js';

const HOST_SEAT = String(HOST);

export interface Lobby {
  readonly server: Server;
  readonly matchQueue: Queue;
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

/** Checks a request, and calls `next` to run boardgame.io's handler. */
type Rule = (lobby: Lobby, request: MatchRequest, next: () => Promise<void>) => Promise<void>;

const bodyOf = ({ request }: Exchange) => (isRecord(request.body) ? request.body : {});

async function isApproved({ mayHost }: Lobby, { params, headers }: Exchange): Promise<boolean> {
  const { name: gameName = '', id: matchID } = params;
  return !mayHost || (await mayHost({ gameName, matchID, headers })) === true;
}

async function markSeat({ server }: Lobby, { id, match }: MatchRequest, seat: string, mark: Seat) {
  const players = { ...match.players, [seat]: { ...match.players[seat], ...mark } };
  await server.db.setMetadata(id, { ...match, players });
}

/** The host sees the answer keys, so a seat that a host has used is not for the next who asks. */
async function mayTakeHostSeat(lobby: Lobby, { exchange, match }: MatchRequest, started: boolean) {
  if (lobby.mayHost) return isApproved(lobby, exchange);
  return !match.players[HOST_SEAT].hosted && !started;
}

async function isFromHost({ server }: Lobby, { exchange, match }: MatchRequest) {
  const credentials = exchange.headers['host-credentials'];
  const claim = { playerID: HOST_SEAT, credentials, metadata: match };
  return credentials !== undefined && (await server.auth.authenticateCredentials(claim));
}

/** Without this choice, boardgame.io would give the first free seat, which may be the host's. */
async function chooseSeat(lobby: Lobby, request: MatchRequest, started: boolean): Promise<string> {
  const { exchange, match, seat } = request;
  const isFree = (other: string) => !match.players[other].name;
  const wantsToHost = seat === undefined ? isFree(HOST_SEAT) : seat === HOST_SEAT;
  const mayHost = wantsToHost && (await mayTakeHostSeat(lobby, request, started));
  if (seat === HOST_SEAT && !mayHost) exchange.throw(403, 'You may not host this match.');
  if (seat !== undefined && !isFree(seat)) exchange.throw(409, `Player ${seat} not available`);
  return (
    seat ??
    Object.keys(match.players).find((other) => isFree(other) && (other !== HOST_SEAT || mayHost)) ??
    exchange.throw(409, 'The match has no free seat.')
  );
}

const join: Rule = async (lobby, request, next) => {
  const { state } = await lobby.server.db.fetch(request.id, { state: true });
  const started = state?._stateID !== 0;
  const seat = await chooseSeat(lobby, request, started);
  if (started && seat !== HOST_SEAT && !(await isFromHost(lobby, request))) {
    request.exchange.throw(
      403,
      'The game has started, so only its host can hand out a seat. The host sends this request, ' +
        'with the credentials of seat 0 in a host-credentials header.',
    );
  }
  if (started) await markSeat(lobby, request, seat, { logFrom: state?._stateID });
  request.body.playerID = seat;
  await next();
};

const leave: Rule = async (lobby, request, next) => {
  const { id, match, seat } = request;
  const host = match.players[HOST_SEAT];
  if (seat === HOST_SEAT && host.credentials && !host.hosted) {
    await markSeat(lobby, request, seat, { hosted: true });
  }
  await next();
  // A socket that stayed subscribed would be sent the moves of the seat's next holder.
  const { transport } = lobby.server;
  for (const [socketID, { matchID, playerID }] of transport.clientInfo) {
    if (matchID === id && String(playerID) === seat) transport.removeClient(socketID);
  }
};

/** Whoever knows a new match can take its seat `'0'`, so its id is secret until the host has joined. */
async function isKeptForHost({ server }: Lobby, nextMatchID: unknown): Promise<boolean> {
  if (typeof nextMatchID !== 'string') return true;
  const { metadata } = await server.db.fetch(nextMatchID, { metadata: true });
  const host = metadata?.players[HOST_SEAT];
  return host !== undefined && !host.name && !host.hosted;
}

const playAgain: Rule = async (lobby, { exchange, match, body, seat }, next) => {
  body.unlisted = true;
  if (seat !== HOST_SEAT && (await isKeptForHost(lobby, match.nextMatchID))) {
    exchange.throw(409, 'The host has not opened the next match yet.');
  }
  await next();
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

/** Removes from a response, which has one match or a list, each next match that is kept for its host. */
async function hideNextMatches(lobby: Lobby, response: unknown): Promise<void> {
  const matches: unknown[] =
    isRecord(response) && Array.isArray(response.matches) ? response.matches : [response];
  for (const match of matches.filter(isRecord)) {
    if (await isKeptForHost(lobby, match.nextMatchID)) delete match.nextMatchID;
  }
}

function gameIn({ games }: Lobby, exchange: Exchange): GuardedGame {
  const { name } = exchange.params;
  return (
    games.find((game) => nameOf(game) === name) ?? exchange.throw(404, `Game ${name} not found`)
  );
}

async function matchIn({ server }: Lobby, exchange: Exchange, game: GuardedGame, id: string) {
  return (await matchOf(server.db, game, id)) ?? exchange.throw(404, `Match ${id} not found`);
}

function guardGet(lobby: Lobby): Route {
  return async (exchange, next) => {
    const game = gameIn(lobby, exchange);
    const policy = policyOf(game);
    const { id } = exchange.params;
    if (id !== undefined) await matchIn(lobby, exchange, game, id);
    if (id === undefined && policy?.listed === false) exchange.body = { matches: [] };
    else await next();
    if (policy) await hideNextMatches(lobby, exchange.body);
  };
}

function guardPost(lobby: Lobby, path: string): Route {
  return async (exchange, next) => {
    const game = gameIn(lobby, exchange);
    const policy = policyOf(game);
    const body = bodyOf(exchange);
    const { id } = exchange.params;
    if (id === undefined) {
      if (policy && !(await isApproved(lobby, exchange))) {
        exchange.throw(403, 'You may not host a match.');
      }
      if (policy?.listed === false) body.unlisted = true;
      return next();
    }
    // Each handler reads the whole list of seats and writes it back, so only one may run at a time.
    return lobby.matchQueue(id, async () => {
      const match = await matchIn(lobby, exchange, game, id);
      const seat = seatIn(exchange, match, body.playerID);
      const rule = policy && RULES[path];
      return rule ? rule(lobby, { exchange, id, match, body, seat }, next) : next();
    });
  };
}

const LOBBY_PATH = /^\/games\/:name(\/create|\/:id(\/(join|leave|playAgain|rename|update))?)?$/;

/** `run` adds the lobby's routes. Each gets a check between its body's parser and its handler. */
export function guardLobby(lobby: Lobby): void {
  const { router } = lobby.server;
  for (const [method, guardOf] of [
    ['get', guardGet],
    ['post', guardPost],
  ] as const) {
    const add = router[method].bind(router);
    router[method] = (path, ...stack) =>
      typeof path === 'string' && LOBBY_PATH.test(path)
        ? add(path, ...stack.slice(0, -1), guardOf(lobby, path), stack.at(-1))
        : add(path, ...stack);
  }
}
