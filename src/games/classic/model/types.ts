import type { ClassicErrorCode, ClassicErrorParams } from './errors.js';
import type { Lookup } from './game.js';
import type { ClassicMove } from './moves.js';
import type { ClassicQueries } from './queries.js';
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
  /** The queries that its engine offers. */
  queries?: ClassicQueries;
  /** @internal */
  tables: Lookup['tables'];
}
