export { boardSvg } from './board-svg.js';
export { type Colour, groupColour, playerColour } from './colours.js';
export type { BoardSvgOptions } from './options.js';
export { type BoardWords, englishBoardWords } from './words.js';
