/**
 * Words and pictures for any game, in any language: locales, a narrator, and the board as SVG.
 *
 * @module board-rules/display
 */

export type { BuildingName, Language, Terms, Wording, Wordings } from '../core/words/terms.js';
export type { ClassicPhrases } from '../games/classic/words/phrases.js';
export type { MoveFacts } from '../games/classic/words/types.js';
export type { QuizPhrases } from '../games/quiz/words/phrases.js';
export type { StarterPhrases } from '../games/starter/words/phrases.js';
export { extendLocale, type PartialLocale } from './extend-locale.js';
export type * from './locale.js';
export { en } from './locales/en/index.js';
export { es } from './locales/es/index.js';
export { createNarrator, type Narrator } from './narrator.js';
export { boardSvg } from './pictures/board-svg.js';
export { type Colour, groupColour, playerColour } from './pictures/colours.js';
export type { BoardSvgOptions } from './pictures/options.js';
export type { BoardWords } from './pictures/words.js';
