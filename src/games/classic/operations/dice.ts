// A throw: the ordinary dice, any further dice that rules add, and the move that follows.

import { playerOf } from '../../../core/kit/players.js';
import { refuseField, refuseWith } from '../../../core/model/errors.js';
import { brief } from '../../../core/model/shape.js';
import type { PlayerId } from '../../../core/model/state.js';
import { problem } from '../../../core/words/problems.js';
import type { Face, Game, Reader, Throw } from '../model/game.js';
import type { ClassicRollMove } from '../model/moves.js';
import type { Refusal } from './checks.js';
import { advance } from './movement.js';

export const NO_FACES: Throw['faces'] = {};
const NO_DICE: readonly never[] = [];

export function totalOf(dice: readonly number[]): number {
  return dice.reduce((total, face) => total + face, 0);
}

export function isDouble(dice: readonly number[]): boolean {
  return dice.length > 1 && dice.every((face) => face === dice[0]);
}

/** The further dice that go with a player's roll now. A roll for rent has none. */
function furtherDice(game: Reader, player: PlayerId) {
  const { dice } = game.rulebook;
  if (dice.length === 0 || game.view.phase.type !== 'roll') return NO_DICE;
  const further = [];
  for (const { name, title, owner, faces } of dice) {
    const thrown = faces(game.as(owner), player);
    if (thrown) further.push({ name, title, faces: thrown });
  }
  return further;
}

/** Gives each further die's face: the one that the move carries, or else one that `draw` chooses. */
export function throwFurtherDice(
  game: Reader,
  move: ClassicRollMove,
  draw: Pick<Game, 'random'>,
): Throw['faces'] {
  const dice = furtherDice(game, move.player);
  if (dice.length === 0) return NO_FACES;
  const thrown: Record<string, Face> = {};
  for (const { name, faces } of dice) {
    thrown[name] = Reflect.get(move, name) ?? faces[draw.random(faces.length)];
  }
  return thrown;
}

function unwantedField({ rulebook }: Reader, name: string): Refusal {
  const path = `move.${brief(name)}`;
  const die = rulebook.rules.find(({ dice = {} }) => Object.hasOwn(dice, name))?.dice?.[name];
  return die
    ? refuseWith('dice-not-allowed', { of: name }, `This roll takes no ${die.title}.`, path)
    : refuseField('invalid-move', path, problem('unknown-field'));
}

/** A roll carries the face of a further die exactly when it carries the ordinary dice. */
export function checkFurtherDice(game: Reader, move: ClassicRollMove): Refusal {
  const wanted = game.rules.manualDice ? furtherDice(game, move.player) : NO_DICE;
  for (const key in move) {
    if (key === 'type' || key === 'player' || key === 'dice') continue;
    if (!wanted.some(({ name }) => name === key)) return unwantedField(game, key);
  }
  for (const { name, title, faces } of wanted) {
    const [face, path] = [Reflect.get(move, name), `move.${name}`];
    if (faces.includes(face)) continue;
    return face === undefined
      ? refuseWith('dice-required', { of: name }, `Give the ${title} too.`, path)
      : refuseWith('invalid-dice', { of: name }, `The ${title} has no such face.`, path);
  }
  return undefined;
}

/** A player's `roll`. Under `manualDice` it carries its dice, whose faces `draw` chooses. */
export function rollBy(
  game: Reader,
  player: PlayerId,
  draw: Pick<Game, 'random'>,
): ClassicRollMove {
  const { manualDice, dice } = game.rules;
  const roll: ClassicRollMove = { type: 'roll', player };
  if (!manualDice) return roll;
  const faces = Array.from({ length: dice.count }, () => 1 + draw.random(dice.sides));
  return { ...roll, dice: faces, ...throwFurtherDice(game, roll, draw) };
}

/** A roll also ends the player's right to lift a received mortgage without interest. */
export function useRoll({ now: { state } }: Game, diceTotal: number): void {
  const roller = playerOf(state, state.current);
  state.turn.rollDue = false;
  state.turn.diceTotal = diceTotal;
  if (roller.interestPaid.length > 0) roller.interestPaid = [];
}

export function moveByThrow(game: Game, thrown: Throw): void {
  if (game.rulebook.hooks.interceptMove?.(game, thrown)) return;
  advance(game, thrown.player, thrown.steps, 'dice');
}
