import { readFileSync } from 'node:fs';
import { loadGame, loadHistory, markAnswer, parseRules, saveGame, unwrap } from 'board-rules/quiz';
import { describe, expect, it } from 'vitest';
import { answer, asking, play, refusal, scores, table, told } from './table.js';

const text = (key) => ({ kind: 'text', prompt: 'What?', accepted: [key] });
const number = (value) => ({ kind: 'number', prompt: 'How much?', value });
const markOf = (question, given, rules) =>
  told(play(asking(question, rules), answer(given)), 'marked')[0].result;

describe('a typed answer', () => {
  it.each([
    ["O'Brien", 'O’Brien'],
    ["O'Brien", 'O´Brien'],
    ['"hi"', '„hi“'],
    ['"oui"', '« oui »'],
    ['Bellman-Ford', 'Bellman–Ford'],
    ['x-1', 'x−1'],
    ['i--', 'i—'],
    ['İzmir', 'izmir'],
    ['İzmir', 'IZMIR'],
    ['wait...', 'wait…'],
    ['Lima', 'Lima. '],
    ['Lima', '\u200ELi\u00ADma'],
  ])('%s is the same as %s, either way round', (one, other) => {
    expect([markOf(text(one), other), markOf(text(other), one)]).toEqual(['right', 'right']);
  });

  it.each([
    ['café', 'cafe'],
    ["we'll", 'well'],
    ['--force', '-force'],
    ['x-1', 'x1'],
    ['a', 'a.'],
  ])('%s is not %s', (key, given) => {
    expect(markOf(text(key), given)).toBe('wrong');
  });

  it.each([
    ['Café', 'cafe', 'right'],
    ['Łódź', 'lodz', 'right'],
    ['Việt', 'VIET', 'right'],
    ['Αθήνα', 'αθηνα', 'right'],
    ['ёж', 'еж', 'right'],
    ['мой', 'мои', 'wrong'],
    ['がく', 'かく', 'wrong'],
    ['कुल', 'कल', 'wrong'],
    ['a≠b', 'a=b', 'wrong'],
  ])('with ignoreAccents, for %s, %s is %s', (key, given, result) => {
    expect(markOf(text(key), given, { ignoreAccents: true })).toBe(result);
  });

  it('is a negative number with any dash', () => {
    expect(['–5', '—5', '−5'].map((given) => markOf(number(-5), given))).toEqual(
      Array(3).fill('right'),
    );
  });

  it('has a decimal comma only with that rule', () => {
    const rules = { decimalComma: true };
    expect(refusal(asking(number(3.5)), answer('3,5'))).toBe('invalid-answer');
    expect(['3,5', '3.5', '35'].map((given) => markOf(number(3.5), given, rules))).toEqual([
      'right',
      'right',
      'wrong',
    ]);
    expect(refusal(asking(number(3.5), rules), answer('1.000,5'))).toBe('invalid-answer');
    const waiting = play(asking(number(3.5), { ...rules, judge: 'host' }), answer('3,5'));
    expect(unwrap(loadGame(saveGame(waiting)))).toEqual(waiting);
  });
});

describe('typed numbers', () => {
  const bothWays = (one, other) => [markOf(text(one), other), markOf(text(other), one)];

  it.each([
    ['2¹⁰', '2^10'],
    ['2¹⁰', '2 ^ (10)'],
    ['10⁻³', '10^-3'],
    ['2ⁿ', '2^N'],
    ['2ⁿ⁺¹', '2^(n + 1)'],
    ['(x+1)²', '(x + 1)^2'],
    ['101₂', '101_2'],
    ['H₂O', 'H2O'],
    ['Ca(OH)₂', 'Ca(OH)2'],
    ['x²', 'x2'],
    ['x² + y²', 'x^2+y^2'],
    ['¹⁴C', '14C'],
    ['2ⁿᵈ', '2nd'],
    ['½', '1/2'],
    ['1½', '1 1/2'],
    ['1¹⁄₂', '1  1 / 2'],
    ['1 000 000', '1000000'],
    ['1, 2, 3', '1,2,3'],
    ['１２', '12'],
    ['5 kg', '5kg'],
  ])('%s is %s', (one, other) => {
    expect(bothWays(one, other)).toEqual(['right', 'right']);
  });

  it.each([
    ['2¹⁰', '210'],
    ['2 ¹⁰', '210'],
    ['2¹⁰', '2¹0'],
    ['2¹⁰', '2₁₀'],
    ['10⁻³', '10-3'],
    ['2ⁿ', '2n'],
    ['2ⁿ⁺¹', '2ⁿ+1'],
    ['(1+2)²', '(1+2)2'],
    ['101₂', '1012'],
    ['x₁²', 'x12'],
    ['1 1/2', '11/2'],
    ['1½', '11/2'],
    ['1 100/200', '1100/200'],
    ['1 2 3', '123'],
    ['1 23', '12 3'],
    ['1 .5', '1.5'],
    ['①②', '12'],
  ])('%s is not %s', (one, other) => {
    expect(bothWays(one, other)).toEqual(['wrong', 'wrong']);
  });
});

it('caseSensitive keeps case, and still ignores spacing and, by the rule, accents', () => {
  const cobalt = { ...text('Co'), caseSensitive: true };
  expect(['Co', ' C o', 'CO'].map((given) => markOf(cobalt, given))).toEqual([
    'right',
    'right',
    'wrong',
  ]);
  expect(asking(cobalt).phase.question.caseSensitive).toBe(true);
  const city = { ...text('Łódź'), caseSensitive: true };
  const marks = ['Lodz', 'lodz'].map((given) => markAnswer(city, given, { ignoreAccents: true }));
  expect(marks).toEqual(['right', 'wrong']);
});

it('a history of release 0.1.0 keeps the marks that it had', () => {
  // Ada typed O’Brien for O'Brien and spent her extra try on it, then gave up.
  const file = new URL('./fixtures/curly-quote-history-1.json', import.meta.url);
  const { present } = unwrap(loadHistory(readFileSync(file, 'utf8')));
  expect(scores(present)).toEqual([59, 60]);
  expect(present.hidden.cards[0].wrong).toEqual([2, 0]);
});

it('keepLast holds an option in any language at the end, and shuffles the rest', () => {
  const options = ['Ninguna de las anteriores.', 'uno', 'dos', 'tres'];
  const question = { kind: 'choice', prompt: '¿Cuál?', options, correct: [1] };
  const orders = (rules) =>
    Array.from({ length: 30 }, (_, seed) => asking(question, rules, seed).phase.question.options);
  const kept = orders({ keepLast: ['ninguna de las anteriores'] });
  expect(new Set(kept.map((order) => order[3]))).toEqual(new Set([options[0]]));
  expect(new Set(kept.map((order) => order[0])).size).toBe(3);
  expect(new Set(orders({}).map((order) => order[3])).size).toBe(4);
});

it('the later rules are absent unless they are given', () => {
  const later = ['keepLast', 'ignoreAccents', 'decimalComma'];
  for (const rules of [table().rules, unwrap(parseRules('quiz', {}))]) {
    expect(later.filter((rule) => rule in rules)).toEqual([]);
  }
});
