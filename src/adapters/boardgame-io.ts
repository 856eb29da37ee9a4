/**
 * Any game as a `Game` for boardgame.io's server and clients. It does not import boardgame.io.
 *
 * @module board-rules/boardgame-io
 */
import { type BuiltInTypes, resolveVariant } from '../built-in.js';
import type { Named, NameOf } from '../core/model/narrowing.js';
import type { AnyVariant, GameTypes, TypesOf } from '../core/model/variant.js';
import { gameOf } from './game.js';
import type { BoardgameIoGame, BoardgameIoOptions } from './types.js';

export { type GuardOptions, guardServer } from './guard/guard.js';
export type { HostRequest, MayHost } from './guard/hosts.js';
export type { GuardedGame } from './guard/server.js';
export { type SocketTransport, withRefusals } from './refusals.js';
export type * from './types.js';

/**
 * Turns a built-in game into a boardgame.io `Game`. Seat `'0'` is the host's, and seat `'n'` is
 * player n's. On a server, the game runs only after {@link guardServer}.
 *
 * @throws `invalid-rules`, naming the field.
 * @example
 * ```ts
 * import { toBoardgameIo } from 'board-rules/boardgame-io';
 *
 * const game = toBoardgameIo('classic', { rules: { edition: 'us' } });
 * ```
 */
export function toBoardgameIo<Name extends NameOf<BuiltInTypes>>(
  variant: Name,
  options?: BoardgameIoOptions<Named<BuiltInTypes, NoInfer<Name>>>,
): BoardgameIoGame<Named<BuiltInTypes, Name>>;
/**
 * Turns any game into a boardgame.io `Game`.
 *
 * @throws `invalid-rules`, naming the field.
 * @example
 * ```ts
 * import { starter } from 'board-rules';
 * import { toBoardgameIo } from 'board-rules/boardgame-io';
 *
 * const game = toBoardgameIo(starter, { name: 'exam' });
 * ```
 */
export function toBoardgameIo<Game extends AnyVariant>(
  variant: Game,
  options?: BoardgameIoOptions<TypesOf<NoInfer<Game>>>,
): BoardgameIoGame<TypesOf<Game>>;
export function toBoardgameIo(
  game: string | AnyVariant,
  options: object = {},
): Record<keyof BoardgameIoGame<GameTypes>, unknown> {
  return gameOf(resolveVariant(game, 'variant'), options);
}
