import * as v from 'valibot';
import { expect, test } from 'vitest';
import { does, script, tableWith, thrownBy } from './table.js';

const events = { rang: { shape: v.strictObject({ times: v.optional(v.number(), 1) }) }, hush: {} };
const { start, play, applyMove } = tableWith({ ...script, events });

test('an event is checked by its shape, which fills in the defaults', () => {
  const game = play(start(), does(['emit', { type: 'rang' }], ['emit', { type: 'hush' }]));
  expect(game.events).toEqual([{ type: 'rang', times: 1 }, { type: 'hush' }]);
});

test.each([
  [{ type: 'rang', times: 'two' }, 'emit.event.times'],
  [{ type: 'hush', times: 2 }, 'emit.event.times'],
  [{ type: 'sang' }, 'emit.event.type'],
])('%j does not fit `events`, and so is a fault', (event, path) => {
  expect(thrownBy(() => applyMove(start(), does(['emit', event])))).toMatchObject({
    code: 'invalid-action',
    path,
  });
});

test('two extensions cannot list the same event', () => {
  expect(thrownBy(() => tableWith({ events }, { events })).code).toBe('clashing-extensions');
});
