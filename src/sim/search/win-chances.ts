import * as v from 'valibot';
import { nameOf, type Seating } from '../../bots/bot.js';
import { quizPlayer } from '../../bots/quiz-player.js';
import type { AnyBot } from '../../bots/seating.js';
import type { BuiltInTypes } from '../../built-in.js';
import { standings } from '../../core/engine/queries.js';
import { leadersOf } from '../../core/kit/players.js';
import type { Seed } from '../../core/kit/random.js';
import { unwrap } from '../../core/model/errors.js';
import type { TypesIn } from '../../core/model/narrowing.js';
import { listOf, parseShape, seedShape, wholeNumber } from '../../core/model/shape.js';
import type { GameState, PlayerId } from '../../core/model/state.js';
import type { AnyVariant, GameTypes, TypesOf } from '../../core/model/variant.js';
import { isClassic } from '../../games/classic/model/family.js';
import { badField } from '../errors.js';
import {
  type Confidence,
  confidenceShape,
  type Estimate,
  estimateShare,
} from '../report/estimates.js';
import type { BotChoice } from '../run/options.js';
import { defaultMaxTurns, resolveBots } from '../run/plan.js';
import { playOut } from '../run/play.js';
import { sidesAmong } from '../run/sides.js';
import { Tally } from '../run/tally.js';
import { assertReshuffles, dealtAfresh, isState, variantFor } from './secrets.js';

/** In a rollout, each bot makes its first offer in one of this many rounds. */
const HESITATION = 6;

/** How {@link winChances} plays a game out. */
export interface WinChanceOptions<Types extends GameTypes> {
  /** How many times. The default is 500. */
  readonly rollouts?: number;
  /**
   * One for each player, those who are out too. The default is `trader` in classic,
   * `quizPlayer(0.7)` in the quiz, and `random` in any other game.
   */
  readonly bots?: readonly BotChoice<Types>[];
  /** The default is 0, so that the same state gives the same answer. */
  readonly seed?: Seed;
  /** Stops each rollout after this many more turns. The default is that of `simulate`. */
  readonly maxTurns?: number;
  /** The default is 0.95. */
  readonly confidence?: Confidence;
}

/** One player's chance of winning, from 0 to 1. */
export interface WinChance extends Estimate {
  /** Their id. */
  readonly player: PlayerId;
}

/** What the rollouts of a game found. */
export interface WinChances {
  /** In turn order. Tied winners share a rollout, and each player of a winning team gets all of it. */
  readonly players: readonly WinChance[];
  /** How many were played: none if the game is already over. */
  readonly rollouts: number;
  /** Those that `maxTurns` stopped. Each went to whoever then led the standings. */
  readonly stopped: number;
}

function optionsShape() {
  return v.strictObject({
    variant: v.optional(v.unknown()),
    rollouts: v.optional(wholeNumber(1), 500),
    bots: v.optional(listOf(v.unknown(), 1, 100)),
    seed: v.optional(seedShape(), 0),
    maxTurns: v.optional(wholeNumber(1)),
    confidence: v.optional(confidenceShape(), 0.95),
  });
}

function defaultBot({ name, family = name }: AnyVariant): unknown {
  if (family === 'classic') return 'trader';
  return family === 'quiz' ? quizPlayer(0.7) : 'random';
}

/**
 * Left to themselves, the bots strike every open deal at once, and whoever happens to move next
 * takes the best. Real players who have not yet dealt take their time, so each bot waits a while.
 */
function hesitant(bot: AnyBot, round: number): AnyBot {
  const sit = (seating: Seating) => {
    const firstOfferRound = round + Math.floor(seating.random() * HESITATION);
    return bot({ ...seating, firstOfferRound });
  };
  return Object.assign(sit, bot, { displayName: nameOf(bot) });
}

/**
 * Estimates each player's chance of winning a live game, by having bots play it out many times.
 * Dice and decks are dealt afresh each time, so the answer gives away nothing of their order.
 *
 * @example
 * ```ts
 * import { createGame } from 'board-rules';
 * import { winChances } from 'board-rules/sim';
 *
 * const game = createGame({ variant: 'classic', position: { players: [{ cash: 300 }] } });
 * const [{ value, low, high }] = winChances(game, { rollouts: 100 }).players;
 * ```
 */
export function winChances<State extends BuiltInTypes['state']>(
  state: State,
  options?: WinChanceOptions<TypesIn<BuiltInTypes, NoInfer<State>>>,
): WinChances;
/** Estimates the chances in a game of any variant, which is given as `options.variant`. */
export function winChances<Game extends AnyVariant>(
  state: TypesOf<NoInfer<Game>>['state'],
  options: WinChanceOptions<TypesOf<NoInfer<Game>>> & Readonly<Record<'variant', Game>>,
): WinChances;
export function winChances(state: GameState, input: unknown = {}): WinChances {
  const options = unwrap(parseShape(optionsShape(), input, 'invalid-options', 'options'));
  if (!isState(state)) {
    throw badField('invalid-options', 'state', 'must be a whole state, not a view');
  }
  const variant = variantFor(state, options.variant);
  assertReshuffles(variant, state);
  const { players, rules, outcome } = state;
  const bots = resolveBots(options.bots ?? players.map(() => defaultBot(variant)), variant);
  if (bots.length !== players.length) {
    throw badField('invalid-options', 'options.bots', `must number ${players.length}`);
  }

  const wins = players.map(() => 0);
  const award = (winners: readonly PlayerId[]) => {
    const share = 1 / sidesAmong(variant, state, winners);
    for (const winner of winners) wins[winner - 1] += share;
  };
  if (outcome) {
    award(outcome.winners);
    const known = wins.map((value, at) => ({ player: at + 1, value, low: value, high: value }));
    return { players: known, rollouts: 0, stopped: 0 };
  }

  const { rollouts, confidence, maxTurns = defaultMaxTurns(rules, players.length) } = options;
  const limits = { maxTurns, maxRolls: Number.POSITIVE_INFINITY };
  const tally = new Tally(state);
  const seated = isClassic(state) ? bots.map((bot) => hesitant(bot, state.round)) : bots;
  let stopped = 0;
  for (let game = 0; game < rollouts; game++) {
    const seed = `${options.seed}#rollout ${game}`;
    const end = dealtAfresh(variant, state, seed);
    playOut({ variant, state: end, bots: seated, seed, game }, limits, tally);
    if (!end.outcome) stopped++;
    award(end.outcome?.winners ?? leadersOf(standings(variant, end)));
  }
  const chances = wins.map((won, at) => ({
    player: at + 1,
    ...estimateShare(won, rollouts, confidence),
  }));
  return { players: chances, rollouts, stopped };
}
