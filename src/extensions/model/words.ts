import type { ErrorParams } from '../../core/model/errors.js';
import type { Tagged } from '../../core/model/state.js';
import type { Terms, Wording, Wordings } from '../../core/words/terms.js';
import type { ExtendedView } from '../../games/classic/extending/extended.js';
import type { CardOf, ExtensionTypes, MoveOf, Part } from './types.js';

/** An extension's words in one language. Whatever lacks any is told by its name. */
export interface Words<Types extends ExtensionTypes, View = ExtendedView<string, Types>> {
  /** A sentence for each of its events. */
  readonly events?: Partial<Wordings<Part<Types, 'event'> & Tagged, View>>;
  /** The wording of each of its cards that has no `text`. */
  readonly cards?: Partial<Wordings<CardOf<Types>, View>>;
  /** A button's label for each of its moves. */
  readonly moves?: Partial<Wordings<MoveOf<Types>, View>>;
  /** A sentence for each of its phases, which says who must decide what. */
  readonly phases?: Partial<Wordings<Part<Types, 'phase'> & Tagged, View>>;
  /** What each payment is for, as `for the fare`. A function is given the name of its square. */
  readonly reasons?: Partial<Record<Part<Types, 'reason'> & string, Wording<string, View>>>;
  /** The message for each of its error codes. A function is given the error's `params`. */
  readonly errors?: Partial<Record<Part<Types, 'code'> & string, Wording<ErrorParams, View>>>;
  /** A sentence for each reason that it gives `endGame`. */
  readonly endings?: Readonly<Record<string, string>>;
  /** What `describeState` says of its data. An empty text is left out. */
  data?(data: Part<Types, 'data'>, t: Terms<View>): string;
}
