import type { Place } from '../item.js';
import type { Markup } from '../text/markup.js';
import type { DecimalMark } from '../text/numbers.js';
import type { ColumnRole, TableLayout } from '../types.js';

/** The cells that hold something, by column from 0. A sheet may be far wider than its content. */
export type Cells = ReadonlyMap<number, string>;

export interface RowPicture {
  readonly column: number;
  readonly mark: string;
}

/** A row with something in it. */
export interface Row extends Place {
  readonly cells: Cells;
  /** The cells that are JSON lists, item by item. */
  readonly lists?: ReadonlyMap<number, readonly string[]>;
  /** Why the row cannot be trusted, whatever its cells hold. */
  readonly fault?: string;
  /** What its author should check, whatever its cells hold. */
  readonly doubt?: string;
  /** The columns in which a formula failed. */
  readonly failed?: readonly number[];
  /** The pictures that start in this row of a workbook. */
  readonly pictures?: readonly RowPicture[];
  /** How many fields the row has, in delimited text. */
  readonly width?: number;
}

/** Cells of one column that are joined, from the line `top` to the line `bottom`. */
export interface Merge {
  readonly column: number;
  readonly top: number;
  readonly bottom: number;
}

/** What delimited text, a sheet and a list of records all become. */
export interface Grid {
  /** Each call starts again from the top, so that no pass keeps the rows in memory. */
  readonly rows: () => Iterable<Row>;
  readonly decimal: DecimalMark;
  readonly separator?: string;
  readonly merges?: () => Iterable<Merge>;
  /** The format of every cell, if the file states it. */
  readonly markup?: Markup;
  /** The topic and the tags of every row, if the file states them. */
  readonly labels?: { readonly topic?: string; readonly tags: readonly string[] };
  /** The first row is known to be a header. */
  readonly headed?: boolean;
  /** Flash cards are exported in this form, with no header. */
  readonly cards?: boolean;
}

export type Roles = ReadonlyMap<number, ColumnRole>;

export interface OptionColumn {
  readonly column: number;
  /** From 1, as the header numbers or letters it, wherever it stands. */
  readonly position: number;
  /** Its heading, by which a key may name it. */
  readonly name?: string;
}

/** What each column of a table is. */
export interface Plan {
  readonly layout: TableLayout;
  readonly header?: Row;
  /** A column with no role is one that nothing explains. */
  readonly roles: Roles;
  readonly columnsOf: (role: ColumnRole) => readonly number[];
  readonly options: readonly OptionColumn[];
  /** The items of a cell in a column of options or of wrong answers. */
  readonly listIn: (row: Row, column: number) => readonly string[];
  readonly hasOptions: boolean;
  /** The keys point at options that could not be found, or could point two ways. */
  readonly unsure?: boolean;
  /** The answer column has no heading, and holds nothing but true and false. */
  readonly trueOrFalse?: boolean;
  /** What had to be assumed, if it bears on the keys. */
  readonly doubt?: string;
}

export interface Table {
  readonly grid: Grid;
  readonly plan: Plan;
  /** How many rows of the grid are titles or the header. */
  readonly above: number;
  /** The first rows below those. */
  readonly sample: readonly Row[];
  /** What was assumed about the first row. */
  readonly doubt?: string;
}
