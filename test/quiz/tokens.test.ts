import {
  awaiting,
  blockableSquares,
  defaultMove,
  stakesFor,
  usableTokens,
  viewFor,
} from 'board-rules/quiz';
import { describe, expect, it } from 'vitest';
import {
  ADA,
  attempt,
  BO,
  block,
  giveUp,
  landOn,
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

const NONE = { extraTry: 0, skipLevel: 0, block: 0 };
const holding = (tokens, squares = { 3: { owner: BO, solved: 1 } }) =>
  table({ seats: [{ tokens }], squares });

describe('corners', () => {
  it.each([
    [6, 'extraTry'],
    [12, 'skipLevel'],
    [18, 'block'],
  ])('square %i gives %s for landing, held until used', (square, token) => {
    const start = table({ seats: [{ square: square - 2 }] });
    expect(play(start, roll(3)).players[0].tokens).toEqual(NONE);
    const later = play(start, roll(2), roll(1), pass, roll(1), attempt(), right);
    expect(later.players[0].tokens).toEqual({ ...NONE, [token]: 1 });
  });

  it('a token that Ada does not hold cannot be spent', () => {
    expect(refusal(table(), block(3))).toBe('no-token');
    expect(refusal(play(table(), roll(3)), attempt({ extraTry: true }))).toBe('no-token');
    expect(refusal(play(table(), roll(3)), attempt({ level: 'hard' }))).toBe('no-token');
  });
});

describe('an extra try, at medium on Bo’s square', () => {
  const asked = play(holding({ extraTry: 1 }), roll(3), attempt({ extraTry: true }));
  const missed = play(asked, wrong);

  it('makes the first wrong answer free, and puts the same question again', () => {
    expect([scores(missed), awaiting(missed)]).toEqual([[60, 60], [ADA]]);
    expect(missed.phase.question).toEqual(asked.phase.question);
    expect(play(asked, giveUp).phase).toEqual(missed.phase);
  });

  it('leaves the second answer at the usual stakes', () => {
    expect(scores(play(missed, right))).toEqual([72, 56]);
    const twice = play(missed, wrong);
    expect([scores(twice), awaiting(twice)]).toEqual([[58, 60], [BO]]);
  });

  it('lets her pass after the miss, with rent for Bo’s easy level, but not before it', () => {
    expect(scores(play(missed, pass))).toEqual([59.5, 60.5]);
    expect(defaultMove(missed, ADA).type).toBe('pass');
    expect(refusal(asked, pass)).toBe('wrong-phase');
  });

  it('is spent even if she is right at once', () => {
    expect(play(asked, right).players[0].tokens).toEqual(NONE);
  });
});

describe('skipping a level', () => {
  it('from easy to hard gains 12, and closes the levels below', () => {
    const game = play(holding({ skipLevel: 1 }), roll(2), attempt({ level: 'hard' }), right);
    expect([scores(game), game.players[0].tokens]).toEqual([[72, 60], NONE]);
    expect(game.squares[2]).toMatchObject({ owner: ADA, solved: 3 });
  });

  it('steals only what Bo had solved, and risks the higher penalty', () => {
    const asked = play(holding({ skipLevel: 1 }), roll(3), attempt({ level: 'hard' }));
    expect(scores(play(asked, right))).toEqual([76, 56]);
    expect(scores(play(asked, wrong))).toEqual([57, 60]);
    expect(play(asked, wrong).squares[3].solved).toBe(1);
  });

  it('is not needed for the open level, and cannot reopen a closed one', () => {
    const landed = play(holding({ skipLevel: 1 }), roll(3));
    expect(play(landed, attempt({ level: 'medium' })).players[0].tokens.skipLevel).toBe(1);
    expect(refusal(landed, attempt({ level: 'easy' }))).toBe('level-closed');
  });

  it('goes with an extra try', () => {
    const both = attempt({ level: 'hard', extraTry: true });
    const game = play(holding({ skipLevel: 1, extraTry: 1 }), roll(2), both, wrong, right);
    expect([scores(game), game.players[0].tokens]).toEqual([[72, 60], NONE]);
  });
});

describe('a block', () => {
  const blocked = play(holding({ block: 2 }, { 3: { owner: ADA }, 4: { solved: 3 } }), block(3));

  it('is laid before rolling', () => {
    expect([blocked.phase.type, blocked.players[0].tokens.block]).toEqual(['roll', 1]);
    expect(refusal(play(blocked, roll(1)), block(5))).toBe('wrong-phase');
  });

  it('makes the next other player pass, with rent, and is then lifted', () => {
    const game = play(blocked, roll(6), roll(3));
    expect(told(game, 'passed')).toMatchObject([{ player: BO, cause: 'blocked' }]);
    expect(scores(game)).toEqual([60.5, 59.5]);
    expect(play(game, landOn(6), landOn(3)).phase).toEqual({ type: 'choose', square: 3 });
  });

  it('neither stops Ada nor is lifted by her, unless she finishes the square', () => {
    const game = play(blocked, roll(3), attempt(), right);
    expect(game.squares[3]).toMatchObject({ solved: 2, blockedBy: ADA });
    expect(play(game, landOn(6), landOn(3), attempt(), right).squares[3].blockedBy).toBe(0);
  });

  it('cannot go on a corner, a finished square or a blocked one', () => {
    for (const square of [0, 6, 4, 3]) expect(refusal(blocked, block(square))).toBe('cannot-block');
    expect(refusal(blocked, block(24))).toBe('unknown-square');
    expect(blockableSquares(viewFor(blocked, BO))).toEqual(
      QUESTION_SQUARES.filter((at) => at !== 3 && at !== 4),
    );
  });
});

describe('a page asks a view', () => {
  const game = holding(
    { extraTry: 1, skipLevel: 1, block: 1 },
    { 3: { owner: BO, solved: 1, blockedBy: BO }, 4: { owner: BO, solved: 3 } },
  );
  const view = viewFor(game, 'spectator');

  it('what a square holds for a player', () => {
    expect(stakesFor(view, 3)).toEqual({
      kind: 'question',
      name: 'T3',
      topic: 'T3',
      solvedLevel: 'easy',
      openLevel: 'medium',
      levels: [
        { level: 'medium', worth: 8, penalty: 2, skips: false },
        { level: 'hard', worth: 12, penalty: 3, skips: true },
      ],
      rent: 0.5,
      steal: 4,
      blocked: true,
    });
    expect(stakesFor(view, 3, BO)).toMatchObject({ rent: 0, steal: 0, blocked: false });
    expect(stakesFor(view, 4)).toMatchObject({ openLevel: null, levels: [], rent: 1.5, steal: 0 });
    expect(stakesFor(view, 6)).toMatchObject({ name: 'Extra try', openLevel: null, rent: 0 });
    expect(() => stakesFor(view, 24)).toThrow('no square 24');
  });

  it('which tokens can be spent now', () => {
    expect([usableTokens(view, ADA), usableTokens(view, BO)]).toEqual([['block'], []]);
    expect(usableTokens(viewFor(play(game, roll(1)), ADA), ADA)).toEqual(['extraTry', 'skipLevel']);
  });
});
