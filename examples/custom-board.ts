// Classic on a board of ten squares, with its own currency, cards and die.
// Run: npx tsx examples/custom-board.ts
import type { ClassicRulesInput, Street } from 'board-rules/classic';
import { landingOdds, simulate } from 'board-rules/sim';

function street(name: string, group: string, price: number): Street {
  const rent = [0.1, 0.5, 1.5, 4, 5, 6].map((times) => times * price);
  return { kind: 'street', name, group, price, rent, houseCost: 50 };
}

const board: ClassicRulesInput['board'] = [
  { kind: 'go', name: 'Harbour' },
  street('Net Lane', 'shore', 60),
  street('Rope Walk', 'shore', 80),
  { kind: 'jail', name: 'The Brig' },
  { kind: 'station', name: 'Ferry', group: 'boats', price: 150, rent: [40] },
  { kind: 'chance', name: 'Message in a Bottle' },
  street('Cliff Road', 'hill', 200),
  street('Lighthouse', 'hill', 240),
  { kind: 'goToJail', name: 'Caught Smuggling' },
  { kind: 'tax', name: 'Mooring Fee', tax: 40 },
];

const rules: ClassicRulesInput = {
  board,
  currency: '€',
  startingCash: 600,
  salary: 50,
  dice: { count: 1, sides: 4 },
  decks: {
    chance: [
      { type: 'advanceTo', to: 0, text: 'A fair wind takes you home.' },
      { type: 'collect', amount: 30 },
      { type: 'repairs', perHouse: 10, perHotel: 50 },
    ],
  },
};

const odds = landingOdds({ rules, jail: 'leave', per: 'turn' });
const percent = (share: number) => `${(100 * share).toFixed(1).padStart(5)}%`;
for (const [square, { name }] of board.entries()) console.log(percent(odds.squares[square]), name);
console.log(percent(odds.inJail), 'Locked up');

const report = simulate({
  variant: 'classic',
  rules,
  bots: ['trader', 'trader'],
  games: 200,
  seed: 1,
});
console.log(`\n${report.finished} of ${report.games} games between two traders ended.`);
