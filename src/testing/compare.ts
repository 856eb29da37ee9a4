import { stringify } from 'fast-check';
import type { Complaint } from './trial.js';

/** An array or an object, to be read by key. */
export function isBranch(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

/**
 * The keys that lead to the first place where two values differ. Parts that they share are not
 * walked, nor are those that `other` shares with `known`.
 */
export function difference(one: unknown, other: unknown, known?: unknown): string[] | undefined {
  if (one === other) return undefined;
  if (!isBranch(one) || !isBranch(other) || Array.isArray(one) !== Array.isArray(other)) return [];
  if (other === known) return undefined;
  if (Array.isArray(one) && Array.isArray(other)) {
    return listDifference(one, other, Array.isArray(known) ? known : []);
  }
  let unmatched = 0;
  for (const key in one) {
    const path = difference(one[key], other[key], isBranch(known) ? known[key] : undefined);
    if (path) return [key, ...path];
    unmatched++;
  }
  for (const _ in other) unmatched--;
  return unmatched === 0 ? undefined : [];
}

function listDifference(one: unknown[], other: unknown[], known: unknown[]): string[] | undefined {
  if (one.length !== other.length) return ['length'];
  for (let at = 0; at < one.length; at++) {
    const path = difference(one[at], other[at], known[at]);
    if (path) return [String(at), ...path];
  }
  return undefined;
}

/** Any value at all, at a length that a message can carry. */
export function shown(value: unknown): string {
  const text = stringify(value);
  return text.length > 300 ? `${text.slice(0, 300)}…` : text;
}

/** Complains that `what` is not as expected, saying where and how. */
export function unlike(
  what: string,
  actual: unknown,
  expected: unknown,
  known?: unknown,
): Complaint {
  const path = difference(actual, expected, known);
  if (!path) return undefined;
  const at = (root: unknown) =>
    shown(path.reduce((value, key) => (isBranch(value) ? value[key] : undefined), root));
  const place = path.length > 0 ? ` at ${path.join('.')}` : '';
  return `${what} differs${place}: ${at(actual)}, not ${at(expected)}.`;
}
