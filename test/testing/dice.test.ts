import { applyMove, createEngine, createGame, loadGame, saveGame, unwrap } from 'board-rules';
import { scriptDice } from 'board-rules/testing';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';

const diceOf = (game) => game.events.find(({ type }) => type === 'rolled').dice;
const roll = (game) => unwrap(applyMove(game, { type: 'roll', player: game.current }));

describe('scriptDice', () => {
  it('makes any run of rolls come out as given in a game of your own', () => {
    const engine = createEngine([goldRush]);
    const anyFaces = fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 6 });
    const throwsAsGiven = (faces, seed) => {
      let game = scriptDice(engine.createGame({ variant: 'gold-rush', seed }), faces);
      for (const face of faces) {
        game = unwrap(engine.applyMove(game, { type: 'roll', player: game.current }));
        expect(diceOf(game)).toEqual([face]);
      }
    };
    for (const [faces, seed] of fc.sample(fc.tuple(anyFaces, fc.nat()), { seed: 1 }))
      throwsAsGiven(faces, seed);
  });

  it('scripts four rolls of classic at once: three doubles, and the next player’s', () => {
    const position = { squares: { 12: { owner: 1 } }, players: [{ square: 8 }] };
    const start = createGame({ variant: 'classic', seed: 1, position });
    const first = roll(scriptDice(start, [1, 1, 5, 5, 3, 3, 4, 6]));
    const second = roll(first);
    const third = roll(second);
    const ended =
      third.current === 1 ? unwrap(applyMove(third, { type: 'endTurn', player: 1 })) : third;
    expect([first, second, third, roll(ended)].flatMap(diceOf)).toEqual([1, 1, 5, 5, 3, 3, 4, 6]);
    expect(third.players[0].inJail).toBe(true);
  });

  it('scripts the Speed Die as a third die', () => {
    const setup = { rules: { speedDie: true }, position: { players: [{ lapped: true }] } };
    const game = roll(scriptDice(createGame({ variant: 'classic', ...setup }), [2, 5, 4]));
    expect(game.events[0]).toMatchObject({ dice: [2, 5], speedDie: 'bus' });
  });

  it('scripts dice of other sizes', () => {
    const game = createGame({ variant: 'quiz', rules: { dice: { count: 3, sides: 20 } } });
    expect(diceOf(roll(scriptDice(game, [20, 1, 13], 20)))).toEqual([20, 1, 13]);
  });

  it('changes only the generator, in a frozen state that can be saved', () => {
    const game = createGame({ variant: 'quiz', seed: 1 });
    const scripted = scriptDice(game, [6, 6, 6]);
    expect({ ...scripted, hidden: { ...scripted.hidden, random: game.hidden.random } }).toEqual(
      game,
    );
    expect(Object.isFrozen(scripted.hidden.random)).toBe(true);
    expect(diceOf(roll(unwrap(loadGame(saveGame(scripted)))))).toEqual([6]);
  });

  it.each([
    [[7], 6, 'faces.0 must be at most 6, not 7.'],
    [[2, 1.5], 6, 'faces.1 must be a whole number, not 1.5.'],
    [[1], 0, 'sides must be at least 1, not 0.'],
    [
      Array(9).fill(1),
      6,
      'faces may hold 8 dice of 6 sides; script the rest after those are thrown.',
    ],
  ])('refuses %j on dice of %i sides', (faces, sides, message) => {
    expect(() => scriptDice(createGame({ variant: 'starter' }), faces, sides)).toThrow(
      expect.objectContaining({ code: 'invalid-dice', message }),
    );
  });
});
