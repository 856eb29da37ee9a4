import type { ColumnRole } from '../../types.js';
import type { Column } from './column.js';

/** A table's columns, with the roles that they have been given so far. */
export class Assignment {
  readonly roles = new Map<number, ColumnRole>();

  constructor(readonly columns: readonly Column[]) {}

  of(...roles: ColumnRole[]): Column[] {
    return this.columns.filter(({ index }) => roles.some((role) => this.roles.get(index) === role));
  }

  has(...roles: ColumnRole[]): boolean {
    return this.of(...roles).length > 0;
  }

  unassigned(): Column[] {
    return this.columns.filter(({ index }) => !this.roles.has(index));
  }

  /** The columns with content and no role. */
  free(): Column[] {
    return this.unassigned().filter(({ texts }) => texts.length > 0);
  }

  give(role: ColumnRole, ...columns: (Column | undefined)[]): void {
    for (const column of columns) if (column) this.roles.set(column.index, role);
  }
}
