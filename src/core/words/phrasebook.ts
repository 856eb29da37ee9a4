import { memoize } from '../engine/lookup.js';
import { cleanName } from '../kit/players.js';
import { isRecord } from '../model/json.js';
import type { GameView } from '../model/state.js';
import { BANK } from '../model/state.js';
import { ifFitting, required, requiredNumber } from './fitting.js';
import type { BuildingNames, Language, Terms } from './terms.js';

/** One game's words in one language, or an extension's. */
export interface Phrasebook {
  readonly events?: object;
  readonly reasons?: object;
  readonly endings?: object;
  readonly marks?: object;
  readonly buildings?: BuildingNames;
  readonly cards?: object;
  readonly awaited?: object;
  readonly phases?: object;
  readonly moves?: object;
  readonly errors?: object;
  readonly items?: object;
  square?(square: number, t: Terms): string | undefined;
  money?(amount: number, t: Terms): string;
}

type Chapter = Exclude<keyof Phrasebook, 'buildings' | 'square' | 'money'>;

/** A game's terms, and a way to find its sentences. The first phrasebook that has one is used. */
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

export function speakerFor(
  view: GameView,
  language: Language,
  books: readonly Phrasebook[],
): Speaker {
  const formats = formatsOf(language);
  const own = books.find(({ square, money }) => square ?? money);
  const words = (items: readonly (string | number)[]) =>
    items.map((item) => String(required(item)));
  const t: Speaker = {
    view,
    say(chapter, key, value) {
      for (const { [chapter]: entries = {} } of books) {
        const wording: unknown = Object.hasOwn(entries, key) && Reflect.get(entries, key);
        if (typeof wording === 'string') return wording;
        if (typeof wording === 'function') return ifFitting(() => wording(value, t));
      }
      return undefined;
    },
    // A name in an old save or in the rules may hold a line break, which would forge a line.
    name: (id) =>
      requiredNumber(id) === BANK
        ? language.bank
        : cleanName(view.players[id - 1]?.name ?? language.player(id)),
    square: (square) =>
      cleanName(
        own?.square?.(square, t) ??
          siteName(view, square) ??
          language.square(requiredNumber(square)),
      ),
    building(name, count = 1) {
      const book = books.find(({ buildings = {} }) => Object.hasOwn(buildings, name));
      const nouns = book?.buildings?.[name] ?? language.building(cleanName(name));
      return count === 1 ? nouns.one : t.count(count, nouns);
    },
    money: (amount) => own?.money?.(requiredNumber(amount), t) ?? t.number(amount),
    currency(amount, symbol) {
      const parts = formats.money.formatToParts(amount);
      return parts
        .map(({ type, value }) => (type === 'currency' ? symbol : value))
        .join('')
        .trim();
    },
    number: (value) => formats.number.format(requiredNumber(value)),
    count: (value, nouns) =>
      `${t.number(value)} ${nouns[formats.plural.select(value)] ?? nouns.other}`,
    list: (items) => formats.list.format(words(items)),
    either: (items) => formats.either.format(words(items)),
    payment: ({ amount, reason, square }) =>
      `${t.money(amount)} ${t.say('reasons', reason, t.square(square ?? 0)) ?? `(${required(reason)})`}`,
    card: (card) => card.text ?? t.say('cards', card.type, card) ?? `${card.type}.`,
    items: (name, count) => t.say('items', name, count) ?? `${t.number(count)} × ${name}`,
    ending: (reason) => t.say('endings', reason) ?? language.gameOver,
    awaited: (phase) => t.say('awaited', phase) ?? language.decision(phase),
  };
  return t;
}
