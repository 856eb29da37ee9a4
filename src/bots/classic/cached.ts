import type { ClassicPlayer, ClassicView } from '../../games/classic/model/state.js';

/**
 * Keeps what was worked out from one player's lots until they change. The count of changes
 * is believed only of the very array that it was last seen with.
 */
export class Cached<Value> {
  private squares: ClassicView['squares'] = [];
  private changes = 0;

  constructor(public value: Value) {}

  isStale({ squares }: ClassicView, owner: ClassicPlayer): boolean {
    return owner.estateChanges !== this.changes || squares !== this.squares;
  }

  keep({ squares }: ClassicView, owner: ClassicPlayer, value: Value): void {
    this.squares = squares;
    this.changes = owner.estateChanges;
    this.value = value;
  }
}
