import * as v from 'valibot';
import type { AnyExtension, CarriedBy } from '../../../core/extending/declared.js';
import type { Vocabulary } from '../../../core/extending/definition.js';
import { extendedRecipe } from '../../../core/extending/extend.js';
import { extensionWords } from '../../../core/extending/words.js';
import { text } from '../../../core/model/shape.js';
import type { Variant } from '../../../core/model/variant.js';
import { CLASSIC_RULES, OPTIONAL_RULES } from '../rules/index.js';
import { classicVariant } from '../variant.js';
import { classicPhrases } from '../words/phrases.js';
import type { ExtendedRulesInput, ExtendedTypes } from './extended.js';

type AnyClassicExtension = AnyExtension & { readonly extends?: 'classic' };

/** What {@link extendClassic} takes. */
export interface ExtendOptions<Name extends string, List extends readonly AnyClassicExtension[]> {
  /** The new game's name, for `createGame` and in its saves. No built-in game may have it. */
  readonly name: Name;
  /** Their hooks run in this order, after those of the built-in rules. */
  readonly extensions?: List;
  /** The built-in rules to leave out. Their moves are refused, and never listed. */
  readonly without?: readonly (
    | 'auctions'
    | 'building'
    | 'mortgages'
    | 'trading'
    | 'speedDie'
    | 'freeParking'
    | 'doubleSalaryOnGo'
    | 'noRentInJail'
    | 'lapBeforeBuying'
  )[];
  /** The new game's defaults, such as its board. The rules of each game go over them. */
  readonly rules?: NoInfer<ExtendedRulesInput<CarriedBy<List[number]>>>;
}

const vocabulary: Vocabulary = {
  family: 'classic',
  words: /* @__PURE__ */ extensionWords(classicPhrases),
  // biome-ignore format: a name on each line would hide the rest
  hooks: [
    'startingCash', 'salary', 'rent', 'price', 'mayBuild', 'sideOf', 'rollsAgain', 'assets',
    'collectsRent', 'mayBuy', 'interceptCharge', 'interceptMove', 'onBankrupt',
    'seats', 'items', 'transferItems',
  ],
  tables() {
    const optional = v.optional(v.function());
    return {
      cards: { validate: optional, odds: optional, play: v.function() },
      dice: { title: text(), faces: v.function() },
    };
  },
};

/**
 * Makes a game from classic and some extensions, for `createEngine`, the simulator, the test kit and
 * the servers.
 *
 * @throws `invalid-extension`, naming the field at fault. It throws `clashing-extensions` if two
 * rules have the same name for a card, a square, a phase, a move or an event, and the later one does
 * not list that name in `replaces`.
 * @example
 * ```ts
 * import { createEngine } from 'board-rules';
 * import { extendClassic, hostControls, incomeTaxChoice } from 'board-rules/extensions';
 *
 * const club = extendClassic({ name: 'club', extensions: [incomeTaxChoice, hostControls] });
 * const game = createEngine([club]).createGame({ variant: 'club', players: 3 });
 * ```
 */
export function extendClassic<
  const Name extends string,
  const List extends readonly AnyClassicExtension[] = [],
>(options: ExtendOptions<Name, List>): Variant<ExtendedTypes<Name, CarriedBy<List[number]>>>;
export function extendClassic(options: unknown): object {
  const optional = OPTIONAL_RULES.map(({ name }) => name);
  return classicVariant(extendedRecipe(vocabulary, CLASSIC_RULES, optional, options));
}
