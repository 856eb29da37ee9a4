import * as v from 'valibot';
import { nameOf } from '../../bots/bot.js';
import { resolveVariant } from '../../built-in.js';
import { parseRules, seatsOf } from '../../core/engine/setup.js';
import { seedRandom, shuffle } from '../../core/kit/random.js';
import { unwrap } from '../../core/model/errors.js';
import { listOf, parseShape, wholeNumber } from '../../core/model/shape.js';
import type { GameTypes } from '../../core/model/variant.js';
import { badField } from '../errors.js';
import {
  type Confidence,
  confidenceShape,
  type Estimate,
  estimateShare,
} from '../report/estimates.js';
import { botLabels } from '../report/labels.js';
import type { GameChoice, SimulationOptions, TypesFor } from '../run/options.js';
import { type Plan, planOf, resolveBots } from '../run/plan.js';
import { playGame, tallyFor, winningBots } from '../run/run.js';

/** The options of `simulate`, except that `bots` can list more bots than one game has players. */
export interface TournamentOptions<Types extends GameTypes, Game = unknown>
  extends Omit<SimulationOptions<Types, Game>, 'rotateSeats'> {
  /** How many bots play in each game. The default is as near to 4 as the bots and the game allow. */
  readonly players?: number;
  /** The confidence level of the intervals. The default is 0.95. */
  readonly confidence?: Confidence;
}

/** How one bot did. The estimate is its share of wins in the games that it played. */
export interface RankedBot extends Estimate {
  /** The bot's rank, counted from 1. Bots with equal shares of wins have the same rank. */
  readonly rank: number;
  /** Its index in `bots`. */
  readonly bot: number;
  /** The bot's name. If another bot has the same name, its place in `bots` is added. */
  readonly name: string;
  /** The games that it played. */
  readonly games: number;
  /** The games that it won alone, without a tie. */
  readonly wins: number;
}

/** What a tournament found. */
export interface Tournament {
  /** The bots, with the best one first. */
  readonly ranking: readonly RankedBot[];
  /** How many games were played. */
  readonly games: number;
  /** How many games had no single winner, because they were tied or stopped, or no player was left. */
  readonly undecided: number;
  /** How many bots played in each game. */
  readonly players: number;
}

const USUAL_TABLE = 4;

/**
 * The bots stand in a shuffled circle, and each game's table starts one further round it. So in as
 * many games as there are bots, each has every seat once. Then the circle is shuffled again.
 */
function seatingFor(seed: string, bots: number, players: number): Plan['seatsIn'] {
  return (game) => {
    const random = seedRandom(`${seed}#circle ${Math.floor(game / bots)}`);
    const circle = shuffle(random, [...new Array(bots).keys()]);
    return Array.from({ length: players }, (_, seat) => circle[(game + seat) % bots]);
  };
}

function parseTournament(input: unknown) {
  const shape = v.looseObject({
    bots: listOf(v.unknown(), 2, 1000),
    players: v.optional(wholeNumber(2)),
    confidence: v.optional(confidenceShape(), 0.95),
    rotateSeats: v.optional(v.never('is not an option, as seats always rotate')),
  });
  const given = unwrap(parseShape(shape, input, 'invalid-options', 'options'));
  const variant = resolveVariant(given.variant, 'options.variant');
  const { min, max } = seatsOf(variant, unwrap(parseRules(variant, given.rules)));
  const usual = Math.max(Math.min(USUAL_TABLE, given.bots.length, max), min);
  const { players = usual, confidence, ...options } = given;
  if (players > given.bots.length) {
    const complaint = `must be at most the number of bots, which is ${given.bots.length}`;
    throw badField('invalid-options', 'options.players', complaint);
  }
  const bots = resolveBots(given.bots, variant);
  const table = planOf({ ...options, bots: bots.slice(0, players) });
  const plan = { ...table, bots, seatsIn: seatingFor(table.setup.seed, bots.length, players) };
  return { plan, players, confidence };
}

/**
 * Plays many bots against each other, at changing tables and in every seat, and ranks them.
 *
 * @throws As `simulate` does.
 * @example
 * ```ts
 * import { tournament } from 'board-rules/sim';
 *
 * const bots = ['expert', 'trader', 'passive'] as const;
 * console.table(tournament({ variant: 'classic', bots, players: 2, games: 60, seed: 1 }).ranking);
 * ```
 */
export function tournament<Game extends GameChoice>(
  options: TournamentOptions<TypesFor<NoInfer<Game>>, Game>,
): Tournament {
  const { plan, players, confidence } = parseTournament(options);
  const { firstGame, games } = plan;
  const tally = tallyFor(plan);
  const scores = botLabels(plan.bots.map(nameOf)).map((name, bot) => ({
    bot,
    name,
    games: 0,
    wins: 0,
  }));
  let undecided = 0;
  for (let game = firstGame; game < firstGame + games; game++) {
    const result = playGame(plan, game, tally);
    for (const bot of result.seats) scores[bot].games++;
    const winners = winningBots(plan, result);
    if (winners.length === 0) undecided++;
    for (const winner of winners) scores[winner].wins++;
    plan.onGame?.(result);
  }
  const ranking = scores
    .map((score) => ({ ...score, ...estimateShare(score.wins, score.games, confidence) }))
    .sort((a, b) => b.value - a.value)
    .map((row, _, rows) => ({
      rank: 1 + rows.findIndex(({ value }) => value === row.value),
      ...row,
    }));
  return { ranking, games, undecided, players };
}
