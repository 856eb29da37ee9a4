import { isRight } from 'fp-ts/lib/Either.js';
import { parseRules, seatsOf } from '../core/engine/setup.js';
import { isRecord } from '../core/model/json.js';
import type { PlayerId } from '../core/model/state.js';
import type { AnyVariant, Seats } from '../core/model/variant.js';

/** The most that any game may have. */
const ANY_NUMBER = { min: 1, max: 100 };

/** Seat `'0'` is the host's and seat `'n'` player n's. `Number('')` is 0, so this is strict. */
export function seatOf(playerID: unknown): PlayerId | undefined {
  return typeof playerID === 'string' && /^(0|[1-9]\d*)$/.test(playerID)
    ? Number(playerID)
    : undefined;
}

/** The widest bounds that a host can reach through one rule: a number, or a list with an item a player. */
function reachableBy(variant: AnyVariant, rule: string, usual: unknown): Seats {
  const seating = (count: number) =>
    Array.isArray(usual)
      ? Array.from({ length: count }, (_, at) => usual[at % usual.length])
      : count;
  const reached = Array.from({ length: ANY_NUMBER.max }, (_, at) => ({ [rule]: seating(at + 1) }))
    .map((rules) => parseRules(variant, rules))
    .filter(isRight)
    .map(({ right: rules }) => seatsOf(variant, rules));
  if (reached.length === 0) return ANY_NUMBER;
  return {
    min: Math.min(...reached.map(({ min }) => min)),
    max: Math.max(...reached.map(({ max }) => max)),
  };
}

function seatsUnder(variant: AnyVariant, settled: object, complete: object): Seats {
  const seats = seatsOf(variant, complete);
  const rule = seats.setBy?.replace(/^rules\./, '');
  // Bounds that read the rules without naming one could be changed by any.
  if (rule === undefined) return variant.seats?.length ? ANY_NUMBER : seats;
  if (Reflect.get(settled, rule) !== undefined) return seats;
  return reachableBy(variant, rule, Reflect.get(complete, rule));
}

/**
 * How many players a match could start with, whatever its host chooses.
 *
 * @param complete - The server's `rules`, with the defaults filled in.
 */
export function possibleSeats(
  variant: AnyVariant,
  { rules = {}, position }: { readonly rules?: object; readonly position?: unknown },
  complete: object,
): Seats {
  const { min, max } = seatsUnder(variant, rules, complete);
  const placed = isRecord(position) && Array.isArray(position.players) ? position.players : [];
  return { min: Math.max(min, placed.length), max };
}
