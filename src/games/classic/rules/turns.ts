import * as v from 'valibot';
import { checkDice, throwDice } from '../../../core/kit/dice.js';
import { playerOf } from '../../../core/kit/players.js';
import { text, wholeNumber } from '../../../core/model/shape.js';
import type { PlayerId } from '../../../core/model/state.js';
import { playerIn } from '../../../core/play/phases.js';
import { passTurn } from '../../../core/play/turns.js';
import type { ClassicRule, Game, Reader, Throw } from '../model/game.js';
import type { ClassicRollMove } from '../model/moves.js';
import type { ClassicPhase } from '../model/phases.js';
import { visitorField } from '../model/shapes.js';
import { charge } from '../operations/charges.js';
import {
  checkFurtherDice,
  isDouble,
  moveByThrow,
  NO_FACES,
  rollBy,
  throwFurtherDice,
  totalOf,
  useRoll,
} from '../operations/dice.js';
import { fineOf, release, sendToJail } from '../operations/jail.js';
import { owesRent, rollForRent } from '../operations/rent.js';

/** A double frees the prisoner. After the last failed roll they pay, and then move by that throw. */
function rollInJail(game: Game, thrown: Throw): void {
  const { now, rules } = game;
  const { player, dice } = thrown;
  if (isDouble(dice)) {
    release(game, player, 'double');
    now.state.turn.doubles++;
    now.state.turn.rollDue = rules.rollAgainAfterJailDouble;
    moveByThrow(game, thrown);
  } else if (++playerOf(now.state, player).jailRolls < rules.jailTurns) {
    now.emit({ type: 'stayedInJail', player });
  } else {
    now.defer({ type: 'leaveJail', player });
    charge(game, fineOf(game, player));
  }
}

/** A double earns another roll, but one double too many sends the player to jail. */
function rollToMove(game: Game, thrown: Throw): void {
  const { now, rules, rulebook, tables } = game;
  const { turn } = now.state;
  const double = isDouble(thrown.dice);
  if (rulebook.hooks.rollsAgain?.(double, thrown, game) ?? double) {
    if (++turn.doubles >= rules.doublesToJail && tables.jail >= 0) {
      sendToJail(game, thrown.player, 'doubles');
      return;
    }
    turn.rollDue = true;
  }
  moveByThrow(game, thrown);
}

function roll(game: Game, move: ClassicRollMove, phase: ClassicPhase): void {
  const { now, rules, view } = game;
  const { player } = move;
  if (phase.type === 'rentRoll') {
    rollForRent(game, player, phase.square, phase.multiplier, move.dice);
    return;
  }
  const dice = move.dice ?? throwDice(now.state, rules.dice);
  const faces = throwFurtherDice(game, move, game);
  const rolled = { type: 'rolled', player, dice, speedDie: null } as const;
  let steps = totalOf(dice);
  if (faces !== NO_FACES) {
    Object.assign(rolled, faces);
    for (const face of Object.values(faces)) if (typeof face === 'number') steps += face;
  }
  now.emit(rolled);
  useRoll(game, steps);
  const thrown = { player, steps, dice, faces };
  if (playerOf(view, player).inJail) rollInJail(game, thrown);
  else rollToMove(game, thrown);
}

function checkRoll(game: Reader, move: ClassicRollMove) {
  const { manualDice, dice } = game.rules;
  return checkDice(move.dice, manualDice, dice.count, dice.sides) ?? checkFurtherDice(game, move);
}

/** With `manualDice` any throw is legal. The example is a low throw that is not a double. */
function exampleRolls(game: Reader, player: PlayerId): ClassicRollMove[] {
  let thrown = 0;
  return [rollBy(game, player, { random: () => thrown++ % 2 })];
}

/** A player rolls, moves, and ends the turn. */
export const turns: ClassicRule = {
  name: 'turns',
  version: 1,
  keepsOdds: true,
  phases: {
    roll: { isValid: ({ view }) => view.turn.rollDue },
    endTurn: { isValid: ({ view }) => !view.turn.rollDue },
    rentRoll: {
      shape: v.strictObject({
        square: wholeNumber(),
        multiplier: wholeNumber(),
        ...visitorField(),
      }),
      isValid: (game, phase) =>
        phase.square < game.view.squares.length &&
        owesRent(game, playerIn(game.view, phase), phase.square),
    },
  },
  moves: {
    roll: {
      during: ['roll', 'rentRoll'],
      shape: v.objectWithRest(
        { dice: v.optional(v.array(wholeNumber())) },
        v.union([wholeNumber(), text()]),
      ),
      check: checkRoll,
      play: roll,
      examples: exampleRolls,
    },
    endTurn: { during: 'endTurn', play: (game) => passTurn(game) },
  },
};
