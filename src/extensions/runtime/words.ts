import { refuseWith } from '../../core/model/errors.js';
import type { Tagged } from '../../core/model/state.js';
import { coreEvents, english } from '../../core/words/english.js';
import { speakerFor } from '../../core/words/phrasebook.js';
import type { Wordings } from '../../core/words/terms.js';
import type { Refusal } from '../../games/classic/model/game.js';
import type { ClassicErrorCode } from '../../games/classic/model/errors.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { classicPhrases } from '../../games/classic/words/phrases.js';
import type { ActionEvent } from '../../games/classic/extending/extended.js';
import type { Loaded } from './loaded.js';

/** What actions tell, beside classic's own events. */
export type ActionOnlyEvent = Extract<
  ActionEvent,
  Tagged<'turnMissed' | 'startsFirst' | 'renamed'>
>;

export const actionEvents: Wordings<ActionOnlyEvent> = {
  turnMissed: ({ player }, t) => `${t.name(player)} misses a turn.`,
  startsFirst: ({ player }, t) => `${t.name(player)} starts.`,
  renamed: ({ from, to }) => `${from} is now called ${to}.`,
};

export const libraryEvents = () =>
  Object.keys({ ...coreEvents, ...classicPhrases.events, ...actionEvents });

/** The error for a code that an extension's `check` gave. */
export function errorFor(
  { words = {} }: Loaded,
  code: ClassicErrorCode,
  view: ClassicView,
): Refusal {
  const message = speakerFor(view, english, [words, classicPhrases]).say('errors', code, {});
  return refuseWith(code, {}, message ?? `That is not allowed (${code}).`);
}
