import { type Either, flatMap, isLeft, left, right } from 'fp-ts/lib/Either.js';
import { freeze } from 'immer';
import * as v from 'valibot';
import { type Roster, variantNamed } from '../engine/roster.js';
import { parseRules, seatingFlaw, seatsOf } from '../engine/setup.js';
import { firstFlaw, flawOf, flawUnless } from '../kit/flaws.js';
import { type RuleError, refuse, refuseField } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import { listOf, parseShape, text, wholeNumber } from '../model/shape.js';
import type { GameState } from '../model/state.js';
import type { AnyVariant, Flaw } from '../model/variant.js';

/** A state with the version of its format. */
export function toSave(variant: AnyVariant, state: GameState): object {
  return { format: variant.version, state };
}

const saveShape = () =>
  v.looseObject({
    format: wholeNumber(1),
    state: v.custom<Record<string, unknown>>(isRecord, 'must be an object'),
  });

/** The fields of every state. A variant's `stateShape` can spread them, to be strict. */
export function stateFields() {
  const tagged = v.looseObject({ type: v.string() });
  return {
    variant: v.string(),
    rules: v.looseObject({}),
    players: v.array(v.looseObject(playerFields())),
    squares: v.array(v.looseObject({ owner: wholeNumber() })),
    current: wholeNumber(),
    round: wholeNumber(1),
    phase: tagged,
    moveNumber: wholeNumber(),
    events: v.array(tagged),
    outcome: v.nullable(v.strictObject({ reason: v.string(), winners: v.array(wholeNumber()) })),
    hidden: v.looseObject({ random: listOf(wholeNumber(-(2 ** 31), 2 ** 31 - 1), 4, 4) }),
  };
}

export const playerFields = () => ({ id: wholeNumber(), name: text(), square: wholeNumber() });

function migrate(
  variant: AnyVariant,
  format: number,
  saved: Record<string, unknown>,
): Either<RuleError, Record<string, unknown>> {
  if (format > variant.version) {
    const message = `The save has format ${format}, and this release reads up to ${variant.version}.`;
    return left(refuse('newer-format', message, 'format'));
  }
  let state = saved;
  for (let from = format; from < variant.version; from++) {
    if (!variant.migrate) return left(refuseField('invalid-save', 'format', 'has no migration'));
    state = variant.migrate(state, from);
  }
  return right(state);
}

/** The path of the first field that `complete` has and `saved` lacks. */
function missingFrom(saved: unknown, complete: unknown, path: string): string | undefined {
  if (saved === undefined) return complete === undefined ? undefined : path;
  if (!isRecord(saved) || !isRecord(complete)) return undefined;
  return Object.keys(complete)
    .map((key) => missingFrom(saved[key], complete[key], `${path}.${key}`))
    .find(Boolean);
}

function rulesFault(variant: AnyVariant, saved: object): RuleError | undefined {
  const rules = parseRules(variant, saved);
  if (isLeft(rules)) return rules.left;
  // A default in place of a lost rule would change the game in silence.
  const missing = missingFrom(saved, rules.right, 'state.rules');
  return missing ? refuseField('invalid-save', missing, 'is missing') : undefined;
}

/** What a position cannot get wrong, but a save can. */
function recordFlaw({ players, outcome, phase }: GameState): Flaw | undefined {
  const seated = (id: number) => players.some((player) => player.id === id);
  return (
    firstFlaw(players, ({ id }, at) =>
      flawUnless(id === at + 1, `players.${at}.id`, `must be ${at + 1}`),
    ) ??
    flawUnless(!outcome || outcome.winners.every(seated), 'outcome.winners', 'must be players') ??
    flawUnless(!!outcome || phase.type !== 'over', 'outcome', 'is missing')
  );
}

function faultOf(variant: AnyVariant, state: GameState): RuleError | undefined {
  const shaped =
    variant.stateShape && parseShape(variant.stateShape, state, 'invalid-save', 'state');
  if (shaped && isLeft(shaped)) return shaped.left;
  const fault = rulesFault(variant, state.rules);
  if (fault) return fault;
  const seats = seatsOf(variant, state.rules);
  const flaw =
    seatingFlaw(seats, state.players.length) ?? recordFlaw(state) ?? flawOf(variant, state);
  return flaw && refuseField('impossible-state', `state.${flaw.path}`, flaw.complaint);
}

function revive(variant: AnyVariant, saved: Record<string, unknown>): Either<RuleError, GameState> {
  const shape = v.looseObject(stateFields());
  return flatMap(parseShape(shape, saved, 'invalid-save', 'state'), (checked) => {
    // The schema reorders keys, and the next save's text should be the same as this one's.
    const state = Object.assign({}, saved, checked, saved);
    const fault = faultOf(variant, state);
    return fault ? left(fault) : right(freeze(state, true));
  });
}

/** Reads, migrates and checks what {@link toSave} gave. */
export function fromSave(roster: Roster, save: unknown): Either<RuleError, GameState> {
  try {
    return flatMap(parseShape(saveShape(), save, 'invalid-save', 'save'), ({ format, state }) =>
      flatMap(variantNamed(roster, state.variant), (variant) =>
        flatMap(migrate(variant, format, state), (current) => revive(variant, current)),
      ),
    );
  } catch (error) {
    // A variant's `migrate` or `validate` has met a state that it did not expect.
    return left(refuse('invalid-save', `The save is damaged (${error}).`));
  }
}
