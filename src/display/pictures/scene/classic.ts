import type { Terms } from '../../../core/words/terms.js';
import { type ClassicSite, HOTEL, isLot } from '../../../games/classic/model/board.js';
import type { ClassicView } from '../../../games/classic/model/state.js';
import { groupColour } from '../colours.js';
import type { BoardWords } from '../words.js';
import type { Contents, SceneSquare } from './scene.js';

/** A to Z and then AA, as a spreadsheet names its columns. */
function letterOf(index: number): string {
  const before = index < 26 ? '' : letterOf(Math.floor(index / 26) - 1);
  return before + String.fromCharCode(65 + (index % 26));
}

export function classicContents(view: ClassicView, words: BoardWords, t: Terms): Contents {
  const { board } = view.rules;
  const groups = [...new Set(board.filter(isLot).map(({ group }) => group))];

  function squareOf(site: ClassicSite, at: number): SceneSquare {
    const { owner, houses, mortgaged } = view.squares[at];
    const square = { name: site.name, kind: site.kind, owner };
    if (site.kind === 'tax') return { ...square, caption: t.money(site.tax) };
    if (site.kind === 'freeParking' && view.jackpot > 0) {
      return { ...square, caption: t.money(view.jackpot) };
    }
    if (!isLot(site)) return square;
    return {
      ...square,
      ...(houses === HOTEL ? { hotel: true } : { houses }),
      caption: mortgaged ? words.mortgaged : t.money(site.price),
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
