import {
  algorithmQuestions,
  bankLayout,
  createGame,
  parseRules,
  quiz,
  saveGame,
  unwrap,
} from 'board-rules/quiz';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  attempt,
  bankOf,
  LEVELS,
  landOn,
  play,
  QUESTION_SQUARES,
  right,
  table,
  yesNo,
} from './table.js';

const plain = (count, more = () => ({})) =>
  Array.from({ length: count }, (_, at) => yesNo(`Q${at}?`, more(at)));
const dealt = (questions, seed = 1) => table({ seed, rules: { questions } });
const each = (count) => ({ easy: count, medium: count, hard: count });
const promptsOf = (game) => game.hidden.cards.map(({ question }) => question.prompt);

function clearBoard(game) {
  const solve = (square) => LEVELS.flatMap(() => [landOn(square), attempt(), right]);
  return play(game, ...QUESTION_SQUARES.flatMap(solve));
}

describe('any list of questions plays to a cleared board', () => {
  it.each([
    ['one question', plain(1)],
    ['ten with no topics or levels', plain(10)],
    ['only hard ones', plain(7, () => ({ level: 'hard' }))],
    ['three topics', bankOf(3, 2)],
    ['45 topics', bankOf(45, 1)],
  ])('%s', (_, questions) => {
    const game = clearBoard(table({ players: 1, rules: { questions } }));
    expect(game.outcome.reason).toBe('board-cleared');
    expect(game.players[0].score).toBe(60 + 20 * (4 + 8 + 12));
  });

  it('but an empty bank is refused, and a bad question is named', () => {
    expect(() => dealt([])).toThrow('rules.questions must hold at least one question.');
    expect(() => dealt([...plain(2), yesNo('')])).toThrow(
      'rules.questions.2.prompt must not be blank.',
    );
  });
});

describe('the hand', () => {
  it('is at most 240 questions from a bank of any size, chosen by the seed', () => {
    const bank = plain(5000);
    const [game, again, other] = [1, 1, 2].map((seed) => dealt(bank, seed));
    expect(new Set(promptsOf(game)).size).toBe(20 * 3 * 4);
    expect(promptsOf(again)).toEqual(promptsOf(game));
    expect(promptsOf(other).sort()).not.toEqual(promptsOf(game).sort());
    expect(saveGame(game).match(/"prompt"/g)).toHaveLength(240);
  });

  it('holds all of a small bank', () => {
    expect(promptsOf(dealt(plain(10)))).toHaveLength(10);
  });

  it('is the only place where a state keeps questions', () => {
    const { rules } = dealt(plain(3));
    expect(rules).not.toHaveProperty('questions');
    expect(unwrap(parseRules('quiz', rules))).toStrictEqual(rules);
  });

  it('is put in a new order by reshuffle, which forgets the old one', () => {
    const shuffled = (change) => {
      const game = structuredClone(dealt(bankOf(20, 4)));
      change(game.hidden.piles[1][0]);
      quiz.reshuffle(game);
      return game.hidden.piles;
    };
    expect(shuffled((pile) => pile.reverse())).toEqual(shuffled(() => {}));
    expect(shuffled(() => {})).not.toEqual(dealt(bankOf(20, 4)).hidden.piles);
  });
});

describe('bankLayout', () => {
  it('gives each built-in topic a square, with nothing reused', () => {
    const { squares } = bankLayout(algorithmQuestions);
    expect(squares).toMatchObject(
      QUESTION_SQUARES.map((square) => ({ square, dealt: each(3), borrowed: [], reused: [] })),
    );
  });

  it('shares squares among a few topics by their size', () => {
    const { squares } = bankLayout(plain(120, (at) => ({ topic: at < 90 ? 'Big' : 'Small' })));
    expect(squares.filter(({ topic }) => topic === 'Big')).toHaveLength(15);
    expect(squares).toMatchObject(Array(20).fill({ dealt: each(2), reused: [] }));
  });

  it('puts topics together when there are more than 20, and drops none', () => {
    const { squares } = bankLayout(bankOf(22, 1));
    expect(squares.slice(0, 3).map(({ topic }) => topic)).toEqual(['T1 / T21', 'T2 / T22', 'T3']);
    expect(bankLayout(bankOf(80, 1)).squares[0].topic).toBe('T1 / T21 / T41 / …');
  });

  it('says where questions are borrowed or reused', () => {
    const easy = (count) => bankLayout(plain(count, () => ({ level: 'easy' }))).squares[0];
    expect(easy(60)).toMatchObject({ topic: null, borrowed: ['medium', 'hard'], reused: [] });
    expect(easy(59)).toMatchObject({ borrowed: ['medium', 'hard'], reused: LEVELS });
  });

  it('counts a question that was pasted twice once', () => {
    const bank = [...plain(3), yesNo('Q0?', { id: 'again' })];
    expect(bankLayout(bank)).toMatchObject({ questions: 3, duplicates: 1 });
  });

  it('agrees with the deal for any bank, board and seed', () => {
    const label = fc.record({
      topic: fc.option(fc.nat(25).map(String), { nil: undefined, freq: 2 }),
      level: fc.constantFrom(undefined, ...LEVELS),
    });
    const labels = fc.array(label, { minLength: 1, maxLength: 150, size: 'max' });
    const upTo = (max) => fc.integer({ min: 1, max });
    const agrees = (labels, size, handSize, seed) => {
      const questions = plain(labels.length, (at) => labels[at]);
      const rules = { board: ['start', ...Array(size).fill('question')], handSize };
      const { squares, hidden } = createGame({
        variant: 'quiz',
        seed,
        rules: { ...rules, questions },
      });
      const everywhere = hidden.piles.flat(2);
      for (const { square, topic, topics, dealt, reused, borrowed } of bankLayout(questions, rules)
        .squares) {
        expect(squares[square].topic).toBe(topic);
        for (const [step, level] of LEVELS.entries()) {
          const pile = hidden.piles[square][step];
          expect([new Set(pile).size, pile.length > 0, pile.length <= handSize]).toEqual([
            dealt[level],
            true,
            true,
          ]);
          for (const card of pile) {
            const { question } = hidden.cards[card];
            expect([undefined, ...topics]).toContain(question.topic);
            if (!borrowed.includes(level)) expect(question.level ?? level).toBe(level);
            if (!reused.includes(level))
              expect(everywhere.indexOf(card)).toBe(everywhere.lastIndexOf(card));
          }
        }
      }
    };
    fc.assert(fc.property(labels, upTo(30), upTo(5), fc.nat(), agrees), { seed: 1, numRuns: 100 });
  });
});
