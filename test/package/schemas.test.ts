import { createRequire } from 'node:module';
import Ajv from 'ajv';
import { algorithmQuestions, parseRules, unwrap } from 'board-rules';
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
