// A loan from the bank, even in the middle of a debt. It is paid back over five turns, with interest.
import { defineExtension } from 'board-rules/extensions';
import * as v from 'valibot';

export const INSTALMENTS = 5;

const money = (usual: number) => v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), usual);

export const loans = defineExtension<{
  name: 'loans';
  options: { amount: number; instalment: number };
  data: Record<string, number>; // The instalments that each player still owes.
  move: { type: 'borrow' };
  reason: 'loan' | 'instalment';
  code: 'has-loan';
}>({
  name: 'loans',
  version: 1,
  options: v.strictObject({ amount: money(500), instalment: money(110) }),
  data: { shape: v.record(v.string(), v.number()), initial: () => ({}) },
  moves: {
    borrow: {
      during: 'any',
      check: ({ data }, { player }) => (data[player] ? 'has-loan' : undefined),
      play(game, { player }) {
        game.data[player] = INSTALMENTS;
        game.grant(player, game.options.amount, 'loan');
      },
    },
  },
  onTurnStarted(game, player) {
    if (!game.data[player]) return;
    game.data[player]--;
    game.charge(player, 0, game.options.instalment, 'instalment');
  },
});
