import { revealedQuestions, viewFor } from 'board-rules/quiz';
import { describe, expect, it } from 'vitest';
import {
  ADA,
  answer,
  asking,
  attempt,
  BO,
  bankOf,
  host,
  landOn,
  play,
  right,
  roll,
  table,
  told,
  verdict,
  wrong,
  yesNo,
} from './table.js';

const secret = {
  kind: 'text',
  id: 'SECRET-id',
  prompt: 'Password?',
  accepted: ['SECRET'],
  explanation: 'SECRET why',
  meta: 'SECRET meta',
};
const seenAtTable = (game) =>
  JSON.stringify([ADA, BO, 'spectator'].map((viewer) => viewFor(game, viewer)));
const revealed = (game) => told(game, 'keyRevealed').map(({ question }) => question.prompt);

describe('a view', () => {
  it('shows nobody a question before it is attempted', () => {
    const landed = play(table(), roll(1));
    expect(seenAtTable(landed) + JSON.stringify(viewFor(landed, 'host'))).not.toMatch(
      /\?|hidden|random/,
    );
  });

  it('shows the open question’s key, id and meta to the host alone', () => {
    const game = asking(secret);
    expect(seenAtTable(game)).toContain('Password?');
    expect(seenAtTable(game)).not.toContain('SECRET');
    expect(viewFor(game, 'host').marking).toEqual({ question: secret, answer: null });
  });

  it('keeps an answer from the table, as a right one is the key', () => {
    const sent = play(asking(secret, { judge: 'host' }), answer('SECRET'));
    const marked = play(sent, verdict('right'));
    expect(viewFor(sent, 'host').marking.answer).toBe('SECRET');
    expect(seenAtTable(sent) + seenAtTable(marked)).not.toContain('SECRET');
    expect(viewFor(marked, 'host')).not.toHaveProperty('marking');
  });
});

describe('a key and its explanation', () => {
  const asked = play(table({ rules: { questions: bankOf(20, 3) } }), roll(1), attempt());
  const first = asked.phase.question.prompt;
  const missed = play(asked, wrong);

  it('show at once when a right answer closes the level', () => {
    expect(told(play(asked, right), 'keyRevealed')).toMatchObject([
      { question: { prompt: first, answers: ['yes'], explanation: `Because of ${first}` } },
    ]);
  });

  it('stay hidden after a wrong answer, as the question will come round again', () => {
    expect(seenAtTable(missed)).not.toContain('Because');
    expect(revealedQuestions(missed)).toEqual([]);
  });

  it('show when someone else closes that level, but not those of a question never asked', () => {
    const again = play(missed, roll(1), attempt());
    const game = play(again, right);
    expect(revealed(game)).toEqual([again.phase.question.prompt, first]);
    expect(revealedQuestions(game).map(({ prompt }) => prompt)).toEqual(revealed(game));
  });

  it('show when the level is closed by skipping it', () => {
    const start = table({ seats: [{}, { tokens: { skipLevel: 1 } }] });
    const game = play(start, roll(1), attempt(), wrong, roll(1), attempt({ level: 'hard' }), right);
    expect(revealed(game)).toEqual([
      expect.stringContaining('T1 hard'),
      expect.stringContaining('T1 easy'),
    ]);
  });

  it('wait for the last place where a reused question can be asked', () => {
    const questions = [yesNo('Only?', { topic: 'T1' }), ...bankOf(20, 1).slice(3)];
    const solve = [landOn(1), attempt(), right];
    const medium = play(table({ rules: { questions } }), ...solve, ...solve);
    expect(revealedQuestions(medium)).toEqual([]);
    expect(revealed(play(medium, ...solve))).toEqual(['Only?']);
  });

  it('show when the game ends, for each question that was asked and not yet shown', () => {
    const game = play(missed, roll(2), attempt(), right, host('endGame'));
    expect(revealed(game)).toEqual([first]);
    expect(revealedQuestions(game)).toHaveLength(2);
  });

  it('never bring the id or meta with them', () => {
    const game = play(asking(secret), host('endGame'));
    expect(seenAtTable(game)).toContain('SECRET why');
    expect(seenAtTable(game)).not.toMatch(/SECRET-id|SECRET meta/);
  });
});
