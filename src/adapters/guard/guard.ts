import * as v from 'valibot';
import { BoardRulesError, refuseField, unwrap } from '../../core/model/errors.js';
import { parseShape } from '../../core/model/shape.js';
import { policyOf } from '../policy.js';
import { bySecret, type MayHost } from './hosts.js';
import { guardLobby } from './lobby.js';
import { allowLargePackets } from './packet-size.js';
import { createQueue } from './queue.js';
import { type Auth, type GuardedGame, isServer, nameOf } from './server.js';
import { guardSockets } from './sockets.js';

/** What `guardServer` takes beside the server and its games. */
export interface GuardOptions {
  /**
   * Who may open a match and take its seat `'0'`: those who send this secret in a `host-secret`
   * header, or those whom this function approves. Without it, anyone may, so a server whose `rules`
   * have `questions` must give it.
   */
  readonly mayHost?: string | MayHost;
}

function optionsShape() {
  const isMayHost = (value: unknown) =>
    typeof value === 'function' ||
    (typeof value === 'string' && /^[!-~]([ -~]*[!-~])?$/.test(value));
  const complaint = 'must be a function, or a secret in ASCII that a header can carry';
  // Not `optional`: an environment variable that is unset must not open the server.
  return v.strictObject({
    mayHost: v.exactOptional(v.custom<string | MayHost>(isMayHost, complaint)),
  });
}

/** boardgame.io asks for no credentials in a match that nobody has joined. */
function admitOnlyTakenSeats(auth: Auth): void {
  const authenticate = auth.authenticateCredentials.bind(auth);
  auth.authenticateCredentials = (claim) => {
    const { playerID, metadata } = claim;
    const named = typeof playerID === 'string' || typeof playerID === 'number';
    return named && Boolean(metadata?.players[playerID]?.credentials) && authenticate(claim);
  };
}

/** A second guard would wait for the first one's queue, which would be waiting for the second. */
const guardedServers = /* @__PURE__ */ new WeakSet<object>();

function badArgument(field: string, complaint: string): BoardRulesError {
  return new BoardRulesError(refuseField('invalid-options', field, complaint));
}

/**
 * Makes a boardgame.io server safe to open to players. A game from `toBoardgameIo` refuses to start
 * on a server without it. Call it once, before `run`.
 *
 * @param games - The same list that the server was given.
 * @throws `invalid-options` for a bad option, after `run`, for a question bank without `mayHost`,
 * or if the server lacks boardgame.io's socket transport.
 * @example
 * ```ts
 * import { createRequire } from 'node:module';
 * import { guardServer, toBoardgameIo } from 'board-rules/boardgame-io';
 * import type * as Backend from 'boardgame.io/server';
 *
 * const { Server }: typeof Backend = createRequire(import.meta.url)('boardgame.io/server');
 * const games = [toBoardgameIo('classic')];
 * const server = Server({ games, origins: [] });
 * guardServer(server, games);
 * ```
 */
export function guardServer(
  server: Readonly<Record<'app' | 'auth', object>>,
  games: readonly GuardedGame[],
  options: GuardOptions = {},
): void {
  if (!Array.isArray(games)) throw badArgument('games', 'must be a list');
  if (!isServer(server)) {
    throw badArgument('server', 'must be a boardgame.io 0.50 Server with its socket transport');
  }
  if (server.router.stack.some(({ path }) => path === '/games/:name/create')) {
    throw badArgument('server', 'is already running: call guardServer before server.run');
  }
  if (guardedServers.has(server.app)) {
    throw badArgument('server', 'is already guarded: call guardServer once, with every game');
  }
  // All games share one store, so a game that was left out could be asked for any match's state.
  const leftOut = [...server.app._io._nsps.keys()]
    .map((path) => path.slice(1))
    .find((name) => name !== '' && !games.some((game) => nameOf(game) === name));
  if (leftOut !== undefined) {
    throw badArgument('games', `must list every game on the server, and lacks ${leftOut}`);
  }
  const { mayHost } = unwrap(parseShape(optionsShape(), options, 'invalid-options', 'options'));
  const withBank = games.find((game) => policyOf(game)?.hasBank);
  if (withBank && !mayHost) {
    throw badArgument(
      'options.mayHost',
      `is missing. The game ${nameOf(withBank)} has questions in its rules, and anyone who hosts ` +
        'a match can read their keys. Pass { mayHost: secret } to guardServer',
    );
  }

  guardedServers.add(server.app);
  const matchQueue = createQueue();
  admitOnlyTakenSeats(server.auth);
  allowLargePackets(server.app._io);
  for (const game of games) {
    guardSockets(server, matchQueue, game);
    const policy = policyOf(game);
    if (policy) policy.guarded = true;
  }
  guardLobby({
    server,
    matchQueue,
    games,
    mayHost: typeof mayHost === 'string' ? bySecret(mayHost) : mayHost,
  });
}
