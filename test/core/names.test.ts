import { createEngine, createGame, loadGame, saveGame, unwrap } from 'board-rules';
import { createNarrator, en } from 'board-rules/display';
import { extendClassic, hostControls } from 'board-rules/extensions';
import { expect, test } from 'vitest';

const FORGED = 'Ada\nBo is bankrupt.';
const hosted = createEngine([extendClassic({ name: 'hosted', extensions: [hostControls] })]);

test.each([
  [FORGED, 'Ada Bo is bankrupt.'],
  ['Ada\r\n', 'Ada'],
  ['Ada\u2028Bo\u0085Cy\tDi', 'Ada Bo Cy Di'],
  ['\u001b[2JAda', '[2JAda'],
  ['A\u202Eda\u2067', 'Ada'],
  // Joiners and plain direction marks are part of how these are written.
  ['می\u200Cنا 👩\u200D🏫 נועה\u200F', 'می\u200Cنا 👩\u200D🏫 נועה\u200F'],
])('the new name %j becomes %j', (name, cleaned) => {
  const { players } = createGame({ variant: 'quiz', players: [name, { name }] });
  const move = { type: 'renamePlayer', player: 0, target: 1, name };
  const renamed = unwrap(hosted.applyMove(hosted.createGame({ variant: 'hosted' }), move));
  expect([...players, renamed.players[0]].map((it) => it.name)).toEqual(Array(3).fill(cleaned));
});

test('a name cannot forge a line of a description', () => {
  const game = createGame({ variant: 'classic', players: [FORGED, 'Bo'] });
  expect(createNarrator(en).describeState(game)).not.toMatch(/^Bo is bankrupt/m);
});

test('a name with nothing else in it is refused', () => {
  expect(() => createGame({ variant: 'classic', players: ['\n\u202E', 'Bo'] })).toThrow(
    expect.objectContaining({ code: 'invalid-players', path: 'players.0' }),
  );
});

test('a save that already has such a name loads unchanged', () => {
  const saved = saveGame(createGame({ variant: 'classic', players: ['Ada', 'Bo'] }));
  const game = unwrap(loadGame(saved.replace('"Ada"', JSON.stringify(FORGED))));
  expect(game.players[0].name).toBe(FORGED);
});
