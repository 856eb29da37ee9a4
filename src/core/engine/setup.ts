import { type Either, flatMap, left, map, right } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { freeze } from 'immer';
import * as v from 'valibot';
import { flawOf, flawUnless, unlessFlawed } from '../kit/flaws.js';
import { cleanName } from '../kit/players.js';
import { freshSeed, type Seed, seedRandom } from '../kit/random.js';
import { type RuleError, refuseField, reportAs, unwrap } from '../model/errors.js';
import { clone, copyIn, isRecord } from '../model/json.js';
import { listOf, metaField, parseShape, type Shape, text, wholeNumber } from '../model/shape.js';
import type { GameState, Player } from '../model/state.js';
import type { AnyVariant, Seats } from '../model/variant.js';
import { problem } from '../words/problems.js';

/** Enough for a bank of 50,000 questions with many options each. */
const MAX_SETUP_VALUES = 5_000_000;
const MAX_SEATS = 100;

/** A setup that has been checked once, from which any number of games can begin. */
export interface Prepared {
  readonly variant: AnyVariant;
  readonly rules: object;
  readonly players: readonly Omit<Player, 'id' | 'square'>[];
  readonly position: object | undefined;
}

/** The parts of a setup that stay the same from game to game, as yet unchecked. */
export interface Unprepared {
  readonly players?: unknown;
  readonly rules?: unknown;
  readonly position?: unknown;
}

function copyObject(
  input: unknown,
  code: string,
  root: string,
): Either<RuleError, Record<string, unknown>> {
  return pipe(
    copyIn(input, code, root, MAX_SETUP_VALUES),
    flatMap((copy: unknown) =>
      isRecord(copy) ? right(copy) : left(refuseField(code, root, problem('not-an-object'))),
    ),
  );
}

/** Rules as a save has them. */
export function parseKeptRules(variant: AnyVariant, input: unknown): Either<RuleError, object> {
  const parser = variant.parseRules;
  return pipe(
    copyObject(input, 'invalid-rules', 'rules'),
    // `$schema` is how a JSON file tells an editor where its schema is.
    map(({ $schema: _, ...rules }) => rules),
    flatMap((rules) =>
      '~standard' in parser ? parseShape(parser, rules, 'invalid-rules', 'rules') : parser(rules),
    ),
  );
}

export function parseRules(variant: AnyVariant, input: unknown = {}): Either<RuleError, object> {
  return pipe(
    parseKeptRules(variant, input),
    flatMap((rules) =>
      unlessFlawed(rules, variant.newRulesFlaw?.(rules), 'invalid-rules', 'rules.'),
    ),
  );
}

export function seatsOf(variant: AnyVariant, rules: object): Seats {
  return variant.seats?.(rules) ?? { min: 1, max: 8 };
}

export function seatingFlaw(
  { names: _, ...seats }: Seats,
  received: number,
): RuleError | undefined {
  const { min, max, setBy } = seats;
  const count = min === max ? 'player-count' : 'player-range';
  const complaint = problem(setBy ? `${count}-by-rule` : count);
  return flawUnless(received >= min && received <= max, 'players', complaint, {
    ...seats,
    received,
  });
}

function playersShape(given: unknown): Shape<number | (string | Prepared['players'][number])[]> {
  if (typeof given === 'number') return wholeNumber(0, MAX_SEATS);
  const name = v.pipe(text(), v.transform(cleanName), v.minLength(1));
  const described = v.strictObject({ name, ...metaField() });
  return listOf(
    v.lazy((player) => (isRecord(player) ? described : name)),
    0,
    MAX_SEATS,
  );
}

function playersOf(seats: Seats, input: unknown): Either<RuleError, Prepared['players']> {
  const code = 'invalid-players';
  const given = input ?? seats.names?.length ?? Math.min(Math.max(seats.min, 2), seats.max);
  const nameAt = (_: unknown, at: number) => seats.names?.[at] ?? `Player ${at + 1}`;
  return pipe(
    copyIn(given, code, 'players', MAX_SETUP_VALUES),
    flatMap((copy) => parseShape(playersShape(copy), copy, code, 'players')),
    map((parsed) => (typeof parsed === 'number' ? Array.from({ length: parsed }, nameAt) : parsed)),
    map((list) => list.map((player) => (typeof player === 'string' ? { name: player } : player))),
    flatMap((players) => unlessFlawed(players, seatingFlaw(seats, players.length), code)),
  );
}

