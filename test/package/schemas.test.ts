import { createRequire } from 'node:module';
import Ajv from 'ajv';
import {
  algorithmQuestions,
  applyMove,
  classic,
  createGame,
  isRight,
  parseRules,
  quiz,
  starter,
  unwrap,
} from 'board-rules';
import { checkConformance } from 'board-rules/testing';
import { describe, expect, test } from 'vitest';

const require = createRequire(import.meta.url);

describe.each([
  ['starter', { steps: [1, 2, 3] }, { steps: [] }],
  [
    'quiz',
    { questions: algorithmQuestions, worth: { hard: 20 } },
    { questions: [{ kind: 'essay' }] },
  ],
  [
    'classic',
    { edition: 'uk-1996', dice: { sides: 8 } },
    {
      board: [
        { kind: 'go', name: 'GO' },
        { kind: 'tax', name: 'Toll' },
      ],
    },
  ],
])('the JSON Schema of %s', (variant, good, bad) => {
  const accepts = new Ajv().compile(require(`board-rules/schemas/${variant}.json`));

  test('accepts partial and complete rules, as parseRules does', () => {
    expect(accepts({ $schema: './schema.json', ...good })).toBe(true);
    expect(accepts(unwrap(parseRules(variant, good)))).toBe(true);
  });

  test('refuses a bad value and a typo, as parseRules does', () => {
    for (const rules of [bad, { salry: 1 }]) {
      expect([accepts(rules), parseRules(variant, rules).left?.code]).toEqual([
        false,
        'invalid-rules',
      ]);
    }
  });
});

describe.each([starter, quiz, classic])('the JSON Schema of the moves of $name', (variant) => {
  const schema = require(`board-rules/schemas/${variant.name}-moves.json`);
  const accepts = new Ajv().compile(schema);

  test('has every move, and accepts those that are played', () => {
    const check = ({ move }) => (accepts(move) ? undefined : 'The schema refuses it.');
    expect(schema.anyOf.map(({ title }) => title)).toEqual(Object.keys(variant.moves));
    checkConformance(variant, {
      moves: 500,
      auditEvery: 1000,
      invariants: [{ name: 'schema', check }],
    });
  });
});

test.each([
  [{ type: 'roll', player: 1, dice: null, speedDie: null }, true],
  [{ type: 'offerTrade', player: 1, to: 2, give: { cash: 5, squares: null }, take: null }, true],
  [{ type: 'offerTrade', player: 1, to: null, give: { cash: 5 } }, false],
  [{ type: 'offerTrade', player: 1, to: 2, give: { squares: [null] } }, false],
  [{ type: 'roll', player: 1, dise: [1, 2] }, false],
  [{ type: 'chargeRent', player: 1, target: 1, square: 1 }, false],
])('the schema and the game agree on %j', (move, isSound) => {
  const accepts = new Ajv().compile(require('board-rules/schemas/classic-moves.json'));
  expect([accepts(move), isRight(applyMove(createGame({ variant: 'classic' }), move))]).toEqual([
    isSound,
    isSound,
  ]);
});
