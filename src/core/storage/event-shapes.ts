import * as v from 'valibot';
import type { EventFields, References } from '../model/events.js';
import { isRecord } from '../model/json.js';
import { wholeNumber } from '../model/shape.js';
import type { GameView } from '../model/state.js';
import type { AnyVariant } from '../model/variant.js';

function referencesIn({ players, squares }: GameView): References {
  return {
    player: wholeNumber(1, players.length),
    playerOrBank: wholeNumber(0, players.length),
    square: wholeNumber(0, squares.length - 1),
  };
}

function coreEvents({ player, playerOrBank, square }: References): EventFields {
  return {
    rolled: { player, dice: v.array(v.number()) },
    moved: {
      player,
      from: square,
      to: square,
      direction: v.picklist(['forward', 'backward', 'direct']),
      cause: v.string(),
    },
    paid: {
      from: playerOrBank,
      to: playerOrBank,
      amount: v.number(),
      reason: v.string(),
      square: v.nullable(square),
    },
    turnEnded: { player, square },
    gameEnded: { reason: v.string(), winners: v.array(player) },
  };
}

/**
 * Checks a saved state's events, so that each of them can be told. Other types, fields and reasons
 * pass, since a variant that is built on the game adds its own.
 */
export function eventsShape({ eventFields }: AnyVariant, saved: GameView): v.GenericSchema {
  if (!eventFields) return v.unknown();
  const references = referencesIn(saved);
  const fields = new Map(Object.entries({ ...coreEvents(references), ...eventFields(references) }));
  const event = v.lazy((told) =>
    v.object(fields.get(isRecord(told) ? String(told.type) : '') ?? {}),
  );
  return v.object({ events: v.array(event) });
}
