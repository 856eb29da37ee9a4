import type { ExtensionWords } from '../rules/game.js';
import { coreEvents, english } from '../words/english.js';
import { type Phrasebook, speakerFor } from '../words/phrasebook.js';

/** Gives extensions what they need of a built-in game's English. */
export function extensionWords(phrases: Phrasebook): ExtensionWords {
  return {
    libraryEvents: Object.keys({ ...coreEvents, ...phrases.events }),
    messageFor: (code, { view, rule }) =>
      speakerFor(view, english, [rule.words ?? {}, phrases]).say('errors', code, {}),
  };
}
