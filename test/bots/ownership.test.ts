import { expect, test } from 'vitest';
import { layoutOf } from '../../src/bots/classic/layout.js';
import { OwnershipIndex } from '../../src/bots/classic/ownership.js';
import { classicLookup } from '../../src/games/classic/variant.js';
import { simulated } from './table.js';

/** A player's lists, read straight off the board. */
function estateIn({ squares }, { groups }, player) {
  const held = (group) => group.squares.filter((at) => squares[at].owner === player);
  const isWhole = (group) => held(group).length === group.squares.length;
  const whole = groups.filter((group) => group.streets && isWhole(group));
  const sold = groups.filter((group) => group.squares.every((at) => squares[at].owner !== 0));
  return {
    whole: whole.map(({ index }) => index),
    streets: whole.flatMap(held),
    loose: groups.filter((group) => !whole.includes(group)).flatMap(held),
    shared: sold
      .filter((group) => held(group).length > 0 && !isWhole(group))
      .map(({ index }) => index),
  };
}

function listed({ whole, streets, loose, shared }) {
  return {
    whole: whole.map(({ index }) => index),
    streets: streets.map(({ square }) => square),
    loose: loose.map(({ square }) => square),
    shared: shared.map(({ index }) => index),
  };
}

test('the index lists what is on the board, in whatever order it is shown games', () => {
  const inOrder = [0, 1, 2].flatMap((game) => simulated('trader', {}, game).states);
  const shuffled = inOrder.map((_, at) => inOrder[(at * 389) % inOrder.length]);
  const layout = layoutOf(classicLookup(inOrder[0].rules));
  const ownership = new OwnershipIndex(layout);
  const players = [1, 2, 3, 4];
  expect(inOrder.some((state) => state.players.some(({ bankrupt }) => bankrupt))).toBe(true);
  for (const state of [...inOrder, ...shuffled]) {
    ownership.follow(state);
    const estates = players.map((player) => estateIn(state, layout, player));
    expect(players.map((player) => listed(ownership.estates[player]))).toEqual(estates);
    expect(ownership.landlords.map(({ index }) => index)).toEqual(
      players.filter((player) => estates[player - 1].whole.length > 0),
    );
  }
});
