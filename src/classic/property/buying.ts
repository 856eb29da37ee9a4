import { checkTurn } from '../../core/kit/players.js';
import { BANK } from '../../core/model/state.js';
import { openAuction } from '../deals/auction.js';
import { checkCash, checkDue, wrongPhase } from '../ledger/checks.js';
import { transferDeed } from '../ledger/holdings.js';
import { pay } from '../ledger/money.js';
import { phaseOf, type Rule } from '../model/context.js';

export const buy: Rule<'buy'> = {
  check(view, { player }, lookup) {
    if (view.phase.type !== 'buy') return wrongPhase(view);
    const { price } = lookup.tables.places[view.phase.square];
    return checkTurn(view, player) ?? checkCash(view, player, price, lookup);
  },
  play(game, { player }, context) {
    const { square } = phaseOf(game, 'buy');
    pay(game, player, BANK, context.tables.places[square].price, 'purchase', square, context);
    transferDeed(game, square, player, context);
    return undefined;
  },
};

export const decline: Rule<'decline'> = {
  check: (view, { player }) => checkDue(view, player, 'buy'),
  play(game, { player }, context) {
    const { square } = phaseOf(game, 'buy');
    context.emit({ type: 'declined', player, square });
    return openAuction(game, 'lot', square, context);
  },
};
