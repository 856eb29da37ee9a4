import { createGame, loadGame, resolveSquare, saveGame, unwrap } from 'board-rules';
import { expect, test } from 'vitest';

// Player 1 owes Mayfair's rent of 50 with 10 in hand, and player 3 is in jail.
const start = createGame({
  variant: 'classic',
  players: 3,
  rules: { speedDie: true },
  position: { players: [{ cash: 10 }, {}, { inJail: true }], squares: { 39: { owner: 2 } } },
});
const owing = unwrap(resolveSquare(start, { player: 1, square: 39 }));
const debt = { debtor: 1, creditor: 2, amount: 50, reason: 'rent', square: 39 };

const goods = (cash) => ({ cash, squares: [], jailCards: 0 });
const offer = (from) => ({
  phase: { type: 'trade', id: 2, from, to: 2, give: goods(0), take: goods(40), debt },
});
const deferred = (step) => ({ agenda: [step] });
const bus = (current) => ({ current, phase: { type: 'bus', steps: [1, 2, 3] } });
const faultOf = (change) => loadGame(saveGame({ ...owing, ...change })).left?.path;

test.each([
  ['a debt', {}],
  ['the debtor’s offer', offer(1)],
  ['a later charge', deferred({ type: 'charge', ...debt })],
  ['a free player on the Bus', bus(1)],
])('a save with %s loads', (_, change) => {
  expect(faultOf(change)).toBeUndefined();
});

test.each([
  ['a debt for no square', { phase: { ...owing.phase, square: 40 } }, 'phase'],
  ['a bystander’s offer during a debt', offer(3), 'phase'],
  ['a prisoner on the Bus', bus(3), 'phase'],
  ['a later charge for no square', deferred({ type: 'charge', ...debt, square: 40 }), 'agenda'],
  ['a later charge to its own payer', deferred({ type: 'charge', ...debt, creditor: 1 }), 'agenda'],
  ['a free player about to leave jail', deferred({ type: 'leaveJail', player: 1 }), 'agenda'],
])('a save with %s is refused', (_, change, path) => {
  expect(faultOf(change)).toBe(`state.${path}`);
});
