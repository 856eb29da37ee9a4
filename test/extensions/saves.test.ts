import { createGame, loadGame, unwrap } from 'board-rules';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ada, bo, cash, does, script, tableWith, thrownBy } from './table.js';

const counter = {
  name: 'counter',
  data: { shape: v.strictObject({ turns: v.number() }), initial: () => ({ turns: 0 }) },
  onTurnStarted: (game) => void game.data.turns++,
};
const first = tableWith(counter);
const played = first.play(first.start(), ada.rolls(4, 6), ada.endsTurn);
const save = first.saveGame(played);

function edited(table, game, edit) {
  const parsed = JSON.parse(table.saveGame(game));
  edit(parsed.state);
  return table.loadGame(JSON.stringify(parsed));
}

test('plain classic has no trace of extensions, and refuses an extended game’s save', () => {
  expect(JSON.stringify(createGame({ variant: 'classic' }))).not.toContain('xtension');
  expect(loadGame(save).left.code).toBe('unknown-variant');
});

describe('a later version of an extension', () => {
  const third = tableWith({
    name: 'counter',
    version: 3,
    options: v.strictObject({ step: v.optional(v.number(), 10) }),
    data: {
      shape: v.array(v.number()),
      initial: () => [],
      migrate: (saved, from) => (from === 1 ? saved.turns : [saved]),
    },
  });

  test('migrates its data one version at a time, and fills in its new settings', () => {
    const game = unwrap(third.loadGame(save));
    expect([game.extensions, game.extensionVersions, game.rules.extensions]).toEqual([
      { counter: [2] },
      { counter: 3 },
      { counter: { step: 10 } },
    ]);
  });

  test('writes saves that the older one refuses', () => {
    expect(first.loadGame(third.saveGame(third.start())).left).toMatchObject({
      code: 'newer-format',
      path: 'state.extensionVersions.counter',
    });
  });
});

describe('an extension that has been added since', () => {
  const more = tableWith(counter, {
    ...counter,
    name: 'second',
    options: v.object({ gift: v.optional(v.number(), 5) }),
    onLanded: (game, player) => game.grant(player, game.options.gift, 'gift'),
  });

  test('starts afresh in an older save', () => {
    expect(unwrap(more.loadGame(save)).extensions).toEqual({
      counter: { turns: 2 },
      second: { turns: 0 },
    });
  });

  test('and in a state that an app kept', () => {
    const landed = unwrap(more.applyMove(played, bo.rolls(4, 6)));
    expect([
      cash(landed)[1],
      unwrap(more.applyMove(landed, bo.endsTurn)).extensions.second,
    ]).toEqual([1505, { turns: 1 }]);
  });

  test('is not dropped in silence by a game that lacks it', () => {
    expect(first.loadGame(more.saveGame(more.start())).left).toMatchObject({
      code: 'invalid-save',
      path: 'state.extensions.second',
    });
  });
});

test.each([
  ['lost', (state) => delete state.extensions.counter, 'state.extensions.counter'],
  [
    'damaged',
    (state) => (state.extensions.counter.turns = 'two'),
    'state.extensions.counter.turns',
  ],
])('data that is %s is refused', (_, edit, path) => {
  expect(edited(first, played, edit).left).toMatchObject({ code: 'invalid-save', path });
});

test.each([
  ['a phase with a stray field', (state) => (state.phase.extra = 1), 'invalid-save'],
  [
    'an action that takes money by giving it',
    (state) => (state.hidden.actions[0].fields.amount = -5),
  ],
  ['an action of no extension', (state) => (state.hidden.actions[0].by = 'nobody')],
  ['an action with no rule', (state) => (state.hidden.actions[0].name = 'constructor')],
])('a save in mid-effect is refused for %s', (_, edit, code = 'impossible-state') => {
  const table = tableWith(script);
  const game = table.play(
    table.start(),
    does(['ask', { type: 'choice', player: 2 }], ['grant', 1, 5, 'gift']),
  );
  expect(edited(table, game, edit).left.code).toBe(code);
});

test('a position can give an extension’s data, which is checked', () => {
  expect(first.start({ extensions: { counter: { turns: 7 } } }).extensions.counter).toEqual({
    turns: 8,
  });
  expect(thrownBy(() => first.start({ extensions: { counter: {} } }))).toMatchObject({
    code: 'invalid-position',
    path: 'position.extensions.counter.turns',
  });
});

test('an impossible position is refused before any extension sees it', () => {
  const table = tableWith({ onGameStarted: (game) => game.advance(1, 1) });
  expect(thrownBy(() => table.start({ squares: { 1: { owner: 9 } } }))).toMatchObject({
    code: 'invalid-position',
    path: 'position.squares.1.owner',
  });
});

test('a history is undone, saved and loaded in mid-effect', () => {
  const { start, createHistory, recordMove, undo, redo, saveHistory, loadHistory } =
    tableWith(script);
  const moves = [
    does(['ask', { type: 'choice', player: 2 }], ['grant', 1, 5, 'gift']),
    bo.makes('choose'),
  ];
  const history = moves.reduce(
    (kept, move) => unwrap(recordMove(kept, move)),
    createHistory(start()),
  );
  const loaded = unwrap(loadHistory(saveHistory(undo(history))));
  expect([cash(loaded.present)[0], cash(redo(loaded).present)[0]]).toEqual([1500, 1505]);
});
