import * as v from 'valibot';
import { asMessage, text, wholeNumber } from '../../../core/model/shape.js';
import { problem } from '../../../core/words/problems.js';
import type { PaymentReason } from './payments.js';

/** The most squares on a board, or cards in a deck. */
export const MAX_LIST = 500;

/** Small enough that no product of rules leaves the whole numbers that a double holds exactly. */
export const money = (min = 0) => wholeNumber(min, 1e9);

/** No rule caps what a game may pile up, and whatever can be saved must load. */
export const fortune = () => wholeNumber(0, Number.MAX_VALUE);

export const squareShape = () => v.strictObject({ square: wholeNumber() });

export const playerShape = () => v.strictObject({ player: wholeNumber() });

/** A phase names its player only when that is not the current player. */
export const visitorField = () => ({ player: v.optional(wholeNumber(1)) });

export const debtFields = () => ({
  debtor: wholeNumber(),
  creditor: wholeNumber(),
  amount: wholeNumber(),
  // Any word, as extensions have reasons of their own.
  reason: v.custom<PaymentReason>(
    (reason) => typeof reason === 'string',
    asMessage(problem('not-text')),
  ),
  square: v.nullable(wholeNumber()),
});

export const goodsShape = () =>
  v.strictObject({
    cash: wholeNumber(),
    squares: v.array(wholeNumber()),
    jailCards: wholeNumber(),
    items: v.optional(v.record(text(), wholeNumber())),
  });
