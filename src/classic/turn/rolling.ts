import * as v from 'valibot';
import { checkDice, throwDice } from '../../core/kit/dice.js';
import { checkTurn, playerOf } from '../../core/kit/players.js';
import { passTurn } from '../../core/kit/turns.js';
import { wholeNumber } from '../../core/model/shape.js';
import { checkSpeedDie, throwSpeedDie } from '../house-rules/speed-die/rides.js';
import { checkDue, wrongPhase } from '../ledger/checks.js';
import { finish } from '../ledger/ending.js';
import { isIn } from '../ledger/holdings.js';
import { charge } from '../ledger/money.js';
import type { Context, Game, NextPhase, PlayerDraft, Rule } from '../model/context.js';
import type { SpeedDieFace } from '../model/rules.js';
import { speedDieFace } from '../setup/rules-shape.js';
import { isDouble, rollForRent, totalOf } from './dice.js';
import { fineOf, release, sendToJail } from './jail.js';
import { advance } from './landing.js';

/** A roll also ends the player's right to lift a received mortgage without interest. */
export function useRoll(game: Game, roller: PlayerDraft, diceTotal: number): void {
  game.turn.rollDue = false;
  game.turn.diceTotal = diceTotal;
  if (roller.interestPaid.length > 0) roller.interestPaid = [];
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
    return advance(game, prisoner, game.turn.diceTotal, 'dice', context);
  }
  if (++prisoner.jailRolls < context.rules.jailTurns) {
    context.emit({ type: 'stayedInJail', player });
    return undefined;
  }
  game.hidden.agenda.push({ type: 'leaveJail', player });
  return charge(game, fineOf(player, context), context);
}

/** Only the ordinary dice make doubles, and triples are not one. */
function rollToMove(
  game: Game,
  mover: PlayerDraft,
  dice: readonly number[],
  speedDie: SpeedDieFace | null,
  context: Context,
): NextPhase {
  const { turn } = game;
  if (isDouble(dice)) {
    if (speedDie === dice[0]) return { type: 'triples' };
    if (++turn.doubles >= context.rules.doublesToJail && context.tables.jail >= 0) {
      return sendToJail(game, mover, 'doubles', context);
    }
    turn.rollDue = true;
  }
  if (speedDie === 'bus') return { type: 'bus', steps: [...new Set([...dice, turn.diceTotal])] };
  if (speedDie === 'mrMonopoly') game.hidden.agenda.push({ type: 'mrMonopoly', player: mover.id });
  return advance(game, mover, turn.diceTotal, 'dice', context);
}

const rollShape = () =>
  v.strictObject({
    dice: v.optional(v.array(wholeNumber())),
    speedDie: v.optional(speedDieFace()),
  });

export const roll: Rule<'roll'> = {
  shape: /* @__PURE__ */ rollShape(),
  check(view, move, lookup) {
    const { type } = view.phase;
    if (type !== 'roll' && type !== 'rentRoll') return wrongPhase(view);
    const { manualDice, dice } = lookup.rules;
    return (
      checkTurn(view, move.player) ??
      checkDice(move.dice, manualDice, dice.count, dice.sides) ??
      checkSpeedDie(view, move, lookup)
    );
  },
  play(game, move, context) {
    const { phase } = game;
    if (phase.type === 'rentRoll')
      return rollForRent(game, phase.square, phase.multiplier, move.dice, context);
    const roller = playerOf(game, move.player);
    const dice = move.dice ?? throwDice(game, context.rules.dice);
    const speedDie = move.speedDie ?? throwSpeedDie(game, context);
    context.emit({
      type: 'rolled',
      player: roller.id,
      dice,
      speedDie,
    });
    useRoll(game, roller, totalOf(dice) + (typeof speedDie === 'number' ? speedDie : 0));
    return roller.inJail
      ? rollInJail(game, roller, dice, context)
      : rollToMove(game, roller, dice, speedDie, context);
  },
};

export function freshTurn(): Game['turn'] {
  return { rollDue: true, doubles: 0, diceTotal: 0, offers: [] };
}

export function nextTurn(game: Game, context: Context): undefined {
  if (!passTurn(game, context, context.rules.maxRounds, isIn))
    return finish(game, 'max-rounds', context);
  game.turn = freshTurn();
}

export const endTurn: Rule<'endTurn'> = {
  check: (view, { player }) => checkDue(view, player, 'endTurn'),
  play: (game, _, context) => nextTurn(game, context),
};
