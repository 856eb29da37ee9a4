import { familyOf } from '../core/model/family.js';
import { isRecord, layOver } from '../core/model/json.js';
import { brief } from '../core/model/shape.js';
import type { GameView, Tagged } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';
import type { Phrasebook, Speaker } from '../core/words/phrasebook.js';
import { speakerFor } from '../core/words/phrasebook.js';
import type { Terms } from '../core/words/terms.js';
import type { Locale } from './locale.js';

/** An extension's words, with the data that they may tell of. */
export interface ExtensionWords extends Phrasebook {
  readonly name: string;
  data?(data: unknown, t: Terms): string;
}

/** For each extension: the locale's words for it, over its own in that language, over its first. */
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

/** Whatever has no words is told by its type and its fields. */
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
    return brief(typeof value === 'string' ? value : JSON.stringify(value));
  };
  return Object.entries(fields)
    .filter(([key, value]) => value !== undefined && !leftOut.includes(key))
    .map(([key, value]) => `${key}: ${word(key, value)}`);
}
