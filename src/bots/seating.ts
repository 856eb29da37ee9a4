import { lookupFor } from '../core/engine/lookup.js';
import { legalMoves } from '../core/engine/queries.js';
import { randomInt, type Seed, seedRandom } from '../core/kit/random.js';
import { BoardRulesError, refuseField } from '../core/model/errors.js';
import type { GameView, Move, PlayerId } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';
import { classic } from '../games/classic/variant.js';
import { type BotTraits, type Chooser, nameOf, type Seating } from './bot.js';
import { shortlisted } from './classic/shortlist.js';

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
  return bot({
    player,
    rules: game.rules,
    lookup: lookupFor(variant, game),
    random() {
      stream ??= seedRandom(`${seed}/bot/${player}`);
      return randomInt(stream, WORDS) / WORDS;
    },
    legalMoves: (view) => legalMoves(variant === classic ? shortlisted : variant, view, player),
  });
}
