import { createEngine, refuse, unwrap } from 'board-rules';
import { ConformanceError, checkConformance } from 'board-rules/testing';
import * as fc from 'fast-check';
import { isDraft } from 'immer';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';
import { afterCamping, failureOf, startingWith, withMoves } from './broken.js';

const smallPans = {
  name: 'small pans',
  check: ({ after }) => (after.pan > 12 ? `The pan holds ${after.pan}.` : undefined),
};

describe('a failure', () => {
  it('names the seed, the setup and the moves, which replay to the fault', () => {
    const options = { seed: 77, setups: [{ players: 3 }], invariants: [smallPans] };
    const { code, message, counterexample } = failureOf(goldRush, options);
    const { setup, moves } = counterexample;
    const replayed = unwrap(createEngine([goldRush]).replay(setup, moves));

    expect(code).toBe('not-conforming');
    expect(replayed.pan).toBeGreaterThan(12);
    expect(message.split('\n')).toEqual([
      `The gold-rush game fails "small pans" at move ${moves.length}. The pan holds ${replayed.pan}.`,
      'Seed: 77',
      `Setup: {"players":3,"variant":"gold-rush","seed":${setup.seed}}`,
      expect.stringContaining(JSON.stringify(moves.slice(-30))),
    ]);
  });

  it('is shown in the simplest setup that has it', () => {
    const crowded = {
      name: 'room',
      check: ({ after }) => (after.players[2] ? 'Full.' : undefined),
    };
    const setups = fc.record({ players: fc.integer({ min: 1, max: 8 }) });
    const failure = failureOf(goldRush, { setups, invariants: [crowded], movesPerGame: 5 });
    expect(failure.counterexample.setup.players).toBe(3);
  });

  it('keeps what an invariant or a rule threw as its cause', () => {
    const asserting = { name: 'asserting', check: ({ after }) => expect(after.pan).toBe(-1) };
    expect(failureOf(goldRush, { invariants: [asserting] }).cause.name).toBe('AssertionError');

    const throwing = afterCamping(() => JSON.parse('{'));
    const failure = failureOf(throwing, { skip: ['legal-moves', 'junk'] });
    expect(failure).toBeInstanceOf(ConformanceError);
    expect(failure.cause).toBeInstanceOf(SyntaxError);
    expect(failure.counterexample.check).toBe('play');
    expect(failure.counterexample.moves.at(-1).type).toBe('camp');
  });
});

describe('a run', () => {
  it('depends on its seed alone, whichever checks it makes', () => {
    const countsOf = (options) =>
      checkConformance(goldRush, { moves: 200, ...options }).eventCounts;
    expect(countsOf({ seed: 5, skip: ['junk'], auditEvery: 9 })).toEqual(countsOf({ seed: 5 }));
    expect(countsOf({ seed: 6 })).not.toEqual(countsOf({ seed: 5 }));
  });

  it('audits every move, unless told to sample', () => {
    const options = { moves: 600, movesPerGame: 300, setups: [{ rules: { target: 1000 } }] };
    expect(checkConformance(goldRush, options)).toMatchObject({
      games: 2,
      moves: 600,
      audited: 600,
    });
    // The first roll and the first camp.
    expect(checkConformance(goldRush, { ...options, auditEvery: 1000 }).audited).toBe(2);
  });

  it('finds an edit to an old state between audits too', () => {
    const clock = new Date(0);
    const variant = afterCamping((game) => clock.setTime(game.moveNumber + clock.getTime()), {
      setup: (start) => ({ ...goldRush.setup(start), clock }),
    });
    const skip = ['frozen', 'legal-moves', 'round-trip', 'junk'];
    const { counterexample } = failureOf(variant, { skip, auditEvery: 1000 });
    expect(counterexample.check).toBe('untouched');
    expect(counterexample.moves.at(-1).type).toBe('camp');
  });

  it('finds by the end of a game what it did not look for between audits', () => {
    const options = { auditEvery: 1000, setups: [{ rules: { target: 1000 } }] };
    const late = (act) =>
      afterCamping(
        (game) => game.moveNumber > 50 && act(game),
        startingWith(() => ({ log: [] })),
      );
    const growing = late((game) => game.log.push('x'.repeat(100)));
    const parting = late((game) => isDraft(game) || game.log.push(1));
    expect(failureOf(growing, options).counterexample.check).toBe('growth');
    expect(failureOf(parting, { ...options, skip: ['same-seed'] }).counterexample.check).toBe(
      'mutable-path',
    );
  });

  it('plays the extra moves that are allowed, and passes over the rest', () => {
    const said = new Set();
    const shouting = withMoves({
      shout: {
        shape: v.strictObject({ word: v.string() }),
        check: (_, { word }) => (word === 'rude' ? refuse('rude', 'Manners.') : undefined),
        play() {},
      },
    });
    checkConformance(shouting, {
      moves: 200,
      extraMoves: (_, player, draw) => [
        { type: 'shout', player, word: ['gold', 'rude', 'ho'][draw(3)] },
      ],
      invariants: [{ name: 'listening', check: ({ move }) => void said.add(move.word) }],
    });
    expect(said).toEqual(new Set(['gold', 'ho', undefined]));
  });

  it('never picks a move of weight 0 while there is another', () => {
    const { moveCounts } = checkConformance(goldRush, {
      moves: 100,
      movesPerGame: 100,
      weights: { camp: 0 },
    });
    expect(moveCounts).toEqual({ roll: 100 });
  });

  it('makes the host’s moves where a game has them', () => {
    const { moveCounts } = checkConformance('starter', { moves: 500, auditEvery: 100 });
    expect(Object.keys(moveCounts).sort()).toEqual(['advance', 'chargeRent', 'resolveSquare']);
  });
});

describe('a mistake in the options', () => {
  it.each([
    [{ move: 10 }, 'invalid-options', 'options.move'],
    [{ moves: 0 }, 'invalid-options', 'options.moves'],
    [{ seed: 0.5 }, 'invalid-options', 'options.seed'],
    [{ skip: ['froze'] }, 'invalid-options', 'options.skip.0'],
    [{ setups: [] }, 'invalid-options', 'options.setups'],
    [{ weights: { fly: 1 } }, 'invalid-options', 'options.weights.fly'],
    [{ setups: [{ rules: { tol: 1 } }] }, 'invalid-rules', 'rules.tol'],
  ])('%j names its field', (options, code, path) => {
    expect(() => checkConformance(goldRush, options)).toThrow(
      expect.objectContaining({ code, path }),
    );
  });

  it('an unknown game lists the known ones', () => {
    expect(() => checkConformance('chess')).toThrow(/must be "starter".*not "chess"/);
  });
});
