import type { AnyExtension, ExtensionTypes } from '../core/extending/declared.js';
import type { Extension } from '../games/classic/extending/extension.js';
import type { QuizExtension } from '../games/quiz/extending/extension.js';

/**
 * Describes an extension of classic that has only hooks, for {@link extendClassic}.
 *
 * @example
 * ```ts
 * import { defineExtension } from 'board-rules/extensions';
 *
 * const doubleRent = defineExtension({ name: 'doubleRent', version: 1, rent: (amount) => 2 * amount });
 * ```
 */
export function defineExtension<const Name extends string>(
  extension: Record<'name', Name> & Extension<Record<'name', NoInfer<Name>>>,
): Extension<Record<'name', Name>>;
/** Describes an extension that has settings, data, cards, squares, phases or moves, by their types. */
export function defineExtension<Types extends ExtensionTypes>(
  extension: Extension<Types>,
): Extension<Types>;
/** Describes an extension of the quiz that has only hooks. */
export function defineExtension<const Name extends string>(
  extension: { name: Name } & QuizExtension<{ name: NoInfer<Name> }>,
): QuizExtension<{ name: Name }>;
/** Describes an extension of the quiz by its types. */
export function defineExtension<Types extends ExtensionTypes>(
  extension: QuizExtension<Types>,
): QuizExtension<Types>;
export function defineExtension(extension: AnyExtension): AnyExtension {
  return extension;
}
