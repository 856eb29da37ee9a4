import { quizPlayer } from 'board-rules/bots';
import {
  describeEvent,
  isRight,
  loadGame,
  markAnswer,
  parseQuestion,
  revealQuestion,
  saveGame,
  unwrap,
  viewFor,
} from 'board-rules/quiz';
import { simulate } from 'board-rules/sim';
import { describe, expect, it } from 'vitest';
import { ADA, answer, asking, host, play, refusal, told, yesNo } from './table.js';

const matching = (...rights) => ({
  kind: 'match',
  prompt: 'Match each animal with its class.',
  pairs: ['Frog', 'Emu', 'Robin'].map((left, at) => ({ left, right: rights[at] })),
  distractors: ['Fish'],
});
const KEY = ['Amphibian', 'Bird', 'Bird'];
const animals = matching(...KEY);

describe('a matching question', () => {
  it('is right only if every pair is', () => {
    const markOf = (given) => told(play(asking(animals), answer(given)), 'marked')[0].result;
    const answers = [KEY, ['Bird', 'Bird', 'Amphibian'], ['Fish', 'Bird', 'Bird']];
    expect(answers.map(markOf)).toEqual(['right', 'wrong', 'wrong']);
  });

  it.each([['Bird'], [['Amphibian', 'Bird']], [['Amphibian', 'Bird', 'Cat']]])(
    'refuses %j at no cost',
    (given) => expect(refusal(asking(animals), answer(given))).toBe('invalid-answer'),
  );

  it.each([true, false])(
    'looks the same whatever the pairing, with shuffleOptions %s',
    (shuffleOptions) => {
      const seen = (question, seed) => viewFor(asking(question, { shuffleOptions }, seed), ADA);
      for (const seed of [1, 2, 3]) {
        expect(seen(matching('Bird', 'Amphibian', 'Amphibian'), seed)).toEqual(seen(animals, seed));
      }
      const { items, options } = seen(animals, 1).phase.question;
      expect(items).toEqual(['Frog', 'Emu', 'Robin']);
      expect([...options].sort()).toEqual(['Amphibian', 'Bird', 'Fish']);
    },
  );

  it('tells its key as pairs', () => {
    expect(revealQuestion(animals).answers).toEqual([
      'Frog → Amphibian',
      'Emu → Bird',
      'Robin → Bird',
    ]);
    const over = play(asking(animals), answer(KEY), host('endGame'));
    expect(describeEvent(over, told(over, 'keyRevealed')[0])).toMatch(/Emu → Bird”,? and “Robin/);
  });

  it('needs different left-hand texts', () => {
    const pairs = [animals.pairs[0], animals.pairs[0]];
    expect(parseQuestion({ ...animals, pairs }).left.message).toMatch(/different left-hand/);
  });

  it('is played by the bot', () => {
    const rules = { questions: [animals], maxRounds: 5 };
    const bots = [quizPlayer(1), quizPlayer(0)];
    expect(simulate({ variant: 'quiz', rules, bots, games: 3, seed: 1 }).games).toBe(3);
  });
});

describe('pictures and Markdown', () => {
  const pictured = (url) =>
    yesNo('Is $x$ shown?', { format: 'markdown', media: [{ url, alt: 'A graph' }] });

  it('reach the view, and survive a save', () => {
    const game = asking({ ...animals, format: 'markdown', media: pictured('a.png').media });
    expect(viewFor(game, ADA).phase.question).toMatchObject({
      format: 'markdown',
      media: [{ url: 'a.png', alt: 'A graph' }],
    });
    expect(unwrap(loadGame(saveGame(game)))).toEqual(game);
  });

  it.each(['https://example.org/a.png', 'a.png', 'unit 1/größe.png'])('%s is a picture', (url) => {
    expect(isRight(parseQuestion(pictured(url)))).toBe(true);
  });

  it.each([
    'javascript:alert(1)',
    ' JavaScript:alert(1)',
    'java\tscript:alert(1)',
    'data:image/png;base64,AAAA',
    'http://example.org/a.png',
    '//example.org/a.png',
    '\\\\example.org\\a.png',
    '../a.png',
    '',
  ])('%j is refused', (url) => {
    expect(parseQuestion(pictured(url)).left.path).toBe('question.media.0.url');
  });
});

it('markAnswer marks without a game, and leaves open questions to the host', () => {
  const lima = { kind: 'text', prompt: 'Capital of Peru?', accepted: ['Lima'] };
  const half = { kind: 'number', prompt: 'Half of 7?', value: 3.5 };
  expect([
    markAnswer(lima, 'LIMA'),
    markAnswer(lima, ['Lima']),
    markAnswer(animals, KEY),
    markAnswer(half, '3,5'),
    markAnswer(half, '3,5', { decimalComma: true }),
    markAnswer({ kind: 'open', prompt: 'Why?' }, 'Because.'),
  ]).toEqual(['right', 'wrong', 'right', 'wrong', 'right', null]);
});
