import { mapLeft } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as v from 'valibot';
import { nameOf } from '../../bots/bot.js';
import { builtInBots } from '../../bots/names.js';
import { type AnyBot, assertPlays } from '../../bots/seating.js';
import { resolveVariant } from '../../built-in.js';
import { begin, type Prepared, prepare } from '../../core/engine/setup.js';
import type { RuleError } from '../../core/model/errors.js';
import { renameField, unwrap } from '../../core/model/errors.js';
import { brief, listOf, parseShape, seedShape, wholeNumber } from '../../core/model/shape.js';
import type { AnyVariant } from '../../core/model/variant.js';
import { badField } from '../errors.js';
import { boardOf } from '../report/board.js';
import { fingerprint } from '../report/fingerprint.js';
import { labelsOf } from '../report/labels.js';
import type { ReportBoard, ReportLabels, Shard, SimulationSetup } from '../report/report.js';
import type { GameResult } from './options.js';
import type { Limits } from './play.js';
import type { Match } from './referee.js';

const DEFAULT_ROUNDS = 1000;

/** Options that have been checked once, from which any of their games can be played. */
export interface Plan extends Shard {
  readonly prepared: Prepared;
  readonly bots: readonly AnyBot[];
  readonly limits: Limits;
  readonly setup: SimulationSetup;
  readonly labels: ReportLabels;
  readonly board: ReportBoard;
  /** Who sits where in a game: in turn order, each player's index in `bots`. */
  readonly seatsIn: (game: number) => number[];
  readonly onEvent: Match['onEvent'];
  readonly onGame: ((result: GameResult) => void) | undefined;
}

function optionsShape() {
  const anything = v.optional(v.unknown());
  return v.strictObject({
    variant: anything,
    bots: listOf(v.unknown(), 1, 100),
    games: wholeNumber(1, 1e15),
    seed: seedShape(),
    rules: anything,
    position: anything,
    maxRolls: v.optional(wholeNumber(1, 1e15)),
    maxTurns: v.optional(wholeNumber(1)),
    firstGame: v.optional(wholeNumber(0, 1e15), 0),
    rotateSeats: v.optional(v.boolean(), false),
    onGame: v.optional(v.function()),
    onEvent: v.optional(v.function()),
  });
}

function isBot(value: unknown): value is AnyBot {
  return typeof value === 'function';
}

export function resolveBots(choices: readonly unknown[], variant: AnyVariant): AnyBot[] {
  const named = new Map<unknown, unknown>(Object.entries(builtInBots));
  return choices.map((choice, at) => {
    const path = `options.bots.${at}`;
    const bot = named.get(choice) ?? choice;
    if (!isBot(bot)) {
      const names = [...named.keys()].map((name) => `"${name}"`).join(', ');
      const given = typeof choice === 'string' ? `"${brief(choice)}"` : typeof choice;
      throw badField('invalid-options', path, `must be a bot or one of ${names}, not ${given}`);
    }
    assertPlays(bot, variant, path);
    return bot;
  });
}

/** Many games never end. This bounds them all, and leaves room for the caller's own limits. */
export function defaultMaxTurns(rules: object, seats: number, maxRolls = 0): number {
  const asked = 'maxRounds' in rules && typeof rules.maxRounds === 'number' ? rules.maxRounds : 0;
  const turns = seats * Math.max(DEFAULT_ROUNDS, asked) + 2 * maxRolls;
  return Math.min(turns, Number.MAX_SAFE_INTEGER);
}

/** Here the players are the bots, so that is the field for an error to name. */
function namingTheBots(error: RuleError): RuleError {
  return error.path === 'players' ? renameField(error, 'options.bots') : error;
}

export function planOf(input: unknown): Plan {
  const options = unwrap(parseShape(optionsShape(), input, 'invalid-options', 'options'));
  const { games, firstGame, rotateSeats, rules, position, maxRolls, onGame, onEvent } = options;
  const variant = resolveVariant(options.variant, 'options.variant');
  const bots = resolveBots(options.bots, variant);
  const prepared = pipe(
    prepare(variant, { players: bots.length, rules, position }),
    mapLeft(namingTheBots),
    unwrap,
  );
  const maxTurns = options.maxTurns ?? defaultMaxTurns(prepared.rules, bots.length, maxRolls);
  const setup = {
    variant: variant.name,
    version: variant.playVersion ?? variant.version,
    seed: String(options.seed),
    bots: bots.map(nameOf),
    rotateSeats,
    rules: fingerprint(prepared.rules),
    position: prepared.position ? fingerprint(prepared.position) : null,
    maxRolls: maxRolls ?? null,
    maxTurns,
  };
  const limits = { maxTurns, maxRolls: maxRolls ?? Number.POSITIVE_INFINITY };
  const board = boardOf(begin(prepared, 0));
  const labels = labelsOf(prepared, rules);
  const seatsIn = (game: number) => {
    const shift = rotateSeats ? game % bots.length : 0;
    return bots.map((_, seat) => (seat - shift + bots.length) % bots.length);
  };
  return {
    prepared,
    bots,
    limits,
    setup,
    labels,
    board,
    seatsIn,
    games,
    firstGame,
    onGame,
    onEvent,
  };
}
