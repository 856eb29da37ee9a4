import { flawUnless } from '../../../core/kit/flaws.js';
import { listOf, text } from '../../../core/model/shape.js';
import { BANK } from '../../../core/model/state.js';
import type { Flaw } from '../../../core/model/variant.js';
import { mayBuy } from '../operations/auction.js';
import type { Station, Street, Utility } from '../model/board.js';
import { isLot } from '../model/board.js';
import type {
  Context,
  Game,
  NextPhase,
  PlayerDraft,
  RentTerms,
  SquareRule,
} from '../model/game.js';
import type { ClassicRules } from '../model/rules.js';
import { MAX_LIST, money } from '../model/shapes.js';
import { collectRent } from '../operations/rent.js';
import { putTo } from '../turn/phase.js';

/** An unowned lot is offered to the visitor, and on another player's they owe rent. */
function visitLot(
  game: Game,
  { id, square }: PlayerDraft,
  _: unknown,
  context: Context,
  terms?: RentTerms,
): NextPhase {
  if (game.squares[square].owner !== BANK) return collectRent(game, id, square, context, terms);
  return mayBuy(game, id, 'lot', context) ? putTo(game, id, { type: 'buy', square }) : undefined;
}

function groupFlaw(
  lot: Street | Station | Utility,
  path: string,
  { board }: ClassicRules,
): Flaw | undefined {
  const group = board.filter((other) => isLot(other) && other.group === lot.group);
  const [field, amounts] =
    lot.kind === 'utility' ? ['rentDiceMultiplier', lot.rentDiceMultiplier] : ['rent', lot.rent];
  return (
    flawUnless(group[0].kind === lot.kind, `${path}.group`, 'is a group of another kind of lot') ??
    flawUnless(
      lot.kind === 'street' || amounts.length >= group.length,
      `${path}.${field}`,
      'needs an amount for each of its group’s {count} lots',
      { count: group.length },
    )
  );
}

const lotFields = () => ({ group: text(), price: money() });

export const street: SquareRule<Street> = {
  fields: () => ({ ...lotFields(), rent: listOf(money(), 6, 6), houseCost: money() }),
  land: visitLot,
  flaw: groupFlaw,
};

export const station: SquareRule<Station> = {
  fields: () => ({ ...lotFields(), rent: listOf(money(), 1, MAX_LIST) }),
  land: visitLot,
  flaw: groupFlaw,
};

export const utility: SquareRule<Utility> = {
  fields: () => ({ ...lotFields(), rentDiceMultiplier: listOf(money(), 1, MAX_LIST) }),
  land: visitLot,
  flaw: groupFlaw,
};
