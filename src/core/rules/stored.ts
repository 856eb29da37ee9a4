// How the mechanism's part of a state is checked in a save, and how format 1 is upgraded.

import { type Either, flatMap, isLeft, right } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import type { RuleError } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import { parseShape, text, wholeNumber } from '../model/shape.js';
import type { Tagged } from '../model/state.js';
import { isResumeStep } from '../play/phases.js';
import { commonFields, type Saved } from '../storage/saves.js';
import { parseTagged } from './faults.js';
import type { Rulebook } from './game.js';
import { memberShape } from './members.js';

/** The format of classic's and the quiz's states. */
export const FORMAT = 2;

/** Fields that a variant's extensions add to the shapes of its game. */
export interface AddedFields {
  readonly rules?: v.ObjectEntries;
  readonly position?: v.ObjectEntries;
  readonly state?: v.ObjectEntries;
  readonly hidden?: v.ObjectEntries;
}

const tagged = () => v.looseObject({ type: v.string() });

function parsePhase({ phases }: Rulebook, phase: Tagged, path: string) {
  const rule = phase.type === 'over' ? {} : phases.get(phase.type);
  return parseTagged(rule, phase, 'invalid-save', path);
}

function parseStep(rulebook: Rulebook, step: Tagged, path: string) {
  return flatMap(parseTagged(rulebook.steps.get(step.type), step, 'invalid-save', path), () =>
    isResumeStep(step) ? parsePhase(rulebook, step.phase, `${path}.phase`) : right(step),
  );
}

/** Checks a saved state: the game's own fields, the shared ones, and each phase and step by its rule. */
export function stateParser(
  rulebook: Rulebook,
  own: v.ObjectEntries,
  ownHidden: v.ObjectEntries,
  added: AddedFields,
): (saved: Saved) => Either<RuleError, unknown> {
  const action = { by: text(), name: text(), fields: v.looseObject({}), depth: wholeNumber() };
  const shape = v.strictObject({
    ...commonFields(),
    ...own,
    family: v.literal(rulebook.base.family),
    format: v.literal(FORMAT),
    phase: tagged(),
    agenda: v.array(tagged()),
    firstPlayer: v.optional(wholeNumber(1)),
    turnsTaken: v.optional(v.array(wholeNumber(1))),
    marks: v.optional(
      v.array(v.strictObject({ square: wholeNumber(), by: text(), label: text() })),
    ),
    members: v.optional(v.array(memberShape())),
    ...added.state,
    hidden: v.strictObject({
      random: v.unknown(),
      actions: v.optional(v.pipe(v.array(v.strictObject(action)), v.minLength(1))),
      formerMembers: v.optional(v.array(memberShape())),
      ...ownHidden,
      ...added.hidden,
    }),
  });
  const business = v.object({ phase: tagged(), agenda: v.array(tagged()) });
  return (saved) =>
    flatMap(
      flatMap(parseShape(shape, saved, 'invalid-save', 'state'), () =>
        parseShape(business, saved, 'invalid-save', 'state'),
      ),
      ({ phase, agenda }) =>
        agenda.map((step, at) => parseStep(rulebook, step, `state.agenda.${at}`)).find(isLeft) ??
        parsePhase(rulebook, phase, 'state.phase'),
    );
}

/** In format 1 the whole agenda was secret, and extensions' actions lay among its steps. */
export function withPublicAgenda(saved: Saved, family: string): Saved {
  const upgraded = { ...saved, family, format: FORMAT, agenda: [] };
  if (!isRecord(saved.hidden)) return upgraded;
  const { agenda: mixed = [], queued: _, ...hidden } = saved.hidden;
  if (!Array.isArray(mixed)) return { ...upgraded, agenda: mixed, hidden };
  const agenda: unknown[] = [];
  const actions: unknown[] = [];
  for (const step of mixed) {
    const { type, ...action } = step;
    if (type === 'action') actions.push({ ...action, depth: agenda.length });
    else agenda.push(step);
  }
  return { ...upgraded, agenda, hidden: actions.length > 0 ? { ...hidden, actions } : hidden };
}
