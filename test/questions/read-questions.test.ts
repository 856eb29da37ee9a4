import { applyMove, createGame, legalMoves, unwrap, viewFor } from 'board-rules/quiz';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fixture, listed, read, refusal } from './helpers.js';
import { WRITERS } from './writers.js';

test.each(['table-csv', 'table-xlsx', 'gift', 'moodle-xml', 'json', 'qti'])(
  'an essay in %s loads only when asked',
  async (format) => {
    const bank = [
      { kind: 'number', prompt: 'Two?', value: 2 },
      { kind: 'open', prompt: 'Why?', ...(format !== 'gift' && { modelAnswer: 'Because.' }) },
    ];
    const file = WRITERS[format](bank);
    expect(await read(file)).toMatchObject({
      questions: [bank[0]],
      problems: [{ code: 'needs-host', skipped: true }],
    });
    expect(await read(file, { essays: true })).toMatchObject({ questions: bank, problems: [] });
  },
);

test('the content decides the format, whatever the name', async () => {
  expect((await read(fixture('algorithms.gift'), { fileName: 'bank.csv' })).format).toBe('gift');
  const aiken = await read('What is {=} in a set {}?\nA. x\nB. y\nANSWER: B');
  expect([aiken.format, listed(aiken)]).toEqual(['aiken', []]);
});

test.each([
  ['nothing', new Uint8Array(), 'no-questions', 'is empty'],
  ['a header alone', 'question,answer\n', 'no-questions', 'no questions'],
  [
    'only a poll',
    'question,answer,type\nQ,a,poll',
    'no-questions',
    'Row 2: The quiz has no “poll”',
  ],
  ['only an essay', 'Why? {}', 'no-questions', 'essays option'],
  ['a table with no shape', 'Two?,x,y\nThree?,z,w', 'unknown-format', 'not clear which columns'],
  [
    'prose',
    'Dear diary,\nToday it rained, and rained.\nGood night.',
    'unknown-format',
    'not a table',
  ],
  ['a JPEG', Buffer.from('\xFF\xD8\xFF\xE0 {=a ~b}', 'latin1'), 'unknown-format', 'picture'],
  [
    'other binary data',
    Buffer.concat([Uint8Array.from({ length: 256 }, (_, n) => n), Buffer.from('{=a ~b}')]),
    'unknown-format',
    'not text',
  ],
  ['a web page', '<!DOCTYPE html><html></html>', 'unknown-format', 'no <quiz>'],
  ['other JSON', '{"name": "x"}', 'unknown-format', 'no list'],
  ['an old workbook', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), 'unknown-format', '.xlsx'],
  ['slides', zipSync({ 'ppt/presentation.xml': new Uint8Array(1) }), 'unknown-format', '.xlsx'],
  [
    'a broken document',
    zipSync({ 'word/document.xml': new Uint8Array(1) }),
    'malformed-file',
    'damaged',
  ],
  ['H5P', zipSync({ 'h5p.json': Buffer.from('{}') }), 'unknown-format', 'H5P'],
  ['QTI 2', '<?xml version="1.0"?><assessmentItem identifier="a"/>', 'unknown-format', 'QTI 2'],
  [
    'zipped QTI 2',
    zipSync({ 'a.xml': Buffer.from('<assessmentItem identifier="a"/>') }),
    'unknown-format',
    'as QTI 1.2',
  ],
  ['no file at all', null, 'invalid-options', 'bytes'],
])('%s is refused with the reason', async (_, file, code, reason) => {
  const error = await refusal(file, { fileName: 'week3' });
  expect(error.code).toBe(code);
  expect(error.message).toMatch(/^week3 /);
  expect(error.message).toContain(reason);
});

test.each(['algorithms.gift', 'algorithms.xml', 'algorithms.aiken.txt', 'quizizz.csv'])(
  '%s plays in the quiz, and its keys are right',
  async (name) => {
    const { questions } = await read(fixture(name));
    let game = createGame({
      variant: 'quiz',
      players: ['Ada'],
      seed: 1,
      rules: { questions, maxRounds: 12 },
    });
    let answered = 0;
    while (!game.outcome) {
      const moves = legalMoves(game, 1);
      const asked = questions.find(
        ({ prompt }) => prompt === viewFor(game, 1).phase.question?.prompt,
      );
      const move = asked
        ? { type: 'answer', player: 1, answer: rightAnswer(asked) }
        : ['attempt', 'roll', 'pass']
            .map((type) => moves.find((m) => m.type === type))
            .find(Boolean);
      const before = game.players[0].score;
      game = unwrap(applyMove(game, move));
      if (asked) {
        answered++;
        expect(game.players[0].score).toBeGreaterThan(before);
      }
    }
    expect(answered).toBeGreaterThan(5);
  },
);

test('the largest bank that can be read starts a game', async () => {
  const category = '<question type="category"><category>Lists</category></question>';
  const xml = WRITERS['moodle-xml'](
    Array(50_000).fill({ kind: 'number', prompt: 'Two?', value: 2 }),
  );
  const { questions } = await read(xml.replace('<quiz>', `<quiz>${category}`));
  expect(questions).toHaveLength(50_000);
  expect(createGame({ variant: 'quiz', rules: { questions } }).squares[1].topic).toContain('Lists');
});

function rightAnswer({ kind, options, correct, accepted, value, pairs }) {
  if (kind === 'match') return pairs.map(({ right }) => right);
  if (kind === 'multi') return correct.map((index) => options[index]);
  return options?.[correct[0]] ?? accepted?.[0] ?? value;
}
