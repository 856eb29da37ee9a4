// Which extensions the page offers. It knows them by name, and has no code for any of their phases.

import { classic, createEngine, type History, type TypesOf } from 'board-rules';
import {
  extendClassic,
  highestThrowStarts,
  hostControls,
  incomeTaxChoice,
  teams,
  timeLimitDeeds,
} from 'board-rules/extensions';
import { townExtensions } from '../../../../examples/our-town/words.js';
import { EDITIONS, isEditionName } from './editions.js';

export const SHIPPED = [
  highestThrowStarts,
  incomeTaxChoice,
  timeLimitDeeds,
  hostControls,
  teams,
] as const;

export const TOWN = townExtensions;

const EXTENSIONS = [...SHIPPED, ...TOWN];

export type ShippedName = (typeof SHIPPED)[number]['name'];

/** Beside the names of extensions, the list may have that of Junior or of Mega. */
function extendedBy(names: readonly string[]) {
  const [edition] = names.filter(isEditionName).map((name) => EDITIONS[name]);
  const chosen = EXTENSIONS.filter(({ name }) => names.includes(name));
  const extensions = [...(edition?.extensions ?? []), ...chosen];
  return extendClassic({ ...edition, name: 'extended', extensions });
}

/** The game with some extensions, and the library's functions for it. */
export function engineOf(extensions: readonly string[]) {
  const extended = extendedBy(extensions);
  const variant = extensions.length > 0 ? extended : classic;
  return { ...createEngine([classic, extended]), variant, extensions };
}

export type Engine = ReturnType<typeof engineOf>;

type Types = TypesOf<Engine['variant']>;

export type Game = Types['state'];
export type GameMove = Types['move'];
export type GameEvent = Game['events'][number];
export type GameHistory = History<Game, GameMove>;
