import type { Place } from '../item.js';
import type { Cells } from './headings.js';

/** A row with something in it. */
export interface Row extends Place {
  readonly cells: Cells;
  /** Why the row cannot be trusted, whatever its cells hold. */
  readonly fault?: string;
  /** The columns in which a formula failed. */
  readonly failed?: readonly number[];
  /** A picture starts in this row of a workbook. */
  readonly pictured?: boolean;
  /** How many fields the row has, in delimited text. */
  readonly width?: number;
}
