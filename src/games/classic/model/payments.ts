/**
 * What money can be paid for.
 *
 * @useDeclaredType
 */
export type PaymentReason = (typeof PAYMENT_REASONS)[number];

export const PAYMENT_REASONS = [
  'salary',
  'purchase',
  'auction',
  'rent',
  'tax',
  'card',
  'repairs',
  'fine',
  'freeParking',
  'building',
  'sale',
  'mortgage',
  'unmortgage',
  'interest',
  'trade',
  'bankruptcy',
] as const;
