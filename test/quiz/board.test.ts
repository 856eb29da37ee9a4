import {
  awaiting,
  chargeRent,
  createGame,
  defaultMove,
  legalMoves,
  rentFor,
  resolveSquare,
  unwrap,
} from 'board-rules/quiz';
import { describe, expect, it } from 'vitest';
import {
  ADA,
  attempt,
  BO,
  giveUp,
  HOST,
  host,
  pass,
  play,
  QUESTION_SQUARES,
  refusal,
  right,
  roll,
  scores,
  table,
  told,
  wrong,
} from './table.js';

describe('the board', () => {
  it('has Start on 0, tokens on 6, 12 and 18, and a topic on each of the other 20 squares', () => {
    const { rules, squares } = createGame({ variant: 'quiz' });
    expect(squares).toHaveLength(24);
    expect([0, 6, 12, 18].map((at) => rules.board[at])).toEqual([
      'start',
      'extraTry',
      'skipLevel',
      'block',
    ]);
    expect(new Set(QUESTION_SQUARES.map((at) => squares[at].topic ?? 'none')).size).toBe(20);
  });

  it.each([1, 2, 3, 4])('seats %i on Start with 60 points', (players) => {
    const game = createGame({ variant: 'quiz', players });
    expect(game.players).toMatchObject(Array(players).fill({ square: 0, score: 60 }));
  });

  it.each([0, 5])('does not seat %i', (players) => {
    expect(() => createGame({ variant: 'quiz', players })).toThrow(/players must number 1 to 4/);
  });

  it('moves a player by one six-sided die', () => {
    const faces = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const game = play(createGame({ variant: 'quiz', seed }), { type: 'roll' });
      expect(told(game, 'rolled')[0].dice).toEqual([game.players[0].square]);
      faces.add(game.players[0].square);
    }
    expect([...faces].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it('takes dice from the table only with manualDice', () => {
    expect(refusal(table({ rules: { manualDice: false } }), roll(3))).toBe('dice-not-allowed');
    expect(refusal(table(), { type: 'roll' })).toBe('dice-required');
    expect(refusal(table(), roll(7))).toBe('invalid-dice');
    expect(refusal(table(), roll(3, 4))).toBe('invalid-dice');
    expect(legalMoves(table(), ADA)[0]).toEqual({ type: 'roll', player: ADA, dice: [1] });
  });
});

describe('on a question square', () => {
  it('Ada chooses before she sees the question, and must then answer it', () => {
    const landed = play(table(), roll(3));
    expect(landed.phase).toEqual({ type: 'choose', square: 3 });
    expect(refusal(landed, right)).toBe('wrong-phase');
    const asked = play(landed, attempt());
    expect(asked.phase).toMatchObject({ type: 'answer', level: 'easy', question: { topic: 'T3' } });
    expect(refusal(asked, pass)).toBe('wrong-phase');
    expect(refusal(asked, { ...right, player: BO })).toBe('not-your-turn');
  });

  describe.each([
    { solved: 0, level: 'easy', worth: 4, penalty: 1, rent: 0.5 },
    { solved: 1, level: 'medium', worth: 8, penalty: 2, rent: 1 },
    { solved: 2, level: 'hard', worth: 12, penalty: 3, rent: 1.5 },
  ])('at $level', ({ solved, level, worth, penalty, rent }) => {
    const asked = () => play(table({ squares: { 3: { solved } } }), roll(3), attempt());

    it(`a right answer gains ${worth} and the square, and the turn passes`, () => {
      expect(asked().phase.question.prompt).toContain(level);
      const game = play(asked(), right);
      expect(scores(game)).toEqual([60 + worth, 60]);
      expect(game.squares[3]).toMatchObject({ owner: ADA, solved: solved + 1 });
      expect([awaiting(game), game.phase.type]).toEqual([[BO], 'roll']);
    });

    it.each([wrong, giveUp])(`a wrong $type costs ${penalty}, and leaves the square`, (move) => {
      const game = play(asked(), move);
      expect(scores(game)).toEqual([60 - penalty, 60]);
      expect(game.squares[3]).toMatchObject({ owner: 0, solved });
    });

    it(`Bo’s rent is ${rent}`, () => {
      const owned = table({ squares: { 3: { owner: BO, solved: solved + 1 } } });
      expect(rentFor(owned, 3)).toBe(rent);
      const game = play(owned, roll(3), ...(level === 'hard' ? [] : [pass]));
      expect(scores(game)).toEqual([60 - rent, 60 + rent]);
    });
  });

  it('Ada solves medium on Bo’s easy square: 8 from the bank and 4 from Bo', () => {
    const game = play(
      table({ squares: { 3: { owner: BO, solved: 1 } } }),
      roll(3),
      attempt(),
      right,
    );
    expect(scores(game)).toEqual([72, 56]);
    expect(game.squares[3]).toMatchObject({ owner: ADA, solved: 2 });
    expect(told(game, 'paid')).toEqual([
      { type: 'paid', from: 0, to: ADA, amount: 8, reason: 'answer', square: 3 },
      { type: 'paid', from: BO, to: ADA, amount: 4, reason: 'steal', square: 3 },
    ]);
  });

  it('a wrong answer on Bo’s square costs the penalty and no rent', () => {
    const game = play(
      table({ squares: { 3: { owner: BO, solved: 2 } } }),
      roll(3),
      attempt(),
      wrong,
    );
    expect(scores(game)).toEqual([57, 60]);
    expect(game.squares[3]).toMatchObject({ owner: BO, solved: 2 });
  });

  it('passing is free on nobody’s square and on her own, and so is moving over Bo’s', () => {
    const start = table({ squares: { 1: { owner: BO, solved: 3 }, 2: { owner: ADA, solved: 1 } } });
    expect(scores(play(start, roll(2), pass))).toEqual([60, 60]);
    expect(scores(play(start, roll(3), pass))).toEqual([60, 60]);
  });

  it('a square solved to hard cannot be attempted: landing is a pass', () => {
    const game = play(table({ squares: { 3: { owner: BO, solved: 3 } } }), roll(3));
    expect(told(game, 'passed')).toMatchObject([{ player: ADA, cause: 'finished' }]);
    expect(awaiting(game)).toEqual([BO]);
  });

  it('Ada solves the next level of her own square, and steals nothing', () => {
    const game = play(
      table({ squares: { 3: { owner: ADA, solved: 1 } } }),
      roll(3),
      attempt(),
      right,
    );
    expect(scores(game)).toEqual([68, 60]);
    expect(told(game, 'paid')).toHaveLength(1);
  });

  it('an absent player rolls, passes and gives up', () => {
    const landed = play(table(), roll(3));
    expect(defaultMove(table(), ADA).type).toBe('roll');
    expect(defaultMove(landed, ADA).type).toBe('pass');
    expect(defaultMove(play(landed, attempt()), ADA).type).toBe('giveUp');
    expect(defaultMove(landed, HOST)).toBeUndefined();
  });
});

describe('Start', () => {
  const nearStart = (rules = {}) => table({ rules, seats: [{ square: 22 }] });

  it('gives 2 points for landing, and none for passing', () => {
    expect(scores(play(nearStart(), roll(2)))).toEqual([62, 60]);
    expect(scores(play(nearStart(), roll(3)))).toEqual([60, 60]);
  });

  it('with onPassing pays once for either, and not for leaving', () => {
    const rules = { startBonus: { onPassing: true } };
    expect(scores(play(nearStart(rules), roll(2)))).toEqual([62, 60]);
    expect(scores(play(nearStart(rules), roll(3)))).toEqual([62, 60]);
    expect(scores(play(table({ rules }), roll(3)))).toEqual([60, 60]);
  });

  it('pays for each lap of a small board', () => {
    const rules = { board: ['start', 'question'], startBonus: { onPassing: true } };
    expect(scores(play(table({ rules }), roll(6)))).toEqual([66, 60]);
  });
});

describe('an app that moves tokens itself', () => {
  const owned = (more = {}) => table({ squares: { 9: { owner: BO, solved: 2 } }, ...more });

  it('puts the player who is due on a square, which is then played as usual', () => {
    const game = unwrap(resolveSquare(owned(), { player: ADA, square: 9 }));
    expect(scores(play(game, pass))).toEqual([59, 61]);
    expect(resolveSquare(owned(), { player: BO, square: 9 }).left.code).toBe('not-your-turn');
    expect(resolveSquare(game, { player: ADA, square: 9 }).left.code).toBe('wrong-phase');
  });

  it.each([0, 1])('is paid once for reaching square %i by way of Start', (square) => {
    const start = owned({ rules: { startBonus: { onPassing: true } } });
    expect(scores(unwrap(resolveSquare(start, { player: ADA, square, passedGo: true })))).toEqual([
      62, 60,
    ]);
  });

  it('charges rent without moving anyone, while a roll is awaited', () => {
    const game = unwrap(chargeRent(owned(), { player: ADA, square: 9 }));
    expect([scores(game), game.players[0].square, awaiting(game)]).toEqual([[59, 61], 0, [ADA]]);
    expect(refusal(play(game, roll(1)), host('chargeRent', { target: ADA, square: 9 }))).toBe(
      'wrong-phase',
    );
  });

  it('passes the turn if that rent puts its player out', () => {
    const game = unwrap(chargeRent(owned({ seats: [{ score: 0.5 }] }), { player: ADA, square: 9 }));
    expect([game.players[0].disqualified, awaiting(game)]).toEqual([true, [BO]]);
  });
});

describe('house rules', () => {
  it('set every amount, and scores are not rounded', () => {
    const rules = {
      startingScore: 10,
      worth: { easy: 3, medium: 5 },
      penaltyRate: 0.5,
      rentRate: 0.0625,
      stealRate: 2,
      dice: { count: 2, sides: 8 },
    };
    const landed = play(table({ rules, squares: { 9: { owner: BO } } }), roll(8, 1));
    expect(scores(play(landed, pass))).toEqual([9.8125, 10.1875]);
    expect(scores(play(landed, attempt(), wrong))).toEqual([7.5, 10]);
    expect(scores(play(landed, attempt(), right))).toEqual([21, 4]);
  });
});
