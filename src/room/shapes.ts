import * as v from 'valibot';
import { unwrap } from '../core/model/errors.js';
import { parseShape, text, wholeNumber } from '../core/model/shape.js';
import type { RoomSettings } from './types.js';

const MAX_USER_ID_LENGTH = 1000;
const MAX_LOG_LENGTH = 10_000;

export const timeShape = () => v.pipe(v.number(), v.finite());

export const userShape = () => text(MAX_USER_ID_LENGTH);

export const holderShape = (botNames: string[]) =>
  v.lazy((holder) =>
    typeof holder === 'object' ? v.strictObject({ bot: v.picklist(botNames) }) : userShape(),
  );

export function settingsShape() {
  // A limit of 0 would let one tick play on for ever.
  const seconds = v.pipe(v.number(), v.finite(), v.minValue(0.001));
  return v.strictObject({
    moveSeconds: v.nullable(seconds),
    absentSeconds: seconds,
    hostSeconds: v.nullable(seconds),
    phaseSeconds: v.optional(v.record(v.string(), seconds)),
    botSeconds: seconds,
    spectators: v.boolean(),
    logLength: wholeNumber(1, MAX_LOG_LENGTH),
  });
}

export function withDefaults(given: Partial<RoomSettings>, hasHost: boolean): RoomSettings {
  const {
    moveSeconds = null,
    absentSeconds = Math.min(5, moveSeconds ?? 5),
    // The host's default move voids a pupil's answer, so a teacher who marks slowly is not timed out.
    hostSeconds = hasHost ? null : moveSeconds,
    botSeconds = 1,
    spectators = false,
    logLength = 200,
    phaseSeconds,
  } = given;
  const settings = { moveSeconds, absentSeconds, hostSeconds, botSeconds, spectators, logLength };
  return phaseSeconds ? { ...settings, phaseSeconds } : settings;
}

/** `NaN` or a `Date` would stop every clock in silence. */
export function assertTime(now: unknown): void {
  unwrap(parseShape(timeShape(), now, 'invalid-options', 'now'));
}
