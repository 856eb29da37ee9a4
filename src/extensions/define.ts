import type { Extension } from './model/extension.js';
import type { ExtensionTypes } from './model/types.js';

/**
 * Describes an extension of classic, for {@link extendClassic}.
 *
 * @example
 * ```ts
 * import { defineExtension } from 'board-rules/extensions';
 *
 * const doubleRent = defineExtension({ name: 'doubleRent', version: 1, rent: (amount) => 2 * amount });
 * ```
 */
export function defineExtension<Types extends ExtensionTypes = Record<'name', string>>(
  extension: Extension<Types>,
): Extension<Types> {
  return extension;
}
