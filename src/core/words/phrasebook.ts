import { memoize } from '../engine/lookup.js';
import { isRecord } from '../model/json.js';
import type { GameView } from '../model/state.js';
import { BANK } from '../model/state.js';
import type { Language, Terms } from './terms.js';

/** One game's words in one language, or an extension's. */
export interface Phrasebook {
  readonly events?: object;
  readonly reasons?: object;
  readonly endings?: object;
  readonly cards?: object;
  readonly awaited?: object;
  readonly phases?: object;
  readonly moves?: object;
  readonly errors?: object;
  square?(square: number, t: Terms): string | undefined;
  money?(amount: number, t: Terms): string;
}

type Chapter = Exclude<keyof Phrasebook, 'square' | 'money'>;

/** A game's terms, and a way to find its words. The first phrasebook that has any wins. */
export interface Speaker extends Terms {
  say(chapter: Chapter, key: string, value?: unknown): string | undefined;
}

const formatsOf = /* @__PURE__ */ memoize(({ tag }: Language) => {
  const digits = { useGrouping: true, minimumFractionDigits: 0, maximumFractionDigits: 10 };
  return {
    number: new Intl.NumberFormat(tag, digits),
    // Any currency shows where the language puts the symbol.
    money: new Intl.NumberFormat(tag, { ...digits, style: 'currency', currency: 'EUR' }),
    plural: new Intl.PluralRules(tag),
    list: new Intl.ListFormat(tag),
    either: new Intl.ListFormat(tag, { type: 'disjunction' }),
  };
});

/** Any game that lists named squares in `rules.board` has those names. */
export function siteName({ rules }: GameView, square: number): string | undefined {
  const site: unknown = 'board' in rules && Array.isArray(rules.board) && rules.board[square];
  return isRecord(site) && typeof site.name === 'string' ? site.name : undefined;
}

/** Another game may give a known type to a value with other fields, which its words then do not fit. */
export function fitting(word: () => string, ...sources: unknown[]): string | undefined {
  try {
    const text = word();
    const lacking = text.match(/undefined|NaN|\[object Object\]/)?.[0];
    return !lacking || JSON.stringify(sources).includes(lacking) ? text : undefined;
  } catch {
    return undefined;
  }
}

export function speakerFor(
  view: GameView,
  language: Language,
  books: readonly Phrasebook[],
): Speaker {
  const formats = formatsOf(language);
  const own = books.find(({ square, money }) => square ?? money);
  const words = (items: readonly (string | number)[]) => items.map(String);
  const t: Speaker = {
    view,
    say(chapter, key, value) {
      for (const { [chapter]: entries = {} } of books) {
        const wording: unknown = Object.hasOwn(entries, key) && Reflect.get(entries, key);
        if (typeof wording === 'string') return wording;
        if (typeof wording === 'function') return fitting(() => wording(value, t), value, view);
      }
      return undefined;
    },
    name: (id) =>
      id === BANK ? language.bank : (view.players[id - 1]?.name ?? language.player(id)),
    square: (square) =>
      own?.square?.(square, t) ?? siteName(view, square) ?? language.square(square),
    money: (amount) => own?.money?.(amount, t) ?? t.number(amount),
    currency(amount, symbol) {
      const parts = formats.money.formatToParts(amount);
      return parts
        .map(({ type, value }) => (type === 'currency' ? symbol : value))
        .join('')
        .trim();
    },
    number: (value) => formats.number.format(value),
    count: (value, nouns) =>
      `${t.number(value)} ${nouns[formats.plural.select(value)] ?? nouns.other}`,
    list: (items) => formats.list.format(words(items)),
    either: (items) => formats.either.format(words(items)),
    payment: ({ amount, reason, square }) =>
      `${t.money(amount)} ${t.say('reasons', reason, t.square(square ?? 0)) ?? `(${reason})`}`,
    card: (card) => card.text ?? t.say('cards', card.type, card) ?? `${card.type}.`,
    ending: (reason) => t.say('endings', reason) ?? language.gameOver,
    awaited: (phase) => t.say('awaited', phase) ?? language.decision(phase),
  };
  return t;
}
