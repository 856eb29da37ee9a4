import { statusOf } from '../scene/description.js';
import type { Scene, ScenePlayer } from '../scene/scene.js';
import { type Box, cut, inset } from '../svg/box.js';
import { element } from '../svg/element.js';
import { label } from '../svg/label.js';
import { drawShape, POINTER, STAR } from './icons.js';
import type { Palette } from './palette.js';
import { drawToken } from './tokens.js';

/** A drawing from the origin, with its size. */
export interface Panel {
  readonly width: number;
  readonly height: number;
  readonly markup: string;
}

const ROW = { width: 340, height: 46 };
const HEADING_HEIGHT = 46;
const PADDING = 10;

function drawRow(player: ScenePlayer, scene: Scene, row: Box, palette: Palette): string {
  const { id, name, amount = '', out } = player;
  const [margin, entry] = cut(inset(row, 4), 'left', 16);
  const [token, text] = cut(entry, 'left', 42);
  const [figure, words] = cut(text, 'right', amount ? 100 : 0);
  const [above, below] = cut(words, 'top', 21);
  const fill = palette(out ? 'muted' : 'text');
  const mark = (path: string) => drawShape(path, margin, { fill: palette('warm') });
  return [
    id === scene.current ? mark(POINTER) : '',
    scene.winners.includes(id) ? mark(STAR) : '',
    element('g', out ? { opacity: 0.4 } : {}, drawToken(id, inset(token, 4))),
    label(name, above, { size: 16, fill, bold: !out, anchor: 'start' }),
    label(statusOf(player, scene).join(' · '), below, {
      size: 11.5,
      fill: palette('muted'),
      anchor: 'start',
    }),
    label(amount, inset(figure, 4), { size: 16, fill, anchor: 'end' }),
  ].join('');
}

/** The heading and the players, in as many columns as keep the panel near to a square. */
export function drawPlayers(scene: Scene, palette: Palette): Panel {
  const { players, heading } = scene;
  const columns = Math.max(1, Math.round(Math.sqrt((players.length * ROW.height) / ROW.width)));
  const rows = Math.ceil(players.length / columns);
  const width = columns * ROW.width + 2 * PADDING;
  const height = HEADING_HEIGHT + rows * ROW.height + 2 * PADDING;
  const [title, list] = cut(inset({ x: 0, y: 0, width, height }, PADDING), 'top', HEADING_HEIGHT);
  const markup = [
    element('rect', { width, height, rx: 12, fill: palette('square') }),
    label(heading, title, { size: 22, fill: palette('text'), bold: true }),
    ...players.map((player, at) => {
      const x = list.x + Math.floor(at / rows) * ROW.width;
      const y = list.y + (at % rows) * ROW.height;
      return drawRow(player, scene, { x, y, ...ROW }, palette);
    }),
  ].join('\n');
  return { width, height, markup };
}
