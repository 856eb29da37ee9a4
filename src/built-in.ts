import { classicPhrases } from './classic/phrases.js';
import type { ClassicTypes } from './classic/types.js';
import { classic } from './classic/variant.js';
import { quizPhrases } from './quiz/phrases.js';
import type { QuizTypes } from './quiz/types.js';
import { quiz } from './quiz/variant.js';
import { starterPhrases } from './starter/phrases.js';
import type { StarterTypes } from './starter/types.js';
import { starter } from './starter/variant.js';

/** The types of the three built-in games. */
export type BuiltInTypes = StarterTypes | QuizTypes | ClassicTypes;

export const builtInVariants = [starter, quiz, classic];

export const builtInPhrases: Readonly<Record<string, object>> = {
  starter: starterPhrases,
  quiz: quizPhrases,
  classic: classicPhrases,
};
