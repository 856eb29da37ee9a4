import { assertVariant } from './core/engine/definition.js';
import { variantOf } from './core/engine/roster.js';
import { familyOf } from './core/model/family.js';
import { isRecord } from './core/model/json.js';
import type { GameView } from './core/model/state.js';
import type { AnyVariant } from './core/model/variant.js';
import type { Phrasebook } from './core/words/phrasebook.js';
import type { ClassicTypes } from './games/classic/model/types.js';
import { classic } from './games/classic/variant.js';
import { classicPhrases } from './games/classic/words/phrases.js';
import type { QuizTypes } from './games/quiz/model/types.js';
import { quiz } from './games/quiz/variant.js';
import { quizPhrases } from './games/quiz/words/phrases.js';
import type { StarterTypes } from './games/starter/types.js';
import { starter } from './games/starter/variant.js';
import { starterPhrases } from './games/starter/words/phrases.js';

/** The types of the three built-in games. */
export type BuiltInTypes = StarterTypes | QuizTypes | ClassicTypes;

export const builtInVariants = [starter, quiz, classic];

/** The game that a caller chose, by a built-in name or by its variant. `path` names the argument. */
export function resolveVariant(choice: unknown, path: string): AnyVariant {
  if (!isRecord(choice)) return variantOf(builtInVariants, { variant: choice });
  assertVariant(choice, path);
  return choice;
}

/** A game that extends a built-in one is told in that game's words, whatever it is called. */
export function phrasebookFor(view: GameView): Phrasebook | undefined {
  const family = familyOf(view);
  return family && { starter: starterPhrases, quiz: quizPhrases, classic: classicPhrases }[family];
}

export function isBuiltIn(variant: AnyVariant): boolean {
  return builtInVariants.some((game) => game === variant);
}
