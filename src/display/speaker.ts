import { cleanName } from '../core/kit/players.js';
import { familyOf } from '../core/model/family.js';
import { isRecord, layOver } from '../core/model/json.js';
import { brief } from '../core/model/shape.js';
import type { GameView, Tagged } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';
import type { Phrasebook, Speaker } from '../core/words/phrasebook.js';
import { speakerFor } from '../core/words/phrasebook.js';
import type { Terms } from '../core/words/terms.js';
import { isClassic } from '../games/classic/model/family.js';
import { isQuiz } from '../games/quiz/model/family.js';
import type { Locale } from './locale.js';

/** An extension's words, which may also describe its data. */
export interface ExtensionWords extends Phrasebook {
  readonly name: string;
  data?(data: unknown, t: Terms): string;
}

/** Each extension's words. The locale's words for it win, then its translation, then its own `words`. */
export function extensionWords(
  view: GameView,
  locale: Locale,
  variant?: AnyVariant,
): ExtensionWords[] {
  const { rules } = view;
  const names =
    'extensions' in rules && isRecord(rules.extensions) ? Object.keys(rules.extensions) : [];
  const [language] = locale.tag.split('-');
  return names.map((name) => {
    const { words = {}, translations = {} } =
      variant?.extensions?.find((it) => it.name === name) ?? {};
    const layers = [translations[language], translations[locale.tag], locale.extensions[name]];
    return { ...layers.reduce<object>((under, over = {}) => layOver(under, over), words), name };
  });
}

export function speakerIn(locale: Locale, view: GameView, variant?: AnyVariant): Speaker {
  const family = familyOf(view);
  const game = family ? [locale[family]] : [];
  const shared = [locale.common, { errors: locale.errors }];
  return speakerFor(view, locale, [...extensionWords(view, locale, variant), ...game, ...shared]);
}

/** The labels that extensions have put on each square, by square number and in the locale's language. */
export function markLabels(view: GameView, locale: Locale, variant?: AnyVariant): string[][] {
  const labels = view.squares.map((): string[] => []);
  const books = extensionWords(view, locale, variant);
  const marks = isClassic(view) || isQuiz(view) ? view.marks : undefined;
  for (const { square, by, label } of marks ?? []) {
    const t = speakerFor(
      view,
      locale,
      books.filter(({ name }) => name === by),
    );
    labels[square].push(cleanName(t.say('marks', label) ?? label));
  }
  return labels;
}

/** Shows a value that has no words by its type and its fields. */
export function plainly(
  { type, ...fields }: Tagged,
  t: Terms,
  leftOut: readonly string[] = [],
): string {
  const facts = factsOf(fields, t, leftOut);
  return facts.length > 0 ? `${type} (${facts.join(', ')})` : type;
}

export function factsOf(fields: object, t: Terms, leftOut: readonly string[]): string[] {
  const word = (key: string, value: unknown) => {
    if (key === 'player' && typeof value === 'number') return t.name(value);
    return brief(cleanName(typeof value === 'string' ? value : JSON.stringify(value)));
  };
  return Object.entries(fields)
    .filter(([key, value]) => value !== undefined && !leftOut.includes(key))
    .map(([key, value]) => `${key}: ${word(key, value)}`);
}
