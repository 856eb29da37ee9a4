import type { GameView } from '../../core/model/state.js';
import { en } from '../locales/en/index.js';
import { drawBoard } from './draw/board.js';
import { PALETTES } from './draw/palette.js';
import { type BoardSvgOptions, checkOptions } from './options.js';
import { describeScene } from './scene/description.js';
import { sceneOf } from './scene/scene-of.js';
import { svgDocument } from './svg/document.js';
import { element } from './svg/element.js';
import { escapeText } from './svg/text.js';

/**
 * Draws any game's board as an SVG document, with a text alternative. It needs no DOM, and has no
 * ids, style sheets or scripts, so several boards can share a page. Names are escaped.
 *
 * @param view - A view, or a whole state, whose secrets are never read.
 * @throws `invalid-options`, which names the field. It throws `extended-game` if the game changes
 * prices and `options.variant` is missing.
 * @example
 * ```ts
 * import { createGame } from 'board-rules';
 * import { boardSvg } from 'board-rules/display';
 *
 * const game = createGame({ variant: 'classic', players: ['Ada', 'Bo'] });
 * const svg = boardSvg(game, { theme: 'dark' });
 * ```
 */
export function boardSvg(view: GameView, options: BoardSvgOptions = {}): string {
  checkOptions(view, options);
  const { theme = 'light', locale = en, variant } = options;
  const scene = sceneOf(view, locale, variant);
  const { bounds, parts } = drawBoard(scene, PALETTES[theme]);
  const attributes = {
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    ...(theme === 'auto' && { style: 'color-scheme:light dark' }),
  };
  const description = element('desc', {}, escapeText(describeScene(scene)));
  return svgDocument(bounds, locale.board.title, [description, ...parts], attributes);
}
