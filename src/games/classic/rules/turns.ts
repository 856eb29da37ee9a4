import * as v from 'valibot';
import { checkDice, throwDice } from '../../../core/kit/dice.js';
import { checkTurn, playerOf } from '../../../core/kit/players.js';
import { wholeNumber } from '../../../core/model/shape.js';
import type { PlayerId } from '../../../core/model/state.js';
import { checkVisitor } from '../operations/checks.js';
import { isPlaying } from '../operations/holdings.js';
import { charge } from '../operations/charges.js';
import type {
  Context,
  Game,
  NextPhase,
  PhaseRule,
  PlayerDraft,
  RuleOf,
  StepRule,
} from '../model/game.js';
import { rolled } from '../model/events.js';
import type { Step } from '../model/state.js';
import { rollForRent } from '../operations/rent.js';
import { exampleRoll, isDouble, totalOf } from '../operations/dice.js';
import { fineOf, release, sendToJail } from '../operations/jail.js';
import { advance } from '../turn/landing.js';
import { awaitCurrent } from '../turn/phase.js';
import { putOff } from '../turn/steps.js';

/** A roll also ends the player's right to lift a received mortgage without interest. */
export function useRoll(game: Game, roller: PlayerDraft, diceTotal: number): void {
  game.turn.rollDue = false;
  game.turn.diceTotal = diceTotal;
  if (roller.interestPaid.length > 0) roller.interestPaid = [];
}

export function moveByThrow(game: Game, mover: PlayerDraft, context: Context): NextPhase {
  const steps = game.turn.diceTotal;
  for (const intercept of context.tables.hooks.interceptMove) {
    if (intercept(game, mover.id, steps, context)) return undefined;
  }
  return advance(game, mover, steps, 'dice', context);
}

/** A double earns another roll, but one too many jails. */
export function countDouble(game: Game, roller: PlayerDraft, context: Context): void {
  const { rules, tables } = context;
  if (++game.turn.doubles >= rules.doublesToJail && tables.jail >= 0)
    sendToJail(game, roller, 'doubles', context);
  else game.turn.rollDue = true;
}

/** A double frees the prisoner. After the last failure they pay, and then move by that throw. */
function rollInJail(
  game: Game,
  prisoner: PlayerDraft,
  dice: readonly number[],
  context: Context,
): NextPhase {
  const { id: player } = prisoner;
  if (isDouble(dice)) {
    release(prisoner, 'double', context);
    game.turn.doubles++;
    game.turn.rollDue = context.rules.rollAgainAfterJailDouble;
    return moveByThrow(game, prisoner, context);
  }
  if (++prisoner.jailRolls < context.rules.jailTurns) {
    context.emit({ type: 'stayedInJail', player });
    return undefined;
  }
  putOff(game, { type: 'leaveJail', player });
  return charge(game, fineOf(player, context), context);
}

export const leaveJailStep: StepRule<Step & { player: PlayerId }> = {
  fields: () => ({ player: wholeNumber() }),
  take(game, { player }, context) {
    if (!isPlaying(game, player)) return undefined;
    release(playerOf(game, player), 'fine', context);
    return moveByThrow(game, playerOf(game, player), context);
  },
  holds(view, { player }) {
    const { id, inJail, bankrupt } = playerOf(view, view.current);
    return player === id && (inJail || bankrupt);
  },
};

export const rollPhase: PhaseRule = {
  awaiting: awaitCurrent,
  answers: (view, _, player, lookup) => [
    exampleRoll(view, player, lookup),
    { type: 'useJailCard', player },
    { type: 'payFine', player },
  ],
  holds: ({ turn }) => turn.rollDue,
};

export const rollFields = () => ({ dice: v.optional(v.array(wholeNumber())) });

const rollShape = () => v.strictObject(rollFields());

export const roll: RuleOf<'roll'> = {
  shape: /* @__PURE__ */ rollShape(),
  check: (view, move, { rules: { manualDice, dice } }) =>
    (view.phase.type === 'roll'
      ? checkTurn(view, move.player)
      : checkVisitor(view, move.player, 'rentRoll')) ??
    checkDice(move.dice, manualDice, dice.count, dice.sides),
  play(game, move, context) {
    const { phase } = game;
    const { player } = move;
    if (phase.type === 'rentRoll') {
      return rollForRent(game, player, phase.square, phase.multiplier, context, move.dice);
    }
    const roller = playerOf(game, player);
    const dice = move.dice ?? throwDice(game, context.rules.dice);
    context.emit(rolled(player, dice));
    useRoll(game, roller, totalOf(dice));
    if (roller.inJail) return rollInJail(game, roller, dice, context);
    if (isDouble(dice)) countDouble(game, roller, context);
    return roller.inJail ? undefined : moveByThrow(game, roller, context);
  },
};
