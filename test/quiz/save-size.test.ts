import {
  createGame,
  createLeaderboard,
  isLeft,
  loadGame,
  loadLeaderboard,
  parseRules,
  recordGame,
  saveGame,
  saveLeaderboard,
  unwrap,
} from 'board-rules/quiz';
import { describe, expect, it } from 'vitest';
import { attempt, giveUp, host, landOn, play, table } from './table.js';

/** Every option is right, so that the event which reveals a question holds each of them twice. */
const longBank = (count, filler) =>
  Array.from({ length: count }, (_, n) => ({
    kind: 'multi',
    prompt: `Question ${n}`,
    options: Array.from({ length: 100 }, (_, at) => `${at}${filler}`),
    correct: [...Array(100).keys()],
  }));

describe('a hand of long questions', () => {
  const board = ['start', 'question'];
  const long = 'x'.repeat(4990);

  it.each([
    ['letters', longBank(40, long)],
    ['characters that JSON escapes', longBank(6, '\u0001'.repeat(4990))],
  ])('is refused if a save could not hold its %s', (_, questions) => {
    expect(parseRules('quiz', { questions }).left).toMatchObject({
      code: 'invalid-rules',
      path: 'rules.questions',
    });
  });

  it('plays with a lower handSize, as the refusal says', () => {
    const rules = { questions: longBank(12, long), board };
    expect(() => createGame({ variant: 'quiz', rules })).toThrow(/lower rules.handSize/);
    expect(table({ rules: { ...rules, handSize: 1 } }).hidden.cards).toHaveLength(3);
  });

  it('loads at its longest, when the end reveals every question at once', () => {
    const questions = longBank(6, long).map((question) => ({ ...question, level: 'easy' }));
    let game = table({ rules: { questions, board: [...board, ...Array(6).fill('question')] } });
    for (const square of [1, 2, 3, 4, 5, 6]) game = play(game, landOn(square), attempt(), giveUp);
    const saved = saveGame(play(game, host('endGame')));
    expect(saved.length).toBeGreaterThan(8_900_000);
    expect(isLeft(loadGame(saved))).toBe(false);
  });
});

it('a leaderboard refuses the game that would make it too long to load', () => {
  const game = play(table(), host('endGame'));
  const [entry] = unwrap(recordGame(createLeaderboard(), game, 'x'.repeat(500))).games;
  const each = JSON.stringify(entry).length + 1;
  const count = Math.floor((16_000_000 - saveLeaderboard(createLeaderboard()).length) / each);
  const games = Array.from({ length: count }, (_, n) => ({ ...entry, id: `${n}`.padEnd(500) }));
  const full = unwrap(loadLeaderboard(saveLeaderboard({ format: 1, games })));
  expect(recordGame(full, game, entry.id).left.code).toBe('too-large');
});
