import { starterPhrases } from './starter/phrases.js';
import type { StarterTypes } from './starter/types.js';
import { starter } from './starter/variant.js';

/** The types of the three built-in games. */
export type BuiltInTypes = StarterTypes;

export const builtInVariants = [starter];

export const builtInPhrases: Readonly<Record<string, object>> = {
  starter: starterPhrases,
};
