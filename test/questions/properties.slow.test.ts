import { readQuestions } from 'board-rules/questions';
import { createGame } from 'board-rules/quiz';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fixture, read, refusal } from './helpers.js';
import { anki, bankOf, csv, WRITERS } from './writers.js';

const settings = (runs) => ({ seed: 2026, numRuns: runs * Number(process.env.FUZZ_SCALE ?? 1) });

const SYNTAX = [
  ...'{}=~#:\\,;"\'|<>&%*/[]+$',
  '->',
  '::',
  '####',
  '//',
  ']]>',
  '\\n',
  '007',
  '1.5',
];
const word = fc
  .array(fc.constantFrom(...SYNTAX, 'x', 'Yz', 'é', '€', '木', '🌳'), {
    minLength: 1,
    maxLength: 5,
  })
  .map((parts) => parts.join(''));
const line = fc
  .array(word, { minLength: 1, maxLength: 3 })
  .map((words) => words.join(' '))
  // Text between dollar signs may be TeX, which makes a question Markdown.
  .filter((text) => !/\$.*\$/.test(text));
const prompt = fc
  .tuple(line, fc.option(line))
  .map(([first, code]) => `Q ${first}?${code ? `\n    ${code}` : ''}`);
const texts = (minLength) => fc.uniqueArray(line, { minLength, maxLength: 4 });
const hundredths = (min) => fc.integer({ min, max: 1e7 }).map((n) => n / 100);

const choice = (rightFirst) =>
  fc.tuple(texts(2), fc.nat()).map(([options, n]) => ({
    kind: 'choice',
    options,
    correct: [rightFirst ? 0 : n % options.length],
  }));
const anyKey = fc.oneof(
  choice(false),
  texts(3).map((options) => ({ kind: 'multi', options, correct: [0, 2] })),
  // In GIFT, two answers that both hold an arrow are a matching question.
  texts(1).map((accepted) => ({ kind: 'text', accepted: [...accepted.slice(0, 3), 'plain'] })),
  fc.record({ kind: fc.constant('number'), value: hundredths(-1e7), tolerance: hundredths(1) }),
  fc.constant({ kind: 'open' }),
);
const labels = fc.record(
  {
    topic: fc.constantFrom('Trees', 'I/O: files', 'C#'),
    level: fc.constantFrom('easy', 'medium', 'hard'),
    explanation: line,
  },
  { requiredKeys: ['topic'] },
);

function bankFor(format) {
  const holdsAll = /^(?:table-[cx]|gift|moodle|json)/.test(format);
  const key = format === 'qti' ? anyKey : choice(/gimkit|opentdb/.test(format));
  const parts = holdsAll ? [anyKey, labels] : [key];
  const question = fc
    .tuple(prompt, ...parts)
    .map(([text, ...rest]) => Object.assign({ prompt: text }, ...rest));
  return fc.array(question, { minLength: 1, maxLength: 5 });
}

test.each(Object.keys(WRITERS))('a bank survives being written as %s', async (format) => {
  const survives = async (bank) => {
    const options = { essays: true, ...(format === 'table-json' && { firstOption: 0 }) };
    const file = await read(WRITERS[format](bank), options);
    expect(file).toMatchObject({ format });
    expect(file.questions).toEqual(bank);
  };
  await fc.assert(fc.asyncProperty(bankFor(format), survives), settings(60));
});

test('a deck survives being written by Anki', async () => {
  const card = fc.record({
    kind: fc.constant('text'),
    prompt,
    accepted: fc.tuple(line.map((text) => `A ${text}`)),
  });
  const survives = async (deck) => {
    expect((await read(anki(deck))).questions).toEqual(deck);
  };
  await fc.assert(
    fc.asyncProperty(fc.array(card, { minLength: 1, maxLength: 5 }), survives),
    settings(60),
  );
});

