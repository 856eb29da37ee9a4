import type { AnyExtension, CarriedBy } from '../../../core/extending/declared.js';
import { extendedRecipe } from '../../../core/extending/extend.js';
import { extensionWords } from '../../../core/extending/words.js';
import type { Variant } from '../../../core/model/variant.js';
import { OPTIONAL_RULES, QUIZ_RULES } from '../rules/index.js';
import { quizVariant } from '../variant.js';
import { quizPhrases } from '../words/phrases.js';
import type { ExtendedQuizRulesInput, ExtendedQuizTypes } from './extended.js';

type AnyQuizExtension = AnyExtension & { readonly extends: 'quiz' };

/** What {@link extendQuiz} takes. */
export interface ExtendQuizOptions<Name extends string, List extends readonly AnyQuizExtension[]> {
  /** The new game's name, for `createGame` and in its saves. No built-in game may have it. */
  readonly name: Name;
  /** Each must have `extends: 'quiz'`. Their hooks run in this order, after those of the built-in rules. */
  readonly extensions?: List;
  /** The built-in rules to leave out. Their moves are refused, and never listed. */
  readonly without?: readonly ('blocks' | 'votes')[];
  /** The new game's defaults, such as its questions. The rules of each game go over them. */
  readonly rules?: NoInfer<ExtendedQuizRulesInput<CarriedBy<List[number]>>>;
}

/**
 * Makes a game from the quiz and some extensions, for `createEngine`, the simulator, the test kit and
 * the servers.
 *
 * @throws `invalid-extension` or `clashing-extensions`, as `extendClassic` does.
 * @example
 * ```ts
 * import { createEngine } from 'board-rules';
 * import { defineExtension, extendQuiz } from 'board-rules/extensions';
 *
 * const double = defineExtension({ name: 'double', version: 1, extends: 'quiz', worth: (amount) => 2 * amount });
 * const show = extendQuiz({ name: 'show', extensions: [double] });
 * const game = createEngine([show]).createGame({ variant: 'show' });
 * ```
 */
export function extendQuiz<
  const Name extends string,
  const List extends readonly AnyQuizExtension[] = [],
>(
  options: ExtendQuizOptions<Name, List>,
): Variant<ExtendedQuizTypes<Name, CarriedBy<List[number]>>>;
export function extendQuiz(options: unknown): object {
  const vocabulary = {
    family: 'quiz',
    words: extensionWords(quizPhrases),
    hooks: ['worth', 'rent', 'onMarked'],
    tables: () => ({}),
  };
  const optional = OPTIONAL_RULES.map(({ name }) => name);
  return quizVariant(extendedRecipe(vocabulary, QUIZ_RULES, optional, options));
}
