import { playerIn } from '../../../core/play/phases.js';
import type { Terms } from '../../../core/words/terms.js';
import { type ClassicSite, HOTEL, isLot } from '../../../games/classic/model/board.js';
import { furtherBuilding } from '../../../games/classic/model/places.js';
import type { ClassicQueries } from '../../../games/classic/model/queries.js';
import type { ClassicView } from '../../../games/classic/model/state.js';
import { groupColour } from '../colours.js';
import type { BoardWords } from '../words.js';
import type { Contents, SceneSquare } from './scene.js';

/** A to Z and then AA, as a spreadsheet names its columns. */
function letterOf(index: number): string {
  const before = index < 26 ? '' : letterOf(Math.floor(index / 26) - 1);
  return before + String.fromCharCode(65 + (index % 26));
}

export function classicContents(
  view: ClassicView,
  { deedOf }: ClassicQueries,
  words: BoardWords,
  t: Terms,
): Contents {
  const { board } = view.rules;
  const buyer = playerIn(view, view.phase) || view.current;
  const groups = [...new Set(board.filter(isLot).map(({ group }) => group))];

  function squareOf(site: ClassicSite, at: number): SceneSquare {
    const { owner, houses, mortgaged } = view.squares[at];
    const square = { name: t.square(at), kind: site.kind, owner };
    if (site.kind === 'tax') return { ...square, caption: t.money(site.tax) };
    if (site.kind === 'freeParking' && view.jackpot > 0) {
      return { ...square, caption: t.money(view.jackpot) };
    }
    if (!isLot(site)) return square;
    const further = furtherBuilding(view, at, houses);
    const usual = houses === HOTEL ? { hotel: true } : { houses };
    const price = deedOf(view, at, owner || buyer)?.price ?? site.price;
    return {
      ...square,
      ...(further ? { building: t.building(further) } : usual),
      caption: mortgaged ? words.mortgaged : t.money(price),
      colour: groupColour(site.group),
      groupLetter: letterOf(groups.indexOf(site.group)),
      mortgaged,
    };
  }

  return {
    squares: board.map(squareOf),
    players: view.players.map(({ id, name, square, cash, inJail, bankrupt }) => {
      return { id, name, square, amount: t.money(cash), inJail, out: bankrupt };
    }),
  };
}
