import type { Tables } from './game.js';
import type { ClassicErrorCode, ClassicErrorParams } from './errors.js';
import type { ClassicMove } from './moves.js';
import type { ClassicRulesInput } from './rules.js';
import type { ClassicPosition, ClassicState, ClassicView } from './state.js';

/** The classic game's types, for `Variant` and `Engine`. */
export interface ClassicTypes {
  /** The whole state. */
  state: ClassicState;
  /** What anyone may see. */
  view: ClassicView;
  /** Its moves. */
  move: ClassicMove;
  /** What `createGame` takes as `rules`. */
  rules: ClassicRulesInput;
  /** A game mid-way. */
  position: ClassicPosition;
  /** Its own error codes. */
  code: ClassicErrorCode;
  /** Their `params`. */
  params?: ClassicErrorParams;
  /** @internal */
  tables: Tables;
}
