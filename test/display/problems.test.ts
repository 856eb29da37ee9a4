import { readFileSync } from 'node:fs';
import { createEngine, createGame, parseRules, refuse, starter } from 'board-rules';
import { createNarrator, en, es, extendLocale } from 'board-rules/display';
import { extendClassic, extendQuiz } from 'board-rules/extensions';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { filesIn } from '../docs/snippets.js';
import { thrownBy } from '../extensions/table.js';

const english = filesIn('src', /problems\.ts$/)
  .filter((file) => !file.includes('locales'))
  .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/^ {2}'?([\w-]+)'?:\s+'(.+)',$/gm)])
  .map(([, code, text]) => ({ code, text }));

const slotsOf = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test('no two problems share a code', () => {
  expect(english.length).toBeGreaterThan(100);
  expect(new Set(english.map(({ code }) => code)).size).toBe(english.length);
});

test('Spanish has every problem, with all of its params', () => {
  const { describeError } = createNarrator(es);
  for (const { code, text } of english) {
    const slots = Object.fromEntries(slotsOf(text).map((slot) => [slot.slice(1, -1), slot]));
    const params = { ...slots, field: 'x', problem: code };
    const told = describeError(null, { code: 'invalid-rules', message: '?', params });
    expect([code, told[0], slotsOf(told)]).toEqual([code, 'x', slotsOf(text)]);
  }
});

describe('an error from a shape', () => {
  const blank = [{ kind: 'text', prompt: ' ', accepted: ['a'] }];
  const CASES = [
    ['classic', { salary: -1 }, 'too-small', 'rules.salary must be at least 0, not -1.'],
    ['classic', { salary: 1.5 }, 'not-integer', 'rules.salary must be a whole number, not 1.5.'],
    ['classic', { salary: true }, 'wrong-type', 'rules.salary must be number, not true.'],
    ['classic', { wage: 1 }, 'unknown-field', 'rules.wage is not a known field.'],
    ['quiz', { questions: blank }, 'blank', 'rules.questions.0.prompt must not be blank.'],
  ];
  const found = () =>
    CASES.map(([variant, rules]) => {
      const { params, message } = parseRules(variant, rules).left;
      return [variant, rules, params.problem, message];
    });

  test('has a problem code', () => {
    expect(found()).toEqual(CASES);
  });

  test('does not change with an app’s own valibot messages', () => {
    v.setGlobalConfig({ lang: 'de', message: 'Konfiguration' });
    for (const lang of ['de', undefined]) {
      v.setGlobalMessage('Falsch', lang);
      v.setSchemaMessage('Falscher Typ', lang);
      v.setSpecificMessage(v.minValue, 'Zu klein', lang);
    }
    try {
      expect(found()).toEqual(CASES);
    } finally {
      v.deleteGlobalConfig();
      for (const lang of ['de', undefined]) {
        v.deleteGlobalMessage(lang);
        v.deleteSchemaMessage(lang);
        v.deleteSpecificMessage(v.minValue, lang);
      }
    }
  });

  test('is the same from a valibot schema inside another Standard Schema', () => {
    const { validate } = v.object({ size: v.pipe(v.number(), v.minValue(2)) })['~standard'];
    const own = { ...starter, parseRules: { '~standard': { validate } } };
    const { left } = createEngine([own]).parseRules('starter', { size: 1 });
    expect(left.message).toBe('rules.size must be at least 2, not 1.');
  });

  test('keeps the message that an app’s schema gives, whatever it starts with', () => {
    const own = { ...starter, parseRules: v.object({ size: v.number('Invalid size') }) };
    const { left } = createEngine([own]).parseRules('starter', { size: 'big' });
    expect(left).toMatchObject({
      message: 'rules.size Invalid size.',
      params: { problem: 'other' },
    });
    expect(createNarrator(es).describeError(null, left, 'Tamaño')).toBe('Tamaño Invalid size.');
  });
});

describe('what an app’s validate returns', () => {
  const refusedBy = (error) =>
    thrownBy(() =>
      createEngine([{ ...starter, validate: () => error }]).createGame({
        variant: 'starter',
        position: { round: 2 },
      }),
    );

  test.each([
    [refuse('late', 'round is too late.', 'round'), 'position.round is too late.'],
    [refuse('late', 'It is too late.', 'round'), 'position.round: It is too late.'],
    [refuse('late', 'It is too late.'), 'position: It is too late.'],
  ])('is reported under the whole path: %j', (error, message) => {
    expect(refusedBy(error)).toMatchObject({
      code: 'invalid-position',
      message,
      params: { problem: 'late' },
    });
  });

  test('is translated by its code', () => {
    const locale = extendLocale(es, { problems: { late: 'pasa de {last}' } });
    const error = refusedBy(refuse('late', 'It is too late.', 'round', { last: 1 }));
    expect(createNarrator(locale).describeError(null, error, 'La ronda')).toBe(
      'La ronda pasa de 1.',
    );
  });

  test.each([
    ['leads nowhere', 'rules.board.20 leads nowhere.'],
    [refuse('lost', 'It leads nowhere.', 'to'), 'rules.board.20.to: It leads nowhere.'],
  ])('is reported for a square: %j', (found, message) => {
    const squares = { subway: { validate: () => found, land() {} } };
    const town = extendClassic({
      name: 'town',
      extensions: [{ name: 'subway', version: 1, squares }],
    });
    const board = [...createGame({ variant: 'classic' }).rules.board];
    board[20] = { kind: 'subway', name: 'Subway' };
    const { left } = createEngine([town]).parseRules('town', { board });
    expect(left).toMatchObject({
      code: 'invalid-rules',
      message: `${message} That square is "Subway".`,
    });
  });
});

test('any rule that is switched off has a sentence', () => {
  const engine = createEngine([extendQuiz({ name: 'short', without: ['votes'] })]);
  const game = engine.createGame({ variant: 'short' });
  const error = engine.checkMove(game, { type: 'voteToEnd', player: 1 });
  expect([en, es].map((locale) => createNarrator(locale).describeError(game, error))).toEqual([
    'This game is played without votes.',
    'En esta partida no se usa la regla «votes».',
  ]);
});
