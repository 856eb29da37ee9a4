import * as v from 'valibot';
import { wholeNumber } from '../../../core/model/shape.js';
import type { Stored } from './game.js';
import type { PaymentReason } from './payments.js';

/** The most squares on a board, or cards in a deck. */
export const MAX_LIST = 500;

/** Small enough that no product of rules leaves the whole numbers that a double holds exactly. */
export const money = (min = 0) => wholeNumber(min, 1e9);

/** No rule caps what a game may pile up, and whatever can be saved must load. */
export const fortune = () => wholeNumber(0, Number.MAX_VALUE);

export const squareShape = () => v.strictObject({ square: wholeNumber() });

export const debtFields = () => ({
  debtor: wholeNumber(),
  creditor: wholeNumber(),
  amount: wholeNumber(),
  // Any word, as extensions have reasons of their own.
  reason: v.custom<PaymentReason>((reason) => typeof reason === 'string', 'must be text'),
  square: v.nullable(wholeNumber()),
});

export const goodsShape = () =>
  v.strictObject({
    cash: wholeNumber(),
    squares: v.array(wholeNumber()),
    jailCards: wholeNumber(),
  });

/** Whatever a table has a rule for, told apart by `tag`. Each rule's `fields` vouch for its type. */
export function oneIn<Output>(
  table: Readonly<Record<string, Stored>>,
  tag: string,
  first?: v.ObjectEntries,
  last?: v.ObjectEntries,
): v.GenericSchema<unknown, Output>;
export function oneIn(
  table: Readonly<Record<string, Stored>>,
  tag: string,
  first?: v.ObjectEntries,
  last?: v.ObjectEntries,
): v.GenericSchema {
  const options = Object.entries(table).map(([name, { fields, objectOf }]) => {
    const entries = { [tag]: v.picklist([name]), ...first, ...fields?.(), ...last };
    return objectOf ? objectOf(entries) : v.strictObject(entries);
  });
  return v.variant(tag, options);
}
