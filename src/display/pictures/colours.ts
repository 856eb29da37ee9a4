import type { PlayerId } from '../../core/model/state.js';

/** A colour, with a colour for text that can be read on it. */
export interface Colour {
  /** As `#rrggbb`. */
  readonly background: string;
  /** White or near black, as `#rrggbb`. */
  readonly text: string;
}

const deep = (background: string): Colour => ({ background, text: '#ffffff' });
const pale = (background: string): Colour => ({ background, text: '#10201a' });

const DEEP_GROUPS: Readonly<Record<string, string>> = {
  brown: '#8a5433',
  pink: '#cf3589',
  red: '#d92d2d',
  green: '#16864a',
  darkBlue: '#2455b8',
  station: '#59635d',
};

const PALE_GROUPS: Readonly<Record<string, string>> = {
  lightBlue: '#9fd8f2',
  orange: '#f5962a',
  yellow: '#f7dc3b',
  utility: '#c5ccc7',
};

// biome-ignore format: a table
const PLAYERS = [
  '#d1342c', '#1f68d6', '#8a44c8', '#b85c00', '#087f80', '#c42d82',
  '#557a14', '#667085', '#7a4a2b', '#3b3fa0', '#8a6d00', '#8c1d40',
];

/** In degrees. Its multiples spread evenly round the colour wheel, however many there are. */
const GOLDEN_ANGLE = 137.508;

/** HSL as hex, which every renderer reads. The formula is that of CSS Color 4. */
function fromHsl(hue: number, saturation: number, lightness: number): string {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const channels = [0, 8, 4].map((offset) => {
    const sector = (offset + hue / 30) % 12;
    const value = lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
    return Math.round(value * 255)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

/**
 * The colour of a group of lots. The ten groups of the standard boards have their usual colours,
 * and any other name gets one that depends on the name alone.
 *
 * @example
 * ```ts
 * import { groupColour } from 'board-rules/display';
 *
 * groupColour('darkBlue'); // { background: '#2455b8', text: '#ffffff' }
 * ```
 */
export function groupColour(group: string): Colour {
  if (Object.hasOwn(DEEP_GROUPS, group)) return deep(DEEP_GROUPS[group]);
  if (Object.hasOwn(PALE_GROUPS, group)) return pale(PALE_GROUPS[group]);
  const hash = [...group].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
  return pale(fromHsl((hash * GOLDEN_ANGLE) % 360, 0.6, 0.72));
}

/**
 * The colour of a player's token, for any number of players.
 *
 * @example
 * ```ts
 * import { playerColour } from 'board-rules/display';
 *
 * playerColour(1); // { background: '#d1342c', text: '#ffffff' }
 * ```
 */
export function playerColour(player: PlayerId): Colour {
  return deep(PLAYERS[player - 1] ?? fromHsl((player * GOLDEN_ANGLE) % 360, 0.6, 0.29));
}
