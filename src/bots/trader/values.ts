// The trader's rules of thumb. They read the printed deeds, and know nothing of the odds.
import type { Money } from '../../classic/board.js';
import { countOwned } from '../../classic/holdings.js';
import { rentOn } from '../../classic/rent.js';
import type { ClassicView } from '../../classic/types.js';
import type { PlayerId } from '../../core/state.js';
import type { Group } from '../classic/groups.js';
import type { Desk } from '../classic/tactics.js';

/** Rents climb fastest up to this many houses. */
export const SWEET_SPOT = 3;

/** The share of a whole group's premium that all its lots but one are worth. */
const NEARLY_WHOLE = 0.3;

/** What so many lots of a group are worth beyond their list prices: half the rents that they open. */
export function premium({ lots, streets }: Group, count: number): Money {
  if (count === 0) return 0;
  const { rent } = lots[0];
  if (!streets) return (count * (rent[count - 1] - rent[0])) / 2;
  let rents = 0;
  for (const lot of lots) rents += lot.rent[SWEET_SPOT];
  const share = count === lots.length ? 1 : (NEARLY_WHOLE * (count - 1)) / (lots.length - 1);
  return (share * rents) / 2;
}

function countIn({ squares }: Group, deeds: readonly number[]): number {
  let count = 0;
  for (const square of deeds) if (squares.includes(square)) count++;
  return count;
}

/** How a player's premiums change if they gain some deeds and lose others. */
export function premiumGain(
  view: ClassicView,
  player: PlayerId,
  gained: readonly number[],
  lost: readonly number[],
  { layout }: Desk,
): Money {
  const groups: Group[] = [];
  let gain = 0;
  for (const square of gained.concat(lost)) {
    const group = layout.groupAt[square];
    if (groups.includes(group)) continue;
    groups.push(group);
    const before = countOwned(view, player, group.squares);
    const after = before + countIn(group, gained) - countIn(group, lost);
    gain += premium(group, after) - premium(group, before);
  }
  return gain;
}

/** The list price of some deeds, less what clearing their mortgages would take. */
export function faceValue(view: ClassicView, squares: readonly number[], { book }: Desk): Money {
  let value = 0;
  for (const square of squares) {
    const { price, mortgage, interest } = book.tables.places[square];
    value += view.squares[square].mortgaged ? price - mortgage - interest : price;
  }
  return value;
}

/** The highest rent on the dearest street of any rival's whole group. */
export function worstRent(view: ClassicView, desk: Desk): Money {
  let worst = 0;
  for (const { squares } of desk.survey.of(view).threats) {
    worst = Math.max(worst, rentOn(view, squares[squares.length - 1], desk.book, 0));
  }
  return worst;
}

/** The least cash that it keeps, whatever it faces. */
export function floatOf({ layout }: Desk): Money {
  return layout.unit / 2;
}

/** The cash that it keeps in hand: a float, and half the worst rent that it faces. */
export function reserveOf(view: ClassicView, desk: Desk): Money {
  return floatOf(desk) + worstRent(view, desk) / 2;
}
