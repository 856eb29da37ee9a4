import type { PlayerId } from '../../../core/model/state.js';
import { type Colour, playerColour } from '../colours.js';
import type { SceneSquare } from '../scene/scene.js';
import { type Box, cut, inset, pack } from '../svg/box.js';
import { element } from '../svg/element.js';
import { label } from '../svg/label.js';
import { drawOutline, drawShape, HOTEL, HOUSE, iconFor, SHED, STAR, TOWER } from './icons.js';

const TAG_LENGTH = 20;

function drawBuildings({ houses = 0, hotel, building, kind }: SceneSquare, box: Box): string[] {
  // The white edge keeps a green house in sight on a green band.
  const edge = { stroke: '#ffffff', 'stroke-width': 2 };
  if (building) {
    return [
      drawShape(kind === 'street' ? TOWER : SHED, inset(box, 1), { fill: '#1c2420', ...edge }),
    ];
  }
  if (hotel) return [drawShape(HOTEL, inset(box, 1), { fill: '#b3121b', ...edge })];
  return pack(box, houses, 16).map((cell) => drawShape(HOUSE, cell, { fill: '#0b6b34', ...edge }));
}

function drawLevels(solved: readonly boolean[], box: Box, colour: string): string[] {
  return pack(box, solved.length, 19).map((cell, step) =>
    drawShape(STAR, cell, {
      fill: solved[step] ? colour : 'none',
      stroke: colour,
      'stroke-width': 1.5,
    }),
  );
}

/** A cross and the blocker's number, on their colour. */
function drawBlock(player: PlayerId, box: Box): string {
  const { background, text } = playerColour(player);
  const tag = label(`×${player}`, box, { size: 12, fill: text, bold: true });
  return element('rect', { ...box, fill: background }) + tag;
}

/** The coloured strip of a lot or a question square, with what stands on it. */
export function drawBand(square: SceneSquare, { background, text }: Colour, box: Box): string {
  const { groupLetter = '', blockedBy, solved = [], kind } = square;
  const start = box.width > box.height ? 'left' : 'top';
  const [tag, rest] = cut(box, start, blockedBy ? TAG_LENGTH + 8 : TAG_LENGTH);
  const icon = iconFor(kind);
  return [
    element('rect', { ...box, fill: background }),
    blockedBy
      ? drawBlock(blockedBy, tag)
      : label(groupLetter, tag, { size: 11, fill: text, bold: true }),
    // A building takes the place of the icon.
    icon && !square.building ? drawOutline(icon.path, inset(box, 3), text) : '',
    ...drawBuildings(square, square.hotel || square.building ? box : rest),
    ...drawLevels(solved, blockedBy ? rest : box, text),
  ].join('');
}
