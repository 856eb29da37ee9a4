import * as v from 'valibot';
import { unwrap } from '../../core/model/errors.js';
import { parseShape } from '../../core/model/shape.js';
import type { GameView } from '../../core/model/state.js';
import type { AnyVariant } from '../../core/model/variant.js';
import type { Locale } from '../locale.js';
import { localeShape } from '../locale-shape.js';

/** What `boardSvg` takes. */
export interface BoardSvgOptions {
  /** The default is `light`. `auto` follows the reader's preference. */
  readonly theme?: 'light' | 'dark' | 'auto';
  /** The language of its words and amounts. The default is `en`. */
  readonly locale?: Locale;
  /** The extended game that the view belongs to. The picture takes its prices and its words from it. */
  readonly variant?: AnyVariant;
}

export function checkOptions(view: GameView, options: BoardSvgOptions): void {
  const shape = v.strictObject({
    theme: v.optional(v.picklist(['light', 'dark', 'auto'])),
    locale: v.optional(localeShape()),
    variant: v.optional(v.object({ name: v.literal(view.variant), moves: v.object({}) })),
  });
  unwrap(parseShape(shape, options, 'invalid-options', 'options'));
}