export function parsePosition(
  { positionShape }: AnyVariant,
  input: unknown,
): Either<RuleError, object> {
  const code = 'invalid-position';
  if (!positionShape) return left(refuseField(code, 'position', problem('not-in-game')));
  return pipe(
    copyObject(input, code, 'position'),
    flatMap((position) => parseShape(positionShape, position, code, 'position')),
  );
}

/** Finds what a position says of players or squares that the game does not have. */
function strayPart(position: object, state: GameState): RuleError | undefined {
  const { players, squares }: Record<string, unknown> = { ...position };
  const seated = !Array.isArray(players) || players.length <= state.players.length;
  const stray =
    isRecord(squares) &&
    Object.keys(squares).find((key) => !isRecord(Reflect.get(state.squares, key)));
  return (
    flawUnless(seated, 'players', problem('extra-players')) ??
    flawUnless(typeof stray !== 'string', `squares.${stray}`, problem('off-board'))
  );
}

function seated(variant: AnyVariant, rules: object, input: unknown): Either<RuleError, Prepared> {
  return pipe(
    playersOf(seatsOf(variant, rules), input),
    map((players) => ({ variant, rules, players, position: undefined })),
  );
}

/** A position is checked by setting it up. */
function startingAt(prepared: Prepared, position: object): Either<RuleError, Prepared> {
  const placed = { ...prepared, position };
  const state = begin(placed, 0);
  const flaw = strayPart(position, state) ?? flawOf(prepared.variant, state);
  if (!flaw) return right(placed);
  const path = `position.${(flaw.path ?? '').replace(/^hidden\./, '')}`;
  return left(reportAs('invalid-position', flaw.path ? path : 'position', flaw));
}

function withPosition(prepared: Prepared, input: unknown): Either<RuleError, Prepared> {
  if (input === undefined) return right(prepared);
  return pipe(
    parsePosition(prepared.variant, input),
    flatMap((position) => startingAt(prepared, position)),
  );
}

/** Checks a setup, as far as the first field at fault. */
export function prepare(variant: AnyVariant, setup: Unprepared): Either<RuleError, Prepared> {
  return pipe(
    parseRules(variant, setup.rules),
    // Cloned, as a schema's defaults may share objects.
    map((rules) => freeze(clone(rules), true)),
    flatMap((rules) => seated(variant, rules, setup.players)),
    flatMap((prepared) => withPosition(prepared, setup.position)),
  );
}

/** A first state of the caller's own: nothing but its rules is frozen or shared. */
export function begin(prepared: Prepared, seed: Seed): GameState {
  const { variant, rules, position } = prepared;
  const players = prepared.players.map(({ name, ...own }, at) => ({
    id: at + 1,
    name,
    square: 0,
    ...own,
  }));
  return variant.setup(
    {
      variant: variant.name,
      rules,
      players,
      current: 1,
      round: 1,
      moveNumber: 0,
      events: [],
      outcome: null,
      hidden: { random: seedRandom(seed) },
    },
    clone(position),
  );
}

export function createGame(variant: AnyVariant, setup: unknown): GameState {
  const checkedLater = v.optional(v.unknown());
  const shape = v.strictObject({
    variant: checkedLater,
    players: checkedLater,
    rules: checkedLater,
    position: checkedLater,
    seed: v.optional(v.union([v.number(), v.string()])),
  });
  const { seed = freshSeed(), ...rest } = unwrap(
    parseShape(shape, setup, 'invalid-options', 'setup'),
  );
  return pipe(
    prepare(variant, rest),
    map((prepared) => freeze(begin(prepared, seed), true)),
    unwrap,
  );
}
