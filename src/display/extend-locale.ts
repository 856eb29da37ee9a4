import { layOver } from '../core/model/json.js';
import type { Locale } from './locale.js';

/** Any part of a locale, down to a single sentence. */
export type PartialLocale<Part = Locale> = {
  readonly [Key in keyof Part]?: Part[Key] extends infer Value
    ? [Extract<Value, string | CallableFunction>] extends [never]
      ? PartialLocale<Value>
      : Value
    : never;
};

/**
 * Lays some words over a whole locale.
 *
 * @example
 * ```ts
 * import { createGame } from 'board-rules';
 * import { createNarrator, en, extendLocale } from 'board-rules/display';
 *
 * const ours = extendLocale(en, { classic: { cards: { goToJail: 'Detention!' } } });
 * createNarrator(ours).describeCard(createGame({ variant: 'classic' }), { type: 'goToJail' }); // 'Detention!'
 * ```
 */
export function extendLocale(locale: Locale, words: PartialLocale): Locale;
export function extendLocale(locale: object, words: object): object {
  return layOver(locale, words);
}
