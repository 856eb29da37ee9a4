import type { Scene } from '../scene/scene.js';
import { type Box, centreOf, inset } from '../svg/box.js';
import { element, placed } from '../svg/element.js';
import { type Layout, layoutOf } from './layout.js';
import type { Palette } from './palette.js';
import { drawPlayers, type Panel } from './players.js';
import { drawSquare } from './square.js';

const MARGIN = 12;

/** Below this scale, the players' panel is too small to read beside the squares. */
const MIN_SCALE = 0.6;

/** How much of a large board's middle the panel takes. */
const SHARE = 0.72;

/** The panel stands in the middle, or below a board that has too little room there. */
function placePanel(panel: Panel, board: Layout): { area: Box; scale: number; height: number } {
  const middle = inset(board.middle, MARGIN);
  const largest = Math.min(middle.width / panel.width, middle.height / panel.height);
  if (largest >= MIN_SCALE) {
    const scale = Math.max(largest * SHARE, Math.min(largest, 1));
    return { area: middle, scale, height: board.height };
  }
  const scale = Math.min(1, (board.width - 2 * MARGIN) / panel.width);
  const height = panel.height * scale + 2 * MARGIN;
  const area = { x: 0, y: board.height, width: board.width, height };
  return { area, scale, height: Math.ceil(board.height + height) };
}

export function drawBoard(scene: Scene, palette: Palette): { bounds: Box; parts: string[] } {
  const layout = layoutOf(scene.squares.length);
  const panel = drawPlayers(scene, palette);
  const { area, scale, height } = placePanel(panel, layout);
  const [x, y] = centreOf(area);
  const bounds = inset({ x: 0, y: 0, width: layout.width, height }, -1);
  const parts = [
    element('rect', { ...bounds, fill: palette('felt') }),
    ...layout.places.map((place, at) => drawSquare(scene, at, place, palette)),
    placed(x - (panel.width * scale) / 2, y - (panel.height * scale) / 2, scale, panel.markup),
  ];
  return { bounds, parts };
}
