import { isLeft } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import { parseShape } from '../../core/model/shape.js';
import { refuseFile } from '../item.js';
import { COLUMN_ROLES } from '../tables/columns/roles.js';
import type { TableOptions } from '../types.js';

/** The options that a teacher's choices fill in, so that a mistake in them is an error to show. */
export function checkOptions({
  columns,
  header,
  firstOption,
  textKeys,
}: TableOptions): TableOptions {
  const shape = v.object({
    columns: v.optional(v.record(v.string(), v.picklist(COLUMN_ROLES))),
    header: v.optional(v.boolean()),
    firstOption: v.optional(v.picklist([0, 1])),
    textKeys: v.optional(v.boolean()),
  });
  const options = { columns, header, firstOption, textKeys };
  const checked = parseShape(shape, options, 'invalid-options', 'options');
  return isLeft(checked)
    ? refuseFile('invalid-options', `cannot be read: ${checked.left.message}`)
    : options;
}
