import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { algorithmQuestions as bank } from '../../../src/content/questions/index.js';

const topics = [...new Set(bank.map(({ topic }) => topic))];
const withOptions = bank.filter((question) => 'options' in question);
const repeats = (items) => items.filter((item, at) => items.indexOf(item) !== at);
const idsWhere = (questions, isFaulty) => questions.filter(isFaulty).map(({ id }) => id);

test('there are 20 topics, with names short enough for a square', () => {
  expect(topics).toHaveLength(20);
  expect(topics.filter((name) => name.length > 14)).toEqual([]);
});

test.each(topics)('%s has three questions at each level', (name) => {
  expect(bank.filter(({ topic }) => topic === name).map(({ level }) => level)).toEqual(
    ['easy', 'medium', 'hard'].flatMap((level) => [level, level, level]),
  );
});

test('ids are kebab-case', () => {
  expect(idsWhere(bank, ({ id }) => !/^[a-z]+(-[a-z]+)+$/.test(id))).toEqual([]);
});

test.each(['id', 'prompt', 'explanation'])('no two questions share their %s', (field) => {
  expect(repeats(bank.map((question) => question[field]))).toEqual([]);
});

test('every explanation is at least a full sentence', () => {
  expect(idsWhere(bank, ({ explanation }) => !/^\S+( \S+){6,}\.$/.test(explanation))).toEqual([]);
});

test('every kind that needs no host is used, and no other', () => {
  expect(new Set(bank.map(({ kind }) => kind))).toEqual(
    new Set(['choice', 'multi', 'number', 'text']),
  );
});

test('no question repeats an option or an accepted answer', () => {
  const texts = ({ options, accepted }) => (options ?? accepted ?? []).map((t) => t.toLowerCase());
  expect(idsWhere(bank, (question) => repeats(texts(question)).length > 0)).toEqual([]);
});

test('a choice has one right option, a multi has several, and both have a wrong one', () => {
  const isSound = ({ kind, options, correct }) =>
    (kind === 'multi' ? correct.length > 1 : correct.length === 1) &&
    correct.length < options.length &&
    correct.every((at) => at in options);
  expect(idsWhere(withOptions, (question) => !isSound(question))).toEqual([]);
});

test('exactly the multis tell the player to select all that apply', () => {
  expect(idsWhere(bank, ({ prompt }) => prompt.endsWith('Select all that apply.'))).toEqual(
    idsWhere(bank, ({ kind }) => kind === 'multi'),
  );
});

test('nothing depends on the order of the options', () => {
  const position = /of the above|\b(first|second|third|last) option|\boption [A-D]\b/i;
  expect(idsWhere(withOptions, (question) => position.test(JSON.stringify(question)))).toEqual([]);
});

// Guessing blindly among four options wins a quarter of the time.
test.each([
  ['longest', (text) => text.length],
  ['shortest', (text) => -text.length],
  ['first', (_, at) => -at],
  ['last', (_, at) => at],
])('always picking the %s of four options wins under 35%% of the time', (_, appeal) => {
  const choices = withOptions.filter((q) => q.kind === 'choice' && q.options.length === 4);
  let wins = 0;
  for (const { options, correct } of choices) {
    const appeals = options.map(appeal);
    const best = Math.max(...appeals);
    if (appeals[correct[0]] === best) wins += 1 / appeals.filter((one) => one === best).length;
  }
  expect(wins / choices.length).toBeLessThan(0.35);
});

test('a bundler drops the whole bank when it is not used, even from a prebuilt file', async () => {
  const { outputFiles } = await build({
    entryPoints: [
      fileURLToPath(new URL('../../../src/content/questions/index.ts', import.meta.url)),
    ],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const unexported = outputFiles[0].text.replace(/^export \{[^}]*\};/m, '');
  const unused = await build({
    stdin: { contents: unexported },
    bundle: true,
    format: 'esm',
    minify: true,
    write: false,
  });
  expect(unexported).toContain(bank[0].id);
  expect(unused.outputFiles[0].text).toBe('');
});
