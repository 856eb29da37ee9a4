import * as v from 'valibot';
import { isRecord } from '../model/json.js';
import { wholeNumber } from '../model/shape.js';

/** The shapes of the numbers by which an event points into one saved state. */
export type References = Readonly<Record<'player' | 'playerOrBank' | 'square', v.GenericSchema>>;

/** The fields of each event, under its `type`. */
export type EventFields = Readonly<Record<string, v.ObjectEntries>>;

function referencesIn(state: unknown): References {
  const count = (key: string) =>
    isRecord(state) && Array.isArray(state[key]) ? state[key].length : 0;
  return {
    player: wholeNumber(1, count('players')),
    playerOrBank: wholeNumber(0, count('players')),
    square: wholeNumber(0, count('squares') - 1),
  };
}

function coreEvents({ player, playerOrBank, square }: References): EventFields {
  return {
    rolled: { player, dice: v.array(v.number()) },
    moved: { player, from: square, to: square, direction: v.string(), cause: v.string() },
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
 * A `stateShape` that goes on to check the events, so that each of a loaded game's can be told.
 * Other types, fields and reasons pass, since a variant spread from the game adds its own.
 */
export function withEvents<State extends v.GenericSchema>(
  state: State,
  ownEvents?: (references: References) => EventFields,
) {
  const events = v.lazy((saved) => {
    const references = referencesIn(saved);
    const fields = new Map(
      Object.entries({ ...coreEvents(references), ...ownEvents?.(references) }),
    );
    const event = v.lazy((told) =>
      v.object(fields.get(isRecord(told) ? String(told.type) : '') ?? {}),
    );
    return v.object({ events: v.array(event) });
  });
  return v.pipe(state, v.unknown(), events);
}