test('a table of any plain shape has the right keys, or is refused until the caller settles them', async () => {
  const shape = fc.record({
    width: fc.integer({ min: 2, max: 5 }),
    keys: fc.array(fc.nat(), { minLength: 3, maxLength: 12 }),
    style: fc.constantFrom('text', 'letter', 0, 1),
    separator: fc.constantFrom(',', ';', '\t', '|'),
    headed: fc.boolean(),
    keyFirst: fc.boolean(),
    numbered: fc.boolean(),
    listed: fc.boolean(),
  });
  const isRight = async ({ width, keys, style, separator, headed, keyFirst, numbered, listed }) => {
    const bank = keys.map((key, n) => ({
      kind: 'choice',
      prompt: `Mikä on kohta ${n}?`,
      options: Array.from({ length: width }, (_, at) => `sana ${n}-${at}`),
      correct: [key % width],
    }));
    const arrange = (number, prompt, options, key) => {
      const cells = listed ? [options.join(' / ')] : options;
      return [
        ...(numbered ? [number] : []),
        prompt,
        ...(keyFirst ? [key, ...cells] : [...cells, key]),
      ];
    };
    const rows = bank.map(({ prompt, options, correct: [at] }, n) =>
      arrange(
        n + 1,
        prompt,
        options,
        { text: options[at], letter: 'ABCDE'[at] }[style] ?? at + style,
      ),
    );
    const names = listed ? ['Vaihtoehdot'] : bank[0].options.map((_, at) => `Vaihtoehto ${at + 1}`);
    const file = csv(
      [...(headed ? [arrange('Nro', 'Kysymys', names, 'Oikea')] : []), ...rows],
      separator,
    );
    // One number all the way down could be the points, and a text and its copy could swap places.
    fc.pre(style === 'letter' || new Set(keys.map((key) => key % width)).size > 1);
    const uses = (at) => bank.some(({ correct }) => correct[0] === at);
    const hidesZero = style === 0 && !uses(0);
    const hidesLast = style === 1 && !uses(width - 1);
    // Of five unnamed columns, one may be no option, unless the keys span them all.
    const spans = uses(width - 1) && !hidesZero;
    if (width === 5 && !headed && !listed && style !== 'text' && !spans) {
      expect((await refusal(file)).code).toBe('unknown-format');
      return;
    }
    if (hidesZero || hidesLast) expect((await refusal(file)).code).toBe('ambiguous-keys');
    const options = hidesZero || hidesLast ? { firstOption: style } : {};
    expect((await read(file, options)).questions).toEqual(bank);
  };
  await fc.assert(fc.asyncProperty(shape, isRight), settings(300));
});

async function givesResultOrError(file) {
  const result = await readQuestions(file, { essays: true });
  if (result._tag === 'Left') {
    expect(result.left.code).toMatch(
      /^(?:unknown-format|malformed-file|no-questions|too-large|too-deep|ambiguous-keys|doubtful-encoding)$/,
    );
    return;
  }
  const { questions, problems } = result.right;
  expect(createGame({ variant: 'quiz', seed: 1, rules: { questions } }).outcome).toBeNull();
  for (const { line } of problems) expect(line).toBeGreaterThanOrEqual(1);
}

const edits = fc.array(
  fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.oneof(
      word,
      fc.constantFrom('', '\n', '\n\n', '\0', '\uD800', '-1', '1e999', 'null', '__proto__'),
    ),
  ),
  { minLength: 1, maxLength: 4 },
);
const edited = (text, changes) =>
  changes.reduce((result, [at, length, insert]) => {
    const from = at % (result.length + 1);
    return result.slice(0, from) + insert + result.slice(from + length);
  }, text);

test('any bytes give a result or an error', async () => {
  const start = fc.constantFrom(
    '',
    'PK\x03\x04',
    '\xFF\xFE',
    '<quiz>',
    '[{',
    'question,answer\n',
    'Q {=',
    '<questestinterop><item>',
    '#separator:tab\n',
    'a\tb\n',
  );
  const file = fc
    .tuple(start, fc.uint8Array({ size: 'medium' }))
    .map(([text, bytes]) => Buffer.concat([Buffer.from(text, 'latin1'), bytes]));
  await fc.assert(fc.asyncProperty(file, givesResultOrError), settings(500));
});

test('so does any damage to a good file', async () => {
  const files = [
    ...['algorithms.gift', 'algorithms.xml', 'quizizz.csv'].map(fixture),
    ...['no-header.csv', 'options-in-one-cell.csv', 'flashcards.txt'].map((name) =>
      fixture(`kinds/${name}`),
    ),
    Buffer.from(anki([{ prompt: 'Peru?', accepted: ['Lima'] }])),
    ...Object.values(WRITERS).map((write) => Buffer.from(write(bankOf(2)))),
  ].map((bytes) => bytes.toString('latin1'));
  const damaged = fc
    .tuple(fc.constantFrom(...files), edits)
    .map(([text, changes]) => Buffer.from(edited(text, changes), 'latin1'));
  await fc.assert(fc.asyncProperty(damaged, givesResultOrError), settings(800));
});

test('and any damage inside a workbook', async () => {
  const parts = unzipSync(WRITERS['kahoot-xlsx'](bankOf(2)));
  const damaged = fc
    .tuple(fc.constantFrom(...Object.keys(parts)), edits)
    .map(([path, changes]) =>
      zipSync({ ...parts, [path]: strToU8(edited(strFromU8(parts[path]), changes)) }, { level: 0 }),
    );
  await fc.assert(fc.asyncProperty(damaged, givesResultOrError), settings(300));
});
