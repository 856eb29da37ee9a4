import * as fc from 'fast-check';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';
import { ourTown } from '../../examples/our-town/town.js';
import { classicSetups, EDITIONS, WAYS_TO_PLAY } from './classic-setups.js';
import { EXTENSIONS, extendedBy } from './extended.js';

const between = (min, max) => fc.integer({ min, max });

const starterSetups = fc.record({
  rules: fc.record({
    steps: fc.array(between(0, 9), { minLength: 1, maxLength: 8 }),
    turns: between(1, 60),
    startingCash: between(0, 1500),
  }),
});

const EVERY_KIND = [
  { kind: 'choice', prompt: 'A prime?', options: ['4', '5', '7'], correct: [1, 2], meta: { a: 1 } },
  { kind: 'multi', prompt: 'The evens?', options: ['2', '3', '4'], correct: [0, 2], topic: 'sums' },
  { kind: 'text', prompt: 'After A?', accepted: ['B', 'bee'], level: 'easy', explanation: 'ABC.' },
  { kind: 'number', prompt: 'Pi?', value: Math.PI, tolerance: 0.2, level: 'hard' },
  { kind: 'open', prompt: 'Why?', topic: 'essays' },
];

const quizSetups = (rules, requiredKeys = []) =>
  fc.record({
    players: between(1, 4),
    rules: fc.record(
      {
        judge: fc.constantFrom('auto', 'host'),
        manualDice: fc.boolean(),
        maxRounds: between(1, 80),
        startingScore: fc.constantFrom(0, 3, 60),
        startBonus: fc.record({ onPassing: fc.boolean() }),
        rentRate: fc.constantFrom(0, 0.1, 2),
        ...rules,
      },
      { requiredKeys },
    ),
  });

const ownQuiz = {
  questions: fc.subarray(EVERY_KIND, { minLength: 1 }),
  board: fc.constant([
    'start',
    'question',
    'extraTry',
    'question',
    'skipLevel',
    'block',
    'question',
  ]),
};

const classic = (name, share, setups) => ({
  name: `classic, ${name}`,
  variant: 'classic',
  share,
  setups,
});

/** What is played at random. Each gets its `share` of the moves, out of the sum of all. */
export const SCENARIOS = [
  { name: 'starter', variant: 'starter', share: 4, setups: starterSetups },
  { name: 'gold rush', variant: goldRush, share: 2, setups: fc.record({ players: between(1, 8) }) },
  { name: 'quiz, built-in bank', variant: 'quiz', share: 4, setups: quizSetups({}) },
  {
    name: 'quiz, every kind of question',
    variant: 'quiz',
    share: 8,
    setups: quizSetups(ownQuiz, ['questions']),
  },
  ...EDITIONS.map((edition) => classic(edition, 4, classicSetups.fromTheStart({ edition }))),
  ...Object.entries(WAYS_TO_PLAY).map(([rule, value]) =>
    classic(`${rule}: ${value}`, 2, classicSetups.earlyOrLate({ [rule]: value })),
  ),
  classic('rules in combination', 14, classicSetups.mixed),
  classic('crowded boards', 8, classicSetups.crowded),
  classic('house shortages', 6, classicSetups.shortage),
  classic('hotel shortages', 5, classicSetups.hotelShortage),
  classic('chains of bankruptcy', 5, classicSetups.chains),
  classic('small custom boards', 10, classicSetups.smallBoards),
  { name: 'our town', variant: ourTown, share: 6, setups: fc.record({ players: between(2, 6) }) },
  { ...extendedBy(EXTENSIONS), name: 'classic with every extension', share: 14 },
];
