import type { GameView } from '../../core/model/state.js';
import { en } from '../locales/en/index.js';
import { speakerIn } from '../speaker.js';
import { drawBoard } from './draw/board.js';
import { PALETTES } from './draw/palette.js';
import { type BoardSvgOptions, checkOptions } from './options.js';
import { describeScene } from './scene/description.js';
import { sceneOf } from './scene/scene-of.js';
import { element } from './svg/element.js';
import { escapeText } from './svg/text.js';

/**
 * Draws any game's board as an SVG document, with a text alternative. It needs no DOM, and has no
 * ids, style sheets or scripts, so several boards can share a page. Names are escaped.
 *
 * @param view - A view, or a whole state, whose secrets are never read.
 * @throws `invalid-options`, which names the field.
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
  checkOptions(options);
  const { theme = 'light', locale = en } = options;
  const words = locale.board;
  const scene = sceneOf(view, words, speakerIn(locale, view));
  const { bounds, parts } = drawBoard(scene, PALETTES[theme]);
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`,
    role: 'img',
    // A right-to-left page would otherwise turn the anchors of the text round.
    direction: 'ltr',
    'font-family': 'system-ui, sans-serif',
    'text-anchor': 'middle',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    ...(theme === 'auto' && { style: 'color-scheme:light dark' }),
  };
  const lines = [
    element('title', {}, escapeText(words.title)),
    element('desc', {}, escapeText(describeScene(scene))),
    ...parts,
  ];
  return `${element('svg', attributes, `\n${lines.join('\n')}\n`)}\n`;
}
