import { awaiting, legalMoves, standings } from 'board-rules/quiz';
import { describe, expect, it } from 'vitest';
import {
  ADA,
  attempt,
  BO,
  CY,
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
  vote,
  wrong,
} from './table.js';

const THREE = ['Ada', 'Bo', 'Cy'];
const out = (game) => game.players.map(({ disqualified }) => disqualified);
const remove = (target) => host('removePlayer', { target });

describe('disqualification', () => {
  it('spares a score of exactly zero', () => {
    const game = play(table({ seats: [{ score: 1 }] }), roll(1), attempt(), wrong);
    expect([scores(game), out(game)]).toEqual([
      [0, 60],
      [false, false],
    ]);
  });

  it('follows a penalty or rent that goes below zero, and the rent is paid in full', () => {
    const landed = play(
      table({ seats: [{ score: 0.5 }], squares: { 1: { owner: BO, solved: 2 } } }),
      roll(1),
    );
    expect(out(play(landed, attempt(), wrong))).toEqual([true, false]);
    expect(out(play(landed, pass))).toEqual([true, false]);
    expect(scores(play(landed, pass))).toEqual([-0.5, 61]);
  });

  const squares = {
    1: { owner: BO, solved: 1 },
    2: { owner: BO, solved: 2 },
    3: { blockedBy: BO },
  };
  const robbed = play(
    table({ players: THREE, seats: [{}, { score: 3 }], squares }),
    roll(1),
    attempt(),
    right,
  );

  it('puts Bo out in Ada’s turn when she steals more than he has', () => {
    expect([scores(robbed), out(robbed)]).toEqual([
      [72, -1, 60],
      [false, true, false],
    ]);
    expect(awaiting(robbed)).toEqual([CY]);
    expect(legalMoves(robbed, BO)).toEqual([]);
    expect(refusal(robbed, vote(BO))).toBe('player-out');
  });

  it('leaves his squares their level and no owner, and lifts his blocks', () => {
    expect(robbed.squares.slice(1, 4)).toMatchObject([
      { owner: ADA },
      { owner: 0, solved: 2 },
      { blockedBy: 0 },
    ]);
    expect(scores(play(robbed, roll(2), pass))).toEqual([72, -1, 60]);
    expect(scores(play(robbed, roll(2), attempt(), right))).toEqual([72, -1, 72]);
  });

  it('lets the last player play on alone', () => {
    const game = play(
      table({ seats: [{ score: 0 }] }),
      roll(1),
      attempt(),
      wrong,
      roll(6),
      roll(6),
    );
    expect(game).toMatchObject({ outcome: null, current: BO, round: 3 });
  });
});

describe('the game ends', () => {
  it('when every square is solved to hard', () => {
    const squares = Object.fromEntries(
      QUESTION_SQUARES.map((at) => [at, { solved: at === 1 ? 2 : 3 }]),
    );
    const game = play(table({ squares }), roll(1), attempt(), right);
    expect(game.outcome).toEqual({ reason: 'board-cleared', winners: [ADA] });
    expect(game.events.slice(-2).map(({ type }) => type)).toEqual(['turnEnded', 'gameEnded']);
    expect([awaiting(game), refusal(game, roll(1))]).toEqual([[], 'game-over']);
  });

  it('when all have voted, in any turn, and a tie is shared', () => {
    expect(play(table(), vote(BO)).outcome).toBeNull();
    expect(play(table(), roll(1), vote(BO), vote(ADA)).outcome).toEqual({
      reason: 'vote',
      winners: [ADA, BO],
    });
  });

  it('not if a vote was withdrawn', () => {
    const withdraw = { type: 'withdrawVote', player: BO };
    expect(play(table(), vote(BO), withdraw, vote(ADA)).outcome).toBeNull();
    expect(refusal(table(), withdraw)).toBe('not-voted');
    expect(refusal(play(table(), vote(BO)), vote(BO))).toBe('already-voted');
  });

  it('by vote only once the open question is settled', () => {
    const voted = play(table(), roll(1), attempt(), vote(ADA), vote(BO));
    expect(voted.outcome).toBeNull();
    expect(play(voted, wrong).outcome).toEqual({ reason: 'vote', winners: [BO] });
  });

  it('when the only player who had not voted goes out', () => {
    expect(play(table(), vote(ADA), remove(BO)).outcome).toEqual({
      reason: 'vote',
      winners: [ADA],
    });
  });

  it('when nobody is left, with no winner', () => {
    const game = play(table({ players: 1, seats: [{ score: 0 }] }), roll(1), attempt(), wrong);
    expect(game.outcome).toEqual({ reason: 'nobody-left', winners: [] });
  });

  it('after maxRounds, when everyone has had as many turns', () => {
    const last = play(table({ rules: { maxRounds: 2 } }), roll(6), roll(6), roll(6));
    expect(last.outcome).toBeNull();
    const game = play(last, roll(1), attempt(), right);
    expect(game).toMatchObject({ round: 2, outcome: { reason: 'max-rounds', winners: [BO] } });
  });

  it('when the host says so, and only those still in can win', () => {
    const seats = [{ score: 90 }, { score: 70 }, { score: 80 }];
    const game = play(table({ players: THREE, seats }), remove(ADA), host('endGame'));
    expect(game.outcome).toEqual({ reason: 'host', winners: [CY] });
    expect(standings(game).map(({ name, rank }) => `${rank} ${name}`)).toEqual([
      '1 Cy',
      '2 Bo',
      '3 Ada',
    ]);
    expect(refusal(table(), { type: 'endGame' })).toBe('host-only');
  });
});

describe('the host', () => {
  const start = table({ seats: [{ tokens: { extraTry: 1 } }], squares: { 1: { owner: BO } } });
  const asked = play(start, roll(1), attempt({ extraTry: true }));

  it('skips a turn at no cost, even with a question open', () => {
    const game = play(asked, host('skipTurn'));
    expect([scores(game), awaiting(game), game.players[0].tokens.extraTry]).toEqual([
      [60, 60],
      [BO],
      1,
    ]);
    expect(told(game, 'turnEnded')).toMatchObject([{ player: ADA }]);
  });

  it('removes the player whose turn it is, and the turn passes', () => {
    expect(play(asked, remove(ADA))).toMatchObject({ current: BO, phase: { type: 'roll' } });
  });

  it('removes the owner during a question, and there is nobody to steal from', () => {
    expect(scores(play(asked, remove(BO), right))).toEqual([68, 60]);
  });

  it('cannot remove a stranger, the host or someone who is out', () => {
    expect([refusal(start, remove(3)), refusal(start, remove(HOST))]).toEqual([
      'unknown-player',
      'unknown-player',
    ]);
    expect(refusal(play(start, remove(BO)), remove(BO))).toBe('player-out');
  });

  it('finds the moves that end things listed last', () => {
    expect(legalMoves(start, HOST).map(({ type }) => type)).toEqual([
      'skipTurn',
      'removePlayer',
      'removePlayer',
      'endGame',
    ]);
    expect(legalMoves(asked, ADA).at(-1).type).toBe('voteToEnd');
  });
});
