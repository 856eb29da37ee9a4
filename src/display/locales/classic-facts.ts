// What classic's sentences need in any language.

import type { Terms } from '../../core/words/terms.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { deedOf } from '../../games/classic/queries.js';

/** A lot's name, with its number and its list price. */
export function lotOnSale(square: number, t: Terms<ClassicView>): string {
  return `${t.square(square)} (#${square}, ${t.money(deedOf(t.view, square)?.price ?? 0)})`;
}
