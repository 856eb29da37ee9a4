import { BoardRulesError, refuseField } from '../../core/model/errors.js';
import { isRecord } from '../../core/model/json.js';

type Middleware<Subject> = (subject: Subject, next: () => void) => void;

/** The part of socket.io's server that we use. */
interface Sockets {
  of(name: string): {
    use(onSocket: Middleware<{ use(onPacket: Middleware<unknown[]>): void }>): void;
  };
}

/** As much of a boardgame.io `Game` as `guardServer` reads. */
export interface GuardedGame {
  /** Its name on the server. */
  readonly name?: string;
  /** The moves that clients may send, by name. */
  readonly moves?: object;
}

function isSockets(value: unknown): value is Sockets {
  return isRecord(value) && typeof value.of === 'function';
}

/** `playerID` is the seat whose credentials the server goes on to check. */
function isOwnMove({ moves = {} }: GuardedGame, action: unknown, playerID: unknown): boolean {
  if (!isRecord(action) || action.type !== 'MAKE_MOVE' || !isRecord(action.payload)) return false;
  const { type, playerID: actor } = action.payload;
  const known = typeof type === 'string' && Object.hasOwn(moves, type);
  return known && typeof actor === 'string' && actor === playerID;
}

function isTaken(claim: unknown): boolean {
  if (!isRecord(claim) || !isRecord(claim.metadata) || !isRecord(claim.metadata.players))
    return false;
  const seat = claim.metadata.players[String(claim.playerID)];
  return isRecord(seat) && Boolean(seat.credentials);
}

/**
 * Makes a boardgame.io server drop every action but a game's own moves, made as the seat whose
 * credentials they carry. Call it before `run`. Without it, boardgame.io 0.50 checks the credentials
 * of one seat and plays the move as whichever the action names, and lets a seated client end the
 * game or replace its state. It also lets anyone connect as any seat of a match that nobody has
 * joined, and stay; with the guard, a seat must first be taken through the lobby.
 *
 * @param games - Every game on the server, since they share one store of matches.
 * @throws `invalid-options` if the server does not use boardgame.io's socket transport.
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
): void {
  if (!Array.isArray(games)) {
    throw new BoardRulesError(refuseField('invalid-options', 'games', 'must be a list'));
  }
  const sockets: unknown = Reflect.get(server.app, '_io');
  const authenticate: unknown = Reflect.get(server.auth, 'authenticateCredentials');
  if (!isSockets(sockets) || typeof authenticate !== 'function') {
    const complaint = 'must be a boardgame.io Server with its socket transport';
    throw new BoardRulesError(refuseField('invalid-options', 'server', complaint));
  }
  Object.assign(server.auth, {
    authenticateCredentials: (claim: unknown) =>
      isTaken(claim) && authenticate.call(server.auth, claim),
  });
  for (const game of games) {
    sockets.of(game.name ?? 'default').use((socket, admit) => {
      socket.use(([event, action, , , playerID], pass) => {
        // An emitter would read a list such as ['update'] as its text.
        if (typeof event !== 'string') return;
        if (event !== 'update' || isOwnMove(game, action, playerID)) pass();
      });
      admit();
    });
  }
}
