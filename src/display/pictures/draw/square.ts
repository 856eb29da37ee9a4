import type { PlayerId } from '../../../core/model/state.js';
import { playerColour } from '../colours.js';
import { describeSquare } from '../scene/description.js';
import type { Scene, ScenePlayer, SceneSquare } from '../scene/scene.js';
import { type Box, centreOf, cut, inset } from '../svg/box.js';
import { element } from '../svg/element.js';
import { label } from '../svg/label.js';
import { escapeText } from '../svg/text.js';
import { drawBand } from './band.js';
import { drawOutline, iconFor } from './icons.js';
import type { Place } from './layout.js';
import type { Palette } from './palette.js';
import { drawTokens } from './tokens.js';

const BAND_DEPTH = 24;
const OWNER_DEPTH = 18;
const OWNER_LENGTH = 36;
const CAPTION_HEIGHT = 15;
const TOKENS_HEIGHT = 27;
const MARKS_HEIGHT = 14;
const BARS = 7;

/** More tokens than fit in one row take room from the name, and all of the icon's. */
const isCrowd = (players: readonly ScenePlayer[]) => players.length > 5;

/** A tab with the owner's number. It is short, so as not to be taken for a group's band. */
function drawOwner(owner: PlayerId, rim: Box): string {
  const { background, text } = playerColour(owner);
  const [x, y] = centreOf(rim);
  const width = Math.min(rim.width - 2, OWNER_LENGTH);
  const height = Math.min(rim.height - 2, OWNER_LENGTH);
  const tab = { x: x - width / 2, y: y - height / 2, width, height };
  const number = label(`${owner}`, tab, { size: 11.5, fill: text, bold: true });
  return element('rect', { ...tab, rx: 3, fill: background }) + number;
}

/** Prisoners stand in a barred cell, and visitors below it. */
function drawJail(
  name: string,
  players: readonly ScenePlayer[],
  box: Box,
  palette: Palette,
): string {
  const [title, yard] = cut(box, 'top', box.height * 0.28);
  const [outside, cell] = cut(yard, 'bottom', TOKENS_HEIGHT + 3);
  const walls = inset(cell, 3);
  const stroke = palette('muted');
  const bars = Array.from({ length: BARS }, (_, at) => {
    const x = walls.x + ((at + 1) * walls.width) / (BARS + 1);
    return element('line', { x1: x, x2: x, y1: walls.y, y2: walls.y + walls.height, stroke });
  });
  return [
    label(name, title, { size: 13, fill: palette('text'), bold: true }),
    element('rect', { ...walls, rx: 3, fill: palette('shaded'), stroke, 'stroke-width': 2 }),
    ...bars,
    drawTokens(
      players.filter(({ inJail }) => inJail),
      inset(walls, 2),
    ),
    drawTokens(
      players.filter(({ inJail }) => !inJail),
      outside,
    ),
  ].join('');
}

/** The name, the caption and the tokens, from the top down. */
function drawBody(
  { name, caption = '', mortgaged }: SceneSquare,
  players: readonly ScenePlayer[],
  { box, corner }: Pick<Place, 'box' | 'corner'>,
  palette: Palette,
): string {
  const [floor, text] = cut(box, 'bottom', isCrowd(players) ? box.height * 0.45 : TOKENS_HEIGHT);
  const [below, title] = cut(text, 'bottom', caption ? CAPTION_HEIGHT : 0);
  return [
    label(name, title, { size: corner ? 17 : 12.5, fill: palette('text'), bold: corner }),
    label(caption, below, {
      size: corner ? 13 : 11.5,
      fill: palette(mortgaged ? 'warm' : 'muted'),
      bold: mortgaged,
    }),
    drawTokens(players, floor),
  ].join('');
}

/** What extensions have put on the square, in one strip. The square's title has the whole text. */
function drawMarks(marks: readonly string[], strip: Box, palette: Palette): string {
  if (marks.length === 0) return '';
  const text = label(marks.join(' · '), strip, { size: 11, fill: palette('square'), bold: true });
  return element('rect', { ...strip, fill: palette('text') }) + text;
}

function drawFace(
  square: SceneSquare,
  players: readonly ScenePlayer[],
  place: Place,
  palette: Palette,
): string {
  const { box, inner, outer, corner } = place;
  const { name, kind, colour, owner } = square;
  if (kind === 'jail') return drawJail(name, players, inset(box, 4), palette);

  const [rim, inside] = cut(box, outer, colour || owner ? OWNER_DEPTH : 0);
  const deed = owner ? drawOwner(owner, rim) : '';
  const body = (rest: Box) => drawBody(square, players, { box: inset(rest, 3), corner }, palette);
  if (colour) {
    const [band, rest] = cut(inside, inner, BAND_DEPTH);
    return drawBand(square, colour, band) + deed + body(rest);
  }
  const icon = iconFor(kind);
  if (!icon || isCrowd(players)) return deed + body(inside);
  const sideways = inner === 'left' || inner === 'right';
  const [space, rest] = cut(inside, sideways ? inner : 'top', corner ? 64 : 46);
  return drawOutline(icon.path, inset(space, 8), palette(icon.tint)) + deed + body(rest);
}

export function drawSquare(scene: Scene, at: number, place: Place, palette: Palette): string {
  const square = scene.squares[at];
  const { marks = [] } = square;
  const [strip, face] = cut(place.box, 'bottom', marks.length > 0 ? MARKS_HEIGHT : 0);
  const players = scene.players.filter((player) => player.square === at && !player.out);
  return element(
    'g',
    { 'data-square': at },
    element('title', {}, escapeText(describeSquare(square, scene))),
    element('rect', { ...place.box, fill: palette(square.mortgaged ? 'shaded' : 'square') }),
    drawFace(square, players, { ...place, box: face }, palette),
    drawMarks(marks, strip, palette),
    element('rect', { ...place.box, fill: 'none', stroke: palette('line') }),
  );
}
