import type { ClassicView } from '../../classic/model/state.js';
import { memoize } from '../../core/engine/lookup.js';
import { playerOf } from '../../core/kit/players.js';
import type { Layout } from './layout.js';
import { OwnershipIndex } from './ownership.js';

/** A register that keeps up with whichever game it is shown. */
export class Survey extends OwnershipIndex {
  private squares: ClassicView['squares'] = [];
  private deedChanges = 0;

  /**
   * Brings itself up to date. The count of changes cannot tell two games apart, or two lines of
   * play after an undo, so it is believed only of the very array that was last surveyed.
   */
  follow(view: ClassicView): void {
    if (view.deedChanges !== this.deedChanges || view.squares !== this.squares) this.update(view);
  }

  private update(view: ClassicView): void {
    const { squares, deedChanges } = view;
    const { owners } = this;
    const size = owners.length;
    // A lower count most likely means a new game.
    if (deedChanges < this.deedChanges) this.clear();
    let unseen = squares === this.squares ? deedChanges - this.deedChanges : size;
    // Most deeds move where the current player stands, or has just been.
    let square = playerOf(view, view.current).square;
    for (let left = size; left > 0 && unseen !== 0; left--) {
      const { owner } = squares[square];
      if (owner !== owners[square]) {
        this.transfer(square, owner);
        unseen--;
      }
      square = square === 0 ? size - 1 : square - 1;
    }
    this.squares = squares;
    this.deedChanges = deedChanges;
  }
}

/** One serves every bot on a board, so that a deed that moves is looked at once. */
export const surveyOf = /* @__PURE__ */ memoize((layout: Layout) => new Survey(layout));
