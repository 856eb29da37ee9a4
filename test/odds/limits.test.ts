import { createGame } from 'board-rules/classic';
import { describe, expect, test } from 'vitest';
import { classicLookup } from '../../src/games/classic/variant.js';
import { expectedRents, landingOdds } from '../../src/odds/index.js';
import { estimatedOdds } from '../../src/odds/landing.js';
import { COLLINS_SHORT_STAY } from './published.js';

const good = { jail: 'stay', per: 'roll' };
const failure = (code, path) => expect.objectContaining({ name: 'BoardRulesError', code, path });

describe('what cannot be solved', () => {
  test.each([
    [undefined, 'invalid-options', 'options'],
    [{ per: 'roll' }, 'invalid-options', 'options.jail'],
    [{ ...good, per: 'game' }, 'invalid-options', 'options.per'],
    [{ ...good, jailCards: true }, 'invalid-options', 'options.jailCards'],
    [{ ...good, jails: 'stay' }, 'invalid-options', 'options.jails'],
    [{ ...good, rules: { jailTurns: 0 } }, 'invalid-rules', 'rules.jailTurns'],
    [{ ...good, rules: { speedDie: true } }, 'unsupported-rules', 'rules.speedDie'],
    [{ ...good, rules: { doublesToJail: 50 } }, 'too-large', 'rules'],
  ])('%j throws %s', (options, code, path) => {
    expect(() => landingOdds(options)).toThrow(failure(code, path));
  });

  test('rents are always for each roll', () => {
    expect(() => expectedRents(good)).toThrow(failure('invalid-options', 'options.per'));
  });

  test('the largest board is not too large', () => {
    const kinds = ['go', 'jail', ...Array(498).fill('freeParking')];
    const board = kinds.map((kind) => ({ kind, name: kind }));
    const { inJail } = landingOdds({ rules: { board }, jail: 'leave', per: 'turn' });
    expect(inJail).toBeCloseTo(1 / 216, 12);
  });
});

describe('the bots’ estimate', () => {
  const rulesOf = (rules) => createGame({ variant: 'classic', seed: 1, rules }).rules;

  test('leaves out the Speed Die, and is solved once', () => {
    const rules = rulesOf({ speedDie: true });
    expect(100 * estimatedOdds(classicLookup(rules)).squares[24]).toBeCloseTo(
      COLLINS_SHORT_STAY.squares[24],
      3,
    );
    expect(estimatedOdds(classicLookup(rules))).toBe(estimatedOdds(classicLookup(rules)));
  });

  test('takes all squares to be alike in a chain too large to solve', () => {
    expect(estimatedOdds(classicLookup(rulesOf({ doublesToJail: 50 }))).squares).toEqual(
      Array(40).fill(1 / 40),
    );
  });
});
