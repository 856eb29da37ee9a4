import { viewFor } from '../../core/engine/queries.js';
import type { GameState, GameView, PlayerId } from '../../core/model/state.js';
import type { AnyVariant } from '../../core/model/variant.js';
import { isClassic } from '../../games/classic/model/family.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { classic } from '../../games/classic/variant.js';
import { snapshot } from './snapshot.js';

/** Frozen views of one game, such as a live game would give: nothing done to one reaches the state. */
export class ProtectedViews {
  /** The last view. At first it has only the rules, which are frozen already. */
  private shown: Partial<GameView>;
  private estateChanges = -1;

  constructor(
    private readonly variant: AnyVariant,
    private readonly state: GameState,
  ) {
    this.shown = { rules: state.rules };
  }

  viewFor(viewer: PlayerId): GameView {
    const { variant, state, shown } = this;
    const squares = (this.isBoardUnchanged() && shown.squares) || state.squares;
    const view = snapshot(viewFor(variant, { ...state, squares }, viewer), shown);
    this.shown = view;
    return view;
  }

  /** The squares are most of a view, and classic counts every change to them. */
  private isBoardUnchanged(): boolean {
    const { variant, state, estateChanges: before } = this;
    if (variant !== classic || !isClassic(state)) return false;
    const { players }: ClassicView = state;
    this.estateChanges = players.reduce((sum, player) => sum + player.estateChanges, 0);
    return this.estateChanges === before;
  }
}
