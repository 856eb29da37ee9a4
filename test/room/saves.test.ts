import { readFileSync } from 'node:fs';
import { createEngine, defineVariant, starter, unwrap } from 'board-rules';
import { loadRoom, playInRoom, roomsFor, saveRoom, updateFor } from 'board-rules/room';
import { expect, it } from 'vitest';
import { openRoom } from './table.js';

/** Ada had used 20 of her 60 seconds when Bo offered Mayfair to a bot, at 20,000 ms. */
const FORMAT_1 = readFileSync('test/room/fixtures/format-1.json', 'utf8');

it('a room of format 1 loads with its seats, log and clocks', () => {
  const room = unwrap(loadRoom(FORMAT_1));
  expect(unwrap(updateFor(room, 'ada', 0))).toMatchObject({
    player: 1,
    events: [{ type: 'tradeOffered', from: 2, to: 3 }],
    deadline: 80_000,
  });
  const cancel = { user: 'bo', move: { type: 'cancelTrade', id: 1 }, now: 30_000 };
  expect(playInRoom(room, { ...cancel, seen: 0 }).left.code).toBe('stale-move');
  const next = unwrap(playInRoom(room, { ...cancel, seen: 1 }));
  expect(unwrap(updateFor(next, 'ada')).deadline).toBe(70_000);
  expect(unwrap(loadRoom(saveRoom(next)))).toEqual(next);
});

it('the room’s game goes through its variant’s migrations', () => {
  const newer = defineVariant({
    ...starter,
    version: starter.version + 1,
    migrate: (state) => ({ ...state, round: 2 }),
  });
  const { room } = openRoom(createEngine([starter]).createGame({ variant: 'starter' }));
  expect(unwrap(roomsFor([newer]).loadRoom(saveRoom(room))).game.round).toBe(2);
});

const saved = JSON.parse(FORMAT_1);

it.each([
  [{ format: 2 }, 'newer-format', 'format'],
  [{ seats: undefined }, 'invalid-save', 'room.seats'],
  [{ game: '{}' }, 'invalid-save', 'save.format'],
  [
    { settings: { ...saved.settings, moveSeconds: -1 } },
    'invalid-save',
    'room.settings.moveSeconds',
  ],
  [{ seats: saved.seats.slice(0, -1) }, 'impossible-state', 'room.seats'],
  [{ log: [...saved.log, ...saved.log] }, 'impossible-state', 'room.log'],
  [{ clocks: { ...saved.clocks, running: [] } }, 'impossible-state', 'room.clocks.running'],
])('a damaged room is refused: case %#', (change, code, path) => {
  expect(loadRoom(JSON.stringify({ ...saved, ...change })).left).toMatchObject({ code, path });
});

it.each([FORMAT_1.slice(0, -9), saved.game, 'null', undefined])('text %# is no room', (text) => {
  expect(loadRoom(text).left.code).toMatch(/invalid-save|newer-format/);
});
