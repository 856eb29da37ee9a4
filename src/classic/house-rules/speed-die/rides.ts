import * as v from 'valibot';
import { checkSquare } from '../../../core/kit/arrivals.js';
import { checkTurn, playerOf } from '../../../core/kit/players.js';
import { randomInt } from '../../../core/kit/random.js';
import { refuse } from '../../../core/model/errors.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { BANK } from '../../../core/model/state.js';
import { checkDue, wrongPhase } from '../../ledger/checks.js';
import {
  type Context,
  type Game,
  type Lookup,
  type NextPhase,
  type PlayerDraft,
  type Refusal,
  type Rule,
  squareShape,
} from '../../model/context.js';
import type { ClassicRollMove } from '../../model/moves.js';
import { wrap } from '../../model/places.js';
import type { SpeedDieFace } from '../../model/rules.js';
import type { ClassicView } from '../../model/state.js';
import { owesRent } from '../../property/rent.js';
import { advance } from '../../turn/landing.js';
import { stepsToNext } from '../../turn/movement.js';

/** A player rolls it to move after their first salary, and never in jail. */
export function rollsSpeedDie(view: ClassicView, { rules }: Lookup): boolean {
  if (!rules.speedDie || view.phase.type !== 'roll') return false;
  const { lapped, inJail } = playerOf(view, view.current);
  return lapped && !inJail;
}

export function checkSpeedDie(
  view: ClassicView,
  { speedDie }: ClassicRollMove,
  lookup: Lookup,
): Refusal {
  const { manualDice, speedDieFaces } = lookup.rules;
  const path = 'move.speedDie';
  if (!(manualDice && rollsSpeedDie(view, lookup))) {
    return speedDie === undefined
      ? undefined
      : refuse('dice-not-allowed', 'This roll takes no Speed Die.', path);
  }
  if (speedDie === undefined) return refuse('dice-required', 'Give the Speed Die too.', path);
  return speedDieFaces.includes(speedDie)
    ? undefined
    : refuse('invalid-dice', 'The Speed Die has no such face.', path);
}

export function throwSpeedDie(game: Game, context: Context): SpeedDieFace | null {
  if (!rollsSpeedDie(game, context)) return null;
  const faces = context.rules.speedDieFaces;
  return faces[randomInt(game.hidden.random, faces.length)];
}

/** On to the next unowned lot or, with none, to the next where rent is owed, or else stay. */
export function followMrMonopoly(game: Game, mover: PlayerDraft, context: Context): NextPhase {
  if (mover.inJail) return undefined;
  const { places } = context.tables;
  const next = (wanted: (square: number) => boolean) =>
    stepsToNext(mover.square, places.length, wanted);
  const steps =
    next((square) => places[square].isLot && game.squares[square].owner === BANK) ??
    next((square) => owesRent(game, mover.id, square, context));
  return steps === undefined ? undefined : advance(game, mover, steps, 'speedDie', context);
}

const busShape = () => v.strictObject({ steps: wholeNumber() });

export const takeBus: Rule<'takeBus'> = {
  shape: /* @__PURE__ */ busShape(),
  check(view, { player, steps }) {
    const { phase } = view;
    if (phase.type !== 'bus') return wrongPhase(view);
    if (player !== view.current || phase.steps.includes(steps)) return checkTurn(view, player);
    return refuse(
      'invalid-steps',
      `The bus goes ${phase.steps.join(' or ')} squares.`,
      'move.steps',
    );
  },
  play: (game, { player, steps }, context) =>
    advance(game, playerOf(game, player), steps, 'speedDie', context),
};

/** After triples. The token goes forward, so a salary is due if it passes GO. */
export const moveTo: Rule<'moveTo'> = {
  shape: /* @__PURE__ */ squareShape(),
  check: (view, { player, square }) =>
    checkDue(view, player, 'triples') ?? checkSquare(view, square),
  play(game, { player, square }, context) {
    const mover = playerOf(game, player);
    return advance(
      game,
      mover,
      wrap(square - mover.square, game.squares.length),
      'speedDie',
      context,
    );
  },
};
