import { isRecord } from '../../core/model/json.js';
import { EXACT_INTEGER } from '../protocol.js';

/** The integer that a part of a result stands for, if it is one that a number cannot hold. */
export function exactIntegerIn(value: unknown): bigint | undefined {
  const digits = isRecord(value) && value[EXACT_INTEGER];
  return typeof digits === 'string' && /^-?\d+$/.test(digits) ? BigInt(digits) : undefined;
}

/** A value split into its numbers and a text that describes all the rest. */
export interface Outline {
  /** Values that are equal but for their numbers have the same form, in any order of keys. */
  readonly form: string;
  readonly numbers: readonly number[];
}

export function outlineOf(whole: unknown): Outline {
  const numbers: number[] = [];
  function formOf(value: unknown): string {
    const number = typeof value === 'number' ? value : exactIntegerIn(value);
    if (number !== undefined) {
      numbers.push(Number(number));
      return '#';
    }
    if (Array.isArray(value)) return `[${value.map(formOf)}]`;
    if (!isRecord(value)) return JSON.stringify(value);
    const keys = Object.keys(value).sort();
    return `{${keys.map((key) => JSON.stringify(key) + formOf(value[key]))}}`;
  }
  return { form: formOf(whole), numbers };
}

/** Every number in a value, at any depth. */
export function numbersIn(value: unknown, found: number[] = []): number[] {
  if (typeof value === 'number') found.push(value);
  if (typeof value === 'object' && value !== null) {
    for (const item of Object.values(value)) numbersIn(item, found);
  }
  return found;
}
