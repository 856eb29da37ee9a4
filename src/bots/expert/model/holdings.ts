import type { PlayerId } from '../../../core/model/state.js';
import type { Position } from './position.js';

/** How many lots of each group every player, and the bank, owns. */
export class Holdings {
  private readonly counts: number[];
  private readonly width: number;

  constructor({ board, owners, cash }: Position) {
    this.width = cash.length + 1;
    this.counts = new Array<number>(board.groups.length * this.width).fill(0);
    for (const { index, group } of board.lots) this.counts[group * this.width + owners[index]]++;
  }

  count(group: number, owner: PlayerId): number {
    return this.counts[group * this.width + owner];
  }
}
