// Classic with a stock exchange: the bots buy shares, earn dividends, and sell shares to pay debts.
// Run: npx tsx examples/stock-exchange.ts [games]
import { extendClassic } from 'board-rules/extensions';
import { simulate } from 'board-rules/sim';
import { exchange } from './stock-exchange/exchange.js';

const games = Number(process.argv[2] ?? 200);
const totals = { bought: 0, sold: 0, dividends: 0 };

simulate({
  variant: extendClassic({ name: 'wallStreet', extensions: [exchange] }),
  bots: ['trader', 'trader', 'trader', 'trader'],
  games,
  seed: 1,
  rules: { maxRounds: 100 },
  onEvent(event) {
    if (event.type !== 'paid') return;
    if (event.reason === 'share') totals[event.from === 0 ? 'sold' : 'bought']++;
    if (event.reason === 'dividend') totals.dividends += event.amount;
  },
});

const each = (total: number) => (total / games).toFixed(1);
console.log(`In an average game, the bots bought ${each(totals.bought)} shares,`);
console.log(
  `earned £${each(totals.dividends)} in dividends, and sold ${each(totals.sold)} shares to pay debts.`,
);
