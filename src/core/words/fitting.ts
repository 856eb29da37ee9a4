// An app may give one of the library's event types or error codes to a value with other fields.
// The library's sentence does not fit such a value, and the caller then shows it in another way.

/** Gives a field that a sentence needs. If the field is missing, the sentence does not fit. */
export function required<Value>(field: Value | null | undefined): Value {
  if (field === undefined || field === null) throw new TypeError('A sentence lacks a field.');
  return field;
}

export function requiredNumber(field: number): number {
  if (typeof field !== 'number') throw new TypeError('A sentence lacks a number.');
  return field;
}

/** Gives a sentence, or `undefined` if it does not fit its value. Any other failure is thrown. */
export function ifFitting(sentence: () => string | undefined): string | undefined {
  try {
    return sentence();
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}
