import type { AnyExtension, Extension } from '../games/classic/extending/extension.js';
import type { ExtensionTypes } from './model/types.js';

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
export function defineExtension(extension: AnyExtension): AnyExtension {
  return extension;
}
