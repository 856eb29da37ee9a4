import { lookupFor } from '../core/engine/lookup.js';
import { refusalOf } from '../core/engine/moves.js';
import { awaiting, legalMoves } from '../core/engine/queries.js';
import { randomInt, type Seed, seedRandom } from '../core/kit/random.js';
import { BoardRulesError, refuseField } from '../core/model/errors.js';
import type { GameView, Move, PlayerId } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';
import { type BotTraits, type Chooser, nameOf, type Seating } from './bot.js';

/** A bot of any game's types. As methods, its functions may take narrower types than these. */
export type AnyBot = BotTraits &
  { sit(seating: Seating): { choose(view: GameView): Move }['choose'] }['sit'];

const WORDS = 2 ** 32;

/** Throws unless the bot can play this game. `path` names the option that gave it. */
export function assertPlays(bot: AnyBot, variant: AnyVariant, path: string): void {
  if ([undefined, variant.name, variant.family].includes(bot.plays)) return;
  const complaint = `is ${nameOf(bot)}, which plays ${bot.plays} and not ${variant.name}`;
  throw new BoardRulesError(refuseField('invalid-options', path, complaint));
}

/** Makes a bot follow the advice of a game's extensions, and obey what they forbid. */
function adapting(choose: Chooser<GameView, Move>, variant: AnyVariant, player: PlayerId) {
  const mayForbid = variant.extensions?.some((rule) => 'checkMove' in rule || 'replaces' in rule);
  // Half of all moves are these two, and only those hooks can forbid them.
  const isRoutine = ({ type }: Move) => !mayForbid && (type === 'roll' || type === 'endTurn');
  return Object.assign((view: GameView) => {
    const isLegal = (move: Move) => !refusalOf(variant, view, move, lookupFor(variant, view));
    const advised = variant.advise?.(view, player).find(isLegal);
    if (advised && awaiting(variant, view).includes(player)) return advised;
    const move = choose(view);
    if (isRoutine(move) || isLegal(move)) return move;
    return legalMoves(variant, view, move.player)[0] ?? move;
  }, choose);
}

/** Seats a bot for one game. Its stream depends on `seed` and `player` alone, and is not the game's. */
export function seat(
  bot: AnyBot,
  variant: AnyVariant,
  game: GameView,
  player: PlayerId,
  seed: Seed,
): Chooser<GameView, Move> {
  // Seeded at the first draw, which most bots never make.
  let stream: number[] | undefined;
  const choose = bot({
    player,
    rules: game.rules,
    lookup: lookupFor(variant, game),
    random() {
      stream ??= seedRandom(`${seed}/bot/${player}`);
      return randomInt(stream, WORDS) / WORDS;
    },
    legalMoves: (view) => legalMoves(variant, view, player),
  });
  return bot.adapts && variant.extensions ? adapting(choose, variant, player) : choose;
}
