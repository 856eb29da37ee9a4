import { type BuiltInTypes, builtInVariants } from '../built-in.js';
import { variantOf } from '../core/engine/roster.js';
import { playerOf } from '../core/kit/players.js';
import { freshSeed, type Seed } from '../core/kit/random.js';
import type { MoveIn, TypesIn } from '../core/model/narrowing.js';
import type { GameView, PlayerId } from '../core/model/state.js';
import type { AnyVariant, GameTypes, TypesOf, ViewOf } from '../core/model/variant.js';
import type { BaseGameBot, Bot, Chooser, UniversalBot } from './bot.js';
import { type AnyBot, assertPlays, seat } from './seating.js';

/** Where {@link seatBot} seats a bot. */
export interface SeatOptions<View extends GameView = GameView> {
  /** The game, as a state or a view, at any point. */
  readonly game: View;
  /** The player that the bot moves for. */
  readonly player: PlayerId;
  /** Seeds the bot's own stream. Without one, random bits are drawn. */
  readonly seed?: Seed;
  /** The game's variant, if it is one of your own. */
  readonly variant?: AnyVariant;
}

/**
 * Seats a bot in a live game. Call the result whenever `awaiting` lists its player.
 *
 * @throws `unknown-player`, `unknown-variant`, or `invalid-options` if the bot plays another game.
 * @example
 * ```ts
 * import { applyMove, createGame, unwrap, viewFor } from 'board-rules';
 * import { passive, seatBot } from 'board-rules/bots';
 *
 * const game = createGame({ variant: 'classic', seed: 1 });
 * const choose = seatBot(passive, { game, player: 1, seed: 2 });
 * unwrap(applyMove(game, choose(viewFor(game, 1))));
 * ```
 */
export function seatBot<View extends ViewOf<BuiltInTypes>>(
  bot: UniversalBot,
  options: SeatOptions<View>,
): (view: ViewOf<TypesIn<BuiltInTypes, View>>) => MoveIn<BuiltInTypes, View>;
/** Seats a bot for any game, or for the built-in game that it extends, in the game that `options.variant` is. */
export function seatBot<Game extends AnyVariant>(
  bot: UniversalBot | BaseGameBot<TypesOf<NoInfer<Game>>>,
  options: SeatOptions & Record<'variant', Game>,
): Chooser<ViewOf<TypesOf<Game>>, TypesOf<Game>['move']>;
/** Seats a bot that is written for one game's types. */
export function seatBot<Types extends GameTypes>(
  bot: Bot<Types>,
  options: SeatOptions<ViewOf<BuiltInTypes>> | (SeatOptions & Record<'variant', AnyVariant>),
): Chooser<ViewOf<Types>, Types['move']>;
export function seatBot(bot: AnyBot, options: SeatOptions): unknown {
  const { game, player, seed = freshSeed() } = options;
  const variant = variantOf(options.variant ? [options.variant] : builtInVariants, game);
  assertPlays(bot, variant, 'bot');
  return seat(bot, variant, game, playerOf(game, player).id, seed);
}
