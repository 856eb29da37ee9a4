import * as v from 'valibot';
import { throwDice } from '../../../../core/kit/dice.js';
import { playerOf } from '../../../../core/kit/players.js';
import { randomInt } from '../../../../core/kit/random.js';
import { refuseWith } from '../../../../core/model/errors.js';
import { wholeNumber } from '../../../../core/model/shape.js';
import type {
  Context,
  Draw,
  Game,
  Lookup,
  NextPhase,
  Refusal,
  RuleOf,
} from '../../model/game.js';
import { rolled } from '../../model/events.js';
import type { ClassicRollMove } from '../../model/moves.js';
import type { SpeedDieFace } from '../../model/rules.js';
import type { ClassicView } from '../../model/state.js';
import { isDouble, totalOf } from '../../operations/dice.js';
import { countDouble, moveByThrow, roll, rollFields, useRoll } from '../../rules/turns.js';
import { putOff } from '../../turn/steps.js';

export const speedDieFace = () => v.union([wholeNumber(1, 100), v.picklist(['bus', 'mrMonopoly'])]);

export function faceBy(draw: Draw, { rules }: Lookup): SpeedDieFace {
  return rules.speedDieFaces[draw(rules.speedDieFaces.length)];
}

/** A player rolls it to move after their first salary, and never in jail. */
export function rollsSpeedDie(view: ClassicView, { rules }: Lookup): boolean {
  if (!rules.speedDie || view.phase.type !== 'roll') return false;
  const { lapped, inJail } = playerOf(view, view.current);
  return lapped && !inJail;
}

function checkSpeedDie(view: ClassicView, { speedDie }: ClassicRollMove, lookup: Lookup): Refusal {
  const { manualDice, speedDieFaces } = lookup.rules;
  const path = 'move.speedDie';
  if (!(manualDice && rollsSpeedDie(view, lookup))) {
    return speedDie === undefined
      ? undefined
      : refuseWith('dice-not-allowed', { of: 'speedDie' }, 'This roll takes no Speed Die.', path);
  }
  if (speedDie === undefined)
    return refuseWith('dice-required', { of: 'speedDie' }, 'Give the Speed Die too.', path);
  return speedDieFaces.includes(speedDie)
    ? undefined
    : refuseWith('invalid-dice', { of: 'speedDie' }, 'The Speed Die has no such face.', path);
}

/** Only the ordinary dice make doubles, and triples are not one. */
function rollAllThree(game: Game, move: ClassicRollMove, context: Context): NextPhase {
  const { player } = move;
  const roller = playerOf(game, player);
  const dice = move.dice ?? throwDice(game, context.rules.dice);
  const face = move.speedDie ?? faceBy((bound) => randomInt(game.hidden.random, bound), context);
  context.emit(rolled(player, dice, face));
  useRoll(game, roller, totalOf(dice) + (typeof face === 'number' ? face : 0));
  if (isDouble(dice)) {
    if (face === dice[0]) return { type: 'triples' };
    countDouble(game, roller, context);
    if (roller.inJail) return undefined;
  }
  if (face === 'bus') return { type: 'bus', steps: [...new Set([...dice, totalOf(dice)])] };
  if (face === 'mrMonopoly') putOff(game, { type: 'mrMonopoly', player });
  return moveByThrow(game, roller, context);
}

const rollShape = () => v.strictObject({ ...rollFields(), speedDie: v.optional(speedDieFace()) });

export const rollWithSpeedDie: RuleOf<'roll'> = {
  shape: /* @__PURE__ */ rollShape(),
  check: (view, move, lookup) =>
    roll.check(view, move, lookup) ?? checkSpeedDie(view, move, lookup),
  play: (game, move, context) =>
    rollsSpeedDie(game, context)
      ? rollAllThree(game, move, context)
      : roll.play(game, move, context),
};
