import * as v from 'valibot';
import { unwrap } from '../../core/model/errors.js';
import { parseShape } from '../../core/model/shape.js';

/** One of the tables of a report. */
export type ReportPart = 'summary' | 'bots' | 'seats' | 'squares';

/** The part that was asked for, or else all of them. */
export function partsOf<Part>(parts: Record<ReportPart, Part>, asked?: ReportPart): Part[] {
  if (asked === undefined) return Object.values(parts);
  unwrap(parseShape(v.picklist(Object.keys(parts)), asked, 'invalid-options', 'part'));
  return [parts[asked]];
}
