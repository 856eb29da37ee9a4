import { readFileSync } from 'node:fs';
import { createEngine, playerOf, starter, unwrap } from 'board-rules';
import { scriptDice } from 'board-rules/testing';
import { describe, expect, it } from 'vitest';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';

const engine = createEngine([goldRush, starter]);

const begin = (faces, rules = {}) =>
  scriptDice(engine.createGame({ variant: 'gold-rush', seed: 1, rules }), faces);

const play = (game, ...types) =>
  types.reduce((now, type) => unwrap(engine.applyMove(now, { type, player: now.current })), game);

describe('Gold Rush', () => {
  it('is under 100 lines, and takes nothing from the library but its public API', () => {
    const path = new URL('../../examples/fourth-variant/gold-rush.ts', import.meta.url);
    const source = readFileSync(path, 'utf8');
    const imported = [...source.matchAll(/from '(.*)'/g)].map(([, name]) => name);
    expect(source.split('\n').length).toBeLessThan(100);
    expect(new Set(imported)).toEqual(new Set(['board-rules', 'valibot']));
  });

  it('a camp banks the pan, claims the square and passes the turn', () => {
    const game = play(begin([4, 5]), 'roll', 'roll', 'camp');
    expect(playerOf(game, 1)).toMatchObject({ cash: 9, square: 9 });
    expect(game).toMatchObject({ current: 2, pan: 0 });
    expect(game.squares[9].owner).toBe(1);
  });

  it('a 1 spills the pan', () => {
    const game = play(begin([6, 1]), 'roll', 'roll');
    expect(playerOf(game, 1).cash).toBe(0);
    expect(game).toMatchObject({ current: 2, pan: 0 });
  });

  it('a visitor to a claim pays the toll, or what they have', () => {
    const cashAfter = (...faces) =>
      play(begin(faces), 'roll', 'camp', 'roll', 'camp', 'roll').players.map(({ cash }) => cash);
    expect(cashAfter(4, 6, 2)).toEqual([1, 9]);
    expect(cashAfter(2, 6, 4)).toEqual([0, 8]);
  });

  it('the first to the target wins', () => {
    const game = play(begin([6, 4], { target: 10 }), 'roll', 'roll', 'camp');
    expect(game.outcome).toEqual({ reason: 'struck-rich', winners: [1] });
    expect(engine.awaiting(game)).toEqual([]);
  });
});

describe('from its definition alone, a fourth game has', () => {
  const game = play(begin([3, 5, 2]), 'roll');

  it('coded refusals, its own and the library’s', () => {
    const codeOf = (state, move) => engine.checkMove(state, move)?.code;
    expect(codeOf(begin([]), { type: 'camp', player: 1 })).toBe('empty-pan');
    expect(codeOf(game, { type: 'roll', player: 2 })).toBe('not-your-turn');
    expect(codeOf(game, { type: 'advance', player: 1 })).toBe('unknown-move');
    expect(engine.parseRules('gold-rush', { toll: -1 }).left.path).toBe('rules.toll');
  });

  it('legal moves, a default move and views', () => {
    expect(engine.legalMoves(begin([]), 1)).toEqual([{ type: 'roll', player: 1 }]);
    expect(engine.defaultMove(game, 1)).toEqual({ type: 'camp', player: 1 });
    expect(engine.viewFor(game, 2)).not.toHaveProperty('hidden');
  });

  it('saves, which an engine without the game refuses', () => {
    const text = engine.saveGame(game);
    expect(play(unwrap(engine.loadGame(text)), 'roll', 'roll').pan).toBe(10);
    expect(engine.loadGame(text.replace('"pan":3', '"pan":"3"')).left.path).toBe('state.pan');
    expect(createEngine([starter]).loadGame(text).left.code).toBe('unknown-variant');
  });

  it('undo and redo', () => {
    const rolled = unwrap(
      engine.recordMove(engine.createHistory(game), { type: 'roll', player: 1 }),
    );
    const undone = engine.undo(rolled);
    expect([rolled, undone, engine.redo(undone)].map(({ present }) => present.pan)).toEqual([
      8, 3, 8,
    ]);
  });

  it('a place beside a built-in game in one engine', () => {
    const exam = engine.createGame({ variant: 'starter' });
    expect(playerOf(play(exam, 'advance'), 1).cash).toBe(1440);
  });
});
