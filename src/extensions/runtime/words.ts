import { assertClassic } from '../../classic/model/family.js';
import { describeCard } from '../../classic/words/card-text.js';
import { classicPhrases, classicPhrasesWith } from '../../classic/words/phrases.js';
import type { Phrases } from '../../core/kit/narration.js';
import { nameOf } from '../../core/kit/narration.js';
import type { GameView, Tagged } from '../../core/model/state.js';
import type { ActionEvent } from '../model/extended.js';
import type { Words } from '../model/parts.js';
import type { Loaded, Opaque } from './loaded.js';
import { extended } from './loaded.js';

type Own = Extract<ActionEvent, Tagged<'turnMissed' | 'startsFirst' | 'renamed'>>;

export const actionPhrases: Phrases<GameView, Own> = {
  turnMissed: ({ player }, view) => `${nameOf(view, player)} misses a turn.`,
  startsFirst: ({ player }, view) => `${nameOf(view, player)} starts.`,
  renamed: ({ from, to }) => `${from} is now called ${to}.`,
};

export function isLibraryEvent(type: string): boolean {
  return Object.hasOwn(classicPhrases, type) || Object.hasOwn(actionPhrases, type);
}

/** Classic's words, with those of some extensions. */
export function wordsOf(extensions: readonly Loaded[]) {
  const all = (part: keyof Words<Opaque>) =>
    extensions.flatMap(({ words }) => Object.entries(words?.[part] ?? {}));
  const cards = new Map(extensions.flatMap(({ cards = {} }) => Object.entries(cards)));

  const describe: typeof describeCard = (view, card) => {
    assertClassic(view);
    return (
      card.text ??
      cards.get(card.type)?.describe?.(card, extended(view)) ??
      describeCard(view, card)
    );
  };
  const reasons = Object.fromEntries(all('reasons'));
  const endings = Object.fromEntries(all('endings'));
  return {
    describeCard: describe,
    phrases: {
      ...classicPhrasesWith({ reasons, endings, describeCard: describe }),
      ...actionPhrases,
      ...Object.fromEntries(all('events')),
    },
  };
}
