import * as v from 'valibot';
import { wholeNumber } from '../../../core/model/shape.js';
import type { PlayerId, Tagged } from '../../../core/model/state.js';
import { isParty } from '../operations/holdings.js';
import type { Context, Game, Lookup, NextPhase, PhaseRule, RuleTables } from '../model/game.js';
import type { ClassicPhase, VisitorPhase } from '../model/phases.js';
import type { ClassicView } from '../model/state.js';

// Three moves in four are made in one of these two, so every game shares them.
export const ROLL = /* @__PURE__ */ Object.freeze({ type: 'roll' } as const);
export const END_TURN = /* @__PURE__ */ Object.freeze({ type: 'endTurn' } as const);

/** Whether there is no business in hand. */
export function isAtRest({ phase }: ClassicView): boolean {
  return phase.type === 'roll' || phase.type === 'endTurn';
}

/** For a move that leaves play where it was. */
export function businessInHand(game: Game): NextPhase {
  return isAtRest(game) ? undefined : game.phase;
}

/** The phase that a move's `check` has already found the game in. */
export function phaseOf<Type extends ClassicPhase['type']>(
  game: Game,
  type: Type,
): Extract<Game['phase'], { type: Type }>;
export function phaseOf({ phase }: Game, type: string): Game['phase'] {
  if (phase.type !== type) throw new Error(`The phase is not ${type}.`);
  return phase;
}

export const awaitCurrent = ({ current }: ClassicView): PlayerId[] => [current];

export function visitorIn({ current }: ClassicView, { player }: VisitorPhase<string>): PlayerId {
  return player ?? current;
}

export function awaitVisitor(view: ClassicView, phase: VisitorPhase<string>): PlayerId[] {
  return [visitorIn(view, phase)];
}

export const visitorField = () => ({ player: v.optional(wholeNumber(1)) });

/** A phase names its visitor only when they are not the current player. */
export function putTo<const Phase extends VisitorPhase<string>>(
  view: ClassicView,
  player: PlayerId,
  phase: Phase,
): Phase {
  return player === view.current ? phase : { ...phase, player };
}

/** A variant that is spread from classic may have phases that no table lists. */
const UNLISTED: PhaseRule = { awaiting: awaitCurrent, answers: () => [] };

export function ruleOf({ type }: Tagged, { phases }: RuleTables): PhaseRule {
  return phases[type] ?? UNLISTED;
}

/** Whether play could go on from a phase. */
export function holds(view: ClassicView, phase: Tagged, lookup: Lookup): boolean {
  const rule = ruleOf(phase, lookup.tables);
  const awaited = rule.awaiting(view, phase);
  const canAnswer = awaited.length > 0 && awaited.every((id) => isParty(view, id));
  return canAnswer && (rule.holds?.(view, phase, lookup) ?? true);
}

/** What is left of a phase after something else, such as a resignation, has come between. */
export function resume(game: Game, phase: Game['phase'], context: Context): NextPhase {
  const rule = ruleOf(phase, context.tables);
  if (rule.resume) return rule.resume(game, phase, context);
  return holds(game, phase, context) ? phase : undefined;
}
