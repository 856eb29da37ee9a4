import { type Box, centreOf } from '../svg/box.js';
import { type Attributes, element, type Paint, placed } from '../svg/element.js';
import type { Palette } from './palette.js';

interface Icon {
  readonly path: string;
  readonly tint: Parameters<Palette>[0];
}

/** Every path is drawn about the origin, in a square with this side. */
const SIZE = 24;

const RING = 'M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0';
const FLAG = 'M-7 11V-10H9L5-5 9 0H-7';

export const HOUSE = 'M-10 9V-1L0-10 10-1V9Z';
export const HOTEL = 'M-11 9V-3H-6V-9H6V-3H11V9H2.5V3H-2.5V9Z';
export const TOWER = 'M-9 11V0H-5V-7H-1V-12H1V-7H5V0H9V11Z';
export const SHED = 'M-12 9V-2L0-9 12-2V9H5V1H-5V9Z';
export const STAR = 'M0-10 3-3.5 10-2.5 5 2.5 6.2 9.5 0 6-6.2 9.5-5 2.5-10-2.5-3-3.5Z';
export const POINTER = 'M-6-9 8 0-6 9Z';
const NO_ENTRY = `${RING}M-7-7 7 7`;

/** By the kind of square. */
const ICONS: Readonly<Record<string, Icon>> = {
  go: { path: FLAG, tint: 'warm' },
  chance: { path: 'M-6-5a6 6 0 1 1 9 5C1 1 0 2 0 5M0 10v.1', tint: 'warm' },
  communityChest: { path: 'M-10 8V-3q0-5 5-5H5q5 0 5 5V8ZM-10-1H10M0-3V3', tint: 'cool' },
  tax: {
    path: 'M-7 8 7-8M-8-5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2 5a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
    tint: 'muted',
  },
  freeParking: { path: 'M-10-10H10V10H-10ZM-3 6V-6H1a3.5 3.5 0 0 1 0 7H-3', tint: 'cool' },
  goToJail: { path: 'M-8-2H8V10H-8ZM-5-2V-5a5 5 0 0 1 10 0V-2M0 2V6', tint: 'cool' },
  station: { path: 'M-8 6V-6q0-4 4-4H4q4 0 4 4V6ZM-8-1H8M-4 6-7 11M4 6 7 11', tint: 'muted' },
  utility: { path: 'M-8 8A11 11 0 1 1 8 8ZM0 3 4-4', tint: 'muted' },
  start: { path: FLAG, tint: 'warm' },
  extraTry: { path: 'M9 3A9.5 9.5 0 1 1 8-5M9-11V-4H2', tint: 'cool' },
  skipLevel: { path: 'M-8 0 0-8 8 0M-8 9 0 1 8 9', tint: 'cool' },
  block: { path: NO_ENTRY, tint: 'warm' },
};

export function iconFor(kind = ''): Icon | undefined {
  return Object.hasOwn(ICONS, kind) ? ICONS[kind] : undefined;
}

/** Draws a path in the middle of a box, as large as fits. */
export function drawShape(path: string, box: Box, paint: Attributes): string {
  const scale = Math.min(box.width, box.height) / SIZE;
  return placed(...centreOf(box), scale, element('path', { d: path, ...paint }));
}

export function drawOutline(path: string, box: Box, stroke: Paint): string {
  return drawShape(path, box, { fill: 'none', stroke, 'stroke-width': 2 });
}
