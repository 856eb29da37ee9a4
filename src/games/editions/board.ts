// Questions about the board that both editions ask.

import { type AnyClassicView, type PlayerId, playerOf } from 'board-rules/classic';
import * as v from 'valibot';

export const wholeNumber = (min = 0) => v.pipe(v.number(), v.integer(), v.minValue(min));

/** How far forward a player's token is from a square. */
export function stepsTo(view: AnyClassicView, player: PlayerId, square: number): number {
  const size = view.squares.length;
  return (square - playerOf(view, player).square + size) % size;
}

/** The next squares in front of a player's token, the nearest first. The default is all the others. */
export function squaresAhead(
  view: AnyClassicView,
  player: PlayerId,
  count = view.squares.length - 1,
): number[] {
  const from = playerOf(view, player).square;
  const squares: number[] = [];
  for (let steps = 1; steps <= count; steps++) squares.push((from + steps) % view.squares.length);
  return squares;
}

export function countOwned(view: AnyClassicView, player: PlayerId, squares: readonly number[]) {
  let owned = 0;
  for (const square of squares) if (view.squares[square].owner === player) owned++;
  return owned;
}

/** Sorts choices from the best to the worst. Equal choices keep their order. */
export function bestFirst<Choice>(choices: readonly Choice[], value: (choice: Choice) => number) {
  return choices
    .map((choice) => ({ choice, worth: value(choice) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ choice }) => choice);
}
