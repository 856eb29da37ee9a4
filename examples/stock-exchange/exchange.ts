// A stock exchange. Shares pay a dividend with each salary, count toward net worth, can be traded
// between players, and are sold to pay a debt.
import { playerOf } from 'board-rules';
import { defineExtension } from 'board-rules/extensions';
import * as v from 'valibot';

const BANK = 0;
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

/** The bots buy a share only if it leaves them this many times its price in cash. */
const RESERVE = 5;

export const exchange = defineExtension<{
  name: 'exchange';
  options: { shares: number; price: number; dividend: number };
  data: Record<string, number>; // The shares that each player holds.
  move: { type: 'buyShare' } | { type: 'sellShare' };
  reason: 'share' | 'dividend';
  code: 'sold-out' | 'too-expensive' | 'no-share';
}>({
  name: 'exchange',
  version: 1,
  options: v.strictObject({
    shares: v.optional(whole, 12),
    price: v.optional(whole, 100),
    dividend: v.optional(whole, 15),
  }),
  data: { shape: v.record(v.string(), whole), initial: () => ({}) },
  moves: {
    buyShare: {
      during: 'rest',
      check({ view, data, options }, { player }) {
        const sold = Object.values(data).reduce((sum, held) => sum + held, 0);
        if (sold >= options.shares) return 'sold-out';
        return playerOf(view, player).cash < options.price ? 'too-expensive' : undefined;
      },
      play({ data, options, now }, { player }) {
        data[player] = (data[player] ?? 0) + 1;
        now.pay(player, BANK, options.price, 'share');
      },
    },
    sellShare: {
      during: 'any',
      check: ({ data }, { player }) => (data[player] ? undefined : 'no-share'),
      play({ data, options, now }, { player }) {
        data[player]--;
        now.pay(BANK, player, options.price, 'share');
      },
    },
  },
  onPaid({ data, options, now }, { to, reason }) {
    if (reason === 'salary' && data[to]) now.pay(BANK, to, data[to] * options.dividend, 'dividend');
  },

  // Net worth, standings and what a debtor can raise all follow from this one hook.
  assets(player, { data, options }) {
    const worth = (data[player] ?? 0) * options.price;
    return worth > 0 ? [{ worth, raises: worth, move: { type: 'sellShare', player } }] : [];
  },

  // These two put shares in trade offers, as `give: { items: { share: 2 } }`.
  items: (player, { data, options }) => [
    { name: 'share', count: data[player] ?? 0, worth: options.price },
  ],
  transferItems({ data }, { from, to, count }) {
    data[from] -= count;
    data[to] = (data[to] ?? 0) + count;
  },

  onBankrupt({ data }, player, creditor) {
    if (creditor !== BANK) data[creditor] = (data[creditor] ?? 0) + (data[player] ?? 0);
    delete data[player];
  },
  advise(view, player, { options }) {
    const hasSpareCash = playerOf(view, player).cash >= (RESERVE + 1) * options.price;
    return view.phase.type === 'endTurn' && hasSpareCash ? [{ type: 'buyShare', player }] : [];
  },
  words: {
    moves: { buyShare: 'Buy a share', sellShare: 'Sell a share' },
    reasons: { share: 'for a share', dividend: 'in dividends' },
    items: { share: (count, t) => t.count(count, { one: 'share', other: 'shares' }) },
    errors: {
      'sold-out': 'The bank has no share left.',
      'too-expensive': 'You do not have the cash for a share.',
      'no-share': 'You have no share to sell.',
    },
  },
});
