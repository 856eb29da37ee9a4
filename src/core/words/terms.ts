import type { Paid } from '../model/events.js';
import type { GameView, PlayerId, Tagged } from '../model/state.js';

/** What a kind of building is called: `{ one: 'a depot', other: 'depots' }`. */
export interface BuildingName extends Partial<Record<Intl.LDMLPluralRule, string>> {
  /** A single building, with its article if the language has one. */
  readonly one: string;
  /** The noun after a number. A language with several plural forms can add `few` and `many`. */
  readonly other: string;
}

/** The names of buildings, under `house`, `hotel` or the `name` of a level in `rules.buildings`. */
export type BuildingNames = Readonly<Record<string, BuildingName>>;

/** What a sentence is built from: the game's names and amounts, in the sentence's own language. */
export interface Terms<View = GameView> {
  /** The game. */
  readonly view: View;
  /** A player's name, or the bank's for 0. */
  name(player: PlayerId): string;
  /** A square's name. */
  square(square: number): string;
  /** One building or several: `building('hotel')` is `a hotel`, and `building('hotel', 3)` is `3 hotels`. */
  building(name: string, count?: number): string;
  /** An amount of what the game counts: money, or points. */
  money(amount: number): string;
  /** An amount with a currency's symbol, where the language puts it. */
  currency(amount: number, symbol: string): string;
  /** A number. */
  number(value: number): string;
  /** A number and its noun, by the language's plural rules: `count(2, { one: 'house', other: 'houses' })`. */
  count(
    value: number,
    nouns: Partial<Record<Intl.LDMLPluralRule, string>> & Record<'other', string>,
  ): string;
  /** Joins as `Ada, Bo and Cy`. */
  list(items: readonly (string | number)[]): string;
  /** Joins as `3, 4 or 7`. */
  either(items: readonly (string | number)[]): string;
  /** An amount and what it is for: `£200 in salary`. */
  payment(payment: Pick<Paid, 'amount' | 'reason' | 'square'>): string;
  /** A card's own `text`, or else its wording. */
  card(card: Tagged & Partial<Record<'text', string>>): string;
  /** A number of an extension's items: `2 Bus Tickets`. */
  items(name: string, count: number): string;
  /** The sentence for why a game ended. */
  ending(reason: string): string;
  /** What a phase waits for: `a roll`. */
  awaited(phase: string): string;
}

/** Fixed words, or a function that words a value. */
export type Wording<Value, View = GameView> =
  | string
  // This is a method, so that TypeScript accepts a function with narrower parameters.
  | {
      /** Words the value. */
      word(value: Value, t: Terms<View>): string;
    }['word'];

/** A wording for each member of a union, under its `type`. */
export type Wordings<Union extends Tagged, View = GameView> = {
  readonly [Type in Union['type']]: Wording<Union & Tagged<Type>, View>;
};

/** What a language says the same way in every game. */
export interface Language {
  /** Its BCP 47 tag, which decides how `Intl` writes numbers, money, plurals and lists. */
  readonly tag: string;
  /** The bank, in the middle of a sentence. */
  readonly bank: string;
  /** The name of a player whom the game does not have. */
  player(player: PlayerId): string;
  /** The name of a square that has none. */
  square(square: number): string;
  /** What to call a building that has no words, given its `name` in the rules. */
  building(name: string): BuildingName;
  /** The sentence for an ending that has no words. */
  readonly gameOver: string;
  /** What a phase that has no words waits for. */
  decision(phase: string): string;
}
