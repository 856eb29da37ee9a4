import type { Terms } from '../../../core/words/terms.js';
import type { Goods } from '../../../games/classic/model/phases.js';
import type { SpeedDieFace } from '../../../games/classic/model/rules.js';
import { facesIn, itemsOf } from '../../../games/classic/words/phrases.js';

export const LEVELS = { easy: 'fácil', medium: 'medio', hard: 'difícil' };
export const TOKENS = {
  extraTry: 'de intento extra',
  skipLevel: 'de salto de nivel',
  block: 'de bloqueo',
};
export const HOUSES = { one: 'casa', other: 'casas' };
export const JAIL_CARDS = { one: 'indulto', other: 'indultos' };
export const SQUARES = { one: 'casilla', other: 'casillas' };

const PICTURES = { bus: 'el autobús', mrMonopoly: 'Mr. Monopoly' };

export function facesOf(
  dice: readonly number[],
  speedDie: SpeedDieFace | null | undefined,
  t: Terms,
): string {
  return t.list(facesIn(dice, speedDie, PICTURES));
}

export function goodsOf(goods: Partial<Goods> | undefined, t: Terms): string {
  return t.list(itemsOf(goods, JAIL_CARDS, t)) || 'nada';
}
