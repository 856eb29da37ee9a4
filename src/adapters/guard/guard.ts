import * as v from 'valibot';
import { BoardRulesError, refuseField, unwrap } from '../../core/model/errors.js';
import { parseShape } from '../../core/model/shape.js';
import { bySecret, type MayHost } from './hosts.js';
import { guardLobby } from './lobby.js';
import { type Auth, type GuardedGame, isServer } from './server.js';
import { allowLargePackets, guardSockets } from './sockets.js';

/** What `guardServer` takes beside the server and its games. */
export interface GuardOptions {
  /**
   * Who may open a match and take its seat `'0'`: those who send this secret in a `host-secret`
   * header, or those whom this function approves. Without it, anyone may.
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

/**
 * Makes a boardgame.io server safe to open to players. Call it before `run`. A seat can then send
 * only its own moves, for the situation in hand; a match is made only in the lobby, and reached
 * only through its own game; and the host's seat never passes to a player.
 *
 * @param games - Every game on the server, since they share one store of matches.
 * @throws `invalid-options` for a bad option, or if the server lacks boardgame.io's socket transport.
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
  if (!Array.isArray(games)) {
    throw new BoardRulesError(refuseField('invalid-options', 'games', 'must be a list'));
  }
  if (!isServer(server)) {
    const complaint = 'must be a boardgame.io 0.50 Server with its socket transport';
    throw new BoardRulesError(refuseField('invalid-options', 'server', complaint));
  }
  const { mayHost } = unwrap(parseShape(optionsShape(), options, 'invalid-options', 'options'));
  const { app, auth, db: store, router } = server;
  admitOnlyTakenSeats(auth);
  allowLargePackets(app._io);
  for (const game of games) guardSockets(app._io, store, game);
  guardLobby(router, {
    store,
    games,
    mayHost: typeof mayHost === 'string' ? bySecret(mayHost) : mayHost,
  });
}
