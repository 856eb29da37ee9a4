import * as v from 'valibot';
import { unwrap } from '../../core/model/errors.js';
import { parseShape } from '../../core/model/shape.js';
import { type BoardWords, englishBoardWords } from './words.js';

/** What `boardSvg` takes. */
export interface BoardSvgOptions {
  /** The default is `light`. `auto` follows the reader's preference. */
  readonly theme?: 'light' | 'dark' | 'auto';
  /** The picture's own words. The default is `englishBoardWords`. */
  readonly words?: BoardWords;
  /** Writes a price, cash or a score. The default is the game's own English way. */
  readonly formatAmount?: (amount: number) => string;
}

/** The shape of anything that has the fields of `model`, with the same types. */
function shapeLike(model: unknown): v.GenericSchema {
  if (typeof model === 'function') return v.function();
  if (typeof model !== 'object' || model === null) return v.string();
  const fields = Object.entries(model).map(([key, value]) => [key, shapeLike(value)]);
  return v.object(Object.fromEntries(fields));
}

export function checkOptions(options: BoardSvgOptions): void {
  const shape = v.strictObject({
    theme: v.optional(v.picklist(['light', 'dark', 'auto'])),
    words: v.optional(shapeLike(englishBoardWords)),
    formatAmount: v.optional(v.function()),
  });
  unwrap(parseShape(shape, options, 'invalid-options', 'options'));
}
