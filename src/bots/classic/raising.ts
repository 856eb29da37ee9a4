import type { Money } from '../../classic/board.js';
import { sell } from '../../classic/buildings.js';
import { mortgage } from '../../classic/mortgage.js';
import type { ClassicMove } from '../../classic/moves.js';
import type { Place } from '../../classic/tables.js';
import type { ClassicView } from '../../classic/types.js';
import type { Desk, Tactics } from './tactics.js';

/** What mortgaging every lot outside its whole groups would bring in. */
export function creditOf(view: ClassicView, desk: Desk): Money {
  let credit = 0;
  for (const lot of desk.survey.of(view).loose) {
    if (!view.squares[lot.square].mortgaged) credit += lot.mortgage;
  }
  return credit;
}

/** The legal mortgage or sale, among some of its own lots, that the bot would regret least. */
export function raiseFrom(
  view: ClassicView,
  lots: readonly Place[],
  { player, book }: Desk,
  tactics: Pick<Tactics, 'regret'>,
): ClassicMove | undefined {
  let best: ClassicMove | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const lot of lots) {
    const { square } = lot;
    const { houses, mortgaged } = view.squares[square];
    if (mortgaged) continue;
    const regret = tactics.regret(view, lot);
    if (best && regret >= least) continue;
    const move = { type: houses > 0 ? 'sell' : 'mortgage', player, square } as const;
    const refusal =
      move.type === 'sell'
        ? sell.check(view, { type: 'sell', player, square }, book)
        : mortgage.check(view, { type: 'mortgage', player, square }, book);
    if (refusal) continue;
    best = move;
    least = regret;
  }
  return best;
}

/** Whole groups are touched only when nothing else is left. */
export function raise(view: ClassicView, desk: Desk, tactics: Tactics): ClassicMove | undefined {
  const { loose, whole } = desk.survey.of(view);
  const move = raiseFrom(view, loose, desk, tactics);
  if (move) return move;
  const streets: Place[] = [];
  for (const { lots } of whole) for (const lot of lots) streets.push(lot);
  return raiseFrom(view, streets, desk, tactics);
}
