import { bind, type Either, flatMap, left, map } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { freeze } from 'immer';
import * as v from 'valibot';
import { type Roster, variantNamed } from '../engine/roster.js';
import { seatingFlaw, seatsOf } from '../engine/setup.js';
import { firstFlaw, flawOf, flawUnless, unlessFlawed } from '../kit/flaws.js';
import { type RuleError, refuseWith } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import type { Shape } from '../model/shape.js';
import { asMessage, listOf, metaField, parseShape, text, wholeNumber } from '../model/shape.js';
import type { GameState, Move } from '../model/state.js';
import type { AnyVariant } from '../model/variant.js';
import { problem } from '../words/problems.js';
import { eventsShape } from './event-shapes.js';
import { migrate } from './migrations.js';

export type Saved = Record<string, unknown>;

/** A state with the version of its format. */
export function toSave(variant: AnyVariant, state: GameState): object {
  return { format: variant.version, state };
}

const saveShape = () =>
  v.object({
    format: wholeNumber(1),
    state: v.custom<Saved>(isRecord, asMessage(problem('not-an-object'))),
  });

/** Loading checks the fields of every state first, so a strict `stateShape` need only allow them. */
export function commonFields() {
  const names = [
    'variant',
    'rules',
    'current',
    'round',
    'moveNumber',
    'events',
    'outcome',
    'hidden',
  ];
  return Object.fromEntries(names.map((name) => [name, v.unknown()]));
}

function stateFields() {
  const tagged = v.object({ type: v.string() });
  return {
    variant: v.string(),
    rules: v.object({}),
    players: v.array(v.object(playerFields())),
    squares: v.array(v.object({ owner: wholeNumber() })),
    current: wholeNumber(),
    round: wholeNumber(1),
    phase: tagged,
    moveNumber: wholeNumber(),
    events: v.array(tagged),
    outcome: v.nullable(v.strictObject({ reason: v.string(), winners: v.array(wholeNumber()) })),
    hidden: v.object({ random: listOf(wholeNumber(-(2 ** 31), 2 ** 31 - 1), 4, 4) }),
  };
}

export const playerFields = () => ({
  id: wholeNumber(),
  name: text(),
  square: wholeNumber(),
  ...metaField(),
});

/** What a position cannot get wrong, but a save can. */
function recordFlaw({ players, outcome, phase }: GameState): RuleError | undefined {
  const seated = (id: number) => players.some((player) => player.id === id);
  return (
    firstFlaw(players, ({ id }, at) =>
      flawUnless(id === at + 1, `players.${at}.id`, problem('wrong-value'), { value: at + 1 }),
    ) ??
    flawUnless(
      !outcome || outcome.winners.every(seated),
      'outcome.winners',
      problem('not-players'),
    ) ??
    flawUnless(!!outcome || phase.type !== 'over', 'outcome', problem('missing'))
  );
}

/** The schema's copy is dropped: it reorders keys, and the next save should read as this one. */
function checkShape(variant: AnyVariant, saved: Saved): Either<RuleError, GameState> {
  const { stateShape = v.unknown() } = variant;
  const fits = <Output>(shape: Shape<Output>) => parseShape(shape, saved, 'invalid-save', 'state');
  const fitsItsGame = (state: GameState) =>
    pipe(
      '~standard' in stateShape ? fits(stateShape) : stateShape(saved),
      flatMap(() => fits(eventsShape(variant, state))),
      map(() => state),
    );
  return pipe(
    fits(v.object(stateFields())),
    map((checked) => Object.assign({}, saved, checked, saved)),
    flatMap(fitsItsGame),
  );
}

function checkPossible(variant: AnyVariant, state: GameState): Either<RuleError, GameState> {
  const seats = seatsOf(variant, state.rules);
  const flaw =
    seatingFlaw(seats, state.players.length) ?? recordFlaw(state) ?? flawOf(variant, state);
  return unlessFlawed(state, flaw, 'impossible-state', 'state.');
}

function revive(
  variant: AnyVariant,
  format: number,
  saved: Saved,
  moves?: readonly Move[],
): Either<RuleError, GameState> {
  return pipe(
    migrate(variant, saved, format, moves),
    flatMap((state) => checkShape(variant, state)),
    flatMap((state) => checkPossible(variant, state)),
    map((state) => freeze(state, true)),
  );
}

/** Reads, migrates and checks what {@link toSave} gave. */
export function fromSave(
  roster: Roster,
  save: unknown,
  moves?: readonly Move[],
): Either<RuleError, GameState> {
  try {
    return pipe(
      parseShape(saveShape(), save, 'invalid-save', 'save'),
      bind('variant', ({ state }) => variantNamed(roster, state.variant)),
      flatMap(({ variant, format, state }) => revive(variant, format, state, moves)),
    );
  } catch (error) {
    // A variant's `migrate` or `validate` has met a state that it did not expect.
    return left(
      refuseWith('invalid-save', { cause: String(error) }, `The save is damaged (${error}).`),
    );
  }
}
