import type { Paint } from '../svg/element.js';

const LIGHT = {
  felt: '#d8ebdc',
  square: '#fffdf6',
  shaded: '#dedcd3',
  line: '#44544b',
  text: '#1c2420',
  muted: '#505a54',
  warm: '#c2410c',
  cool: '#1f68d6',
};

const DARK: typeof LIGHT = {
  felt: '#172c24',
  square: '#28322e',
  shaded: '#121715',
  line: '#66756e',
  text: '#e9eeea',
  muted: '#aebbb3',
  warm: '#ffa94d',
  cool: '#8ab8ff',
};

/** The colours that change with the theme. */
export type Palette = (role: keyof typeof LIGHT) => Paint;

export const PALETTES = {
  light: (role) => LIGHT[role],
  dark: (role) => DARK[role],
  auto: (role) => ({ light: LIGHT[role], dark: DARK[role] }),
} satisfies Record<string, Palette>;
