import { seedRandom } from '../../core/kit/random.js';
import { isRecord } from '../../core/model/json.js';

/** JSON that does not depend on the order in which keys were written. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isRecord(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** 128 bits that tell values apart. They guard against mistakes, not against forgery. */
export function fingerprint(value: unknown): string {
  return seedRandom(canonical(value))
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}
