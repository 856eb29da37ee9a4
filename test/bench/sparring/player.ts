import {
  cashOf,
  fundsOf,
  groupsOf,
  heldBy,
  isWhole,
  roundsLeft,
  spareLots,
  total,
  worstRent,
} from './board.js';
import { accepts, premium, proposer } from './trading.js';

/** A whole player of the default rules, timed or not, in one style. */
export function sparringBot(displayName, style) {
  const bot = ({ player, rules, legalMoves }) => {
    const groups = groupsOf(rules);
    const propose = proposer(style, player);
    const move = (type, fields) => ({ type, player, ...fields });
    const reserve = (view) => style.keeps + style.caution * worstRent(view, player);

    function mortgage(view) {
      const [lot] = spareLots(view, player);
      return lot && move('mortgage', { square: lot.square });
    }

    function build(view) {
      const level = ({ square }) => view.squares[square].houses;
      const yieldOf = (group) =>
        style.groupValue(group, Infinity) / total(group, (lot) => lot.houseCost);
      const whole = groups.filter((group) => isWhole(view, player, group));
      whole.sort((a, b) => yieldOf(b) - yieldOf(a));
      for (const target of [3, style.topLevel]) {
        for (const group of whole) {
          const pledged = group.find(({ square }) => view.squares[square].mortgaged);
          const lot =
            pledged ?? group.findLast((at) => level(at) === Math.min(...group.map(level)));
          const stock =
            level(lot) < 4 ? rules.houses - view.housesBuilt : rules.hotels - view.hotelsBuilt;
          if (level(lot) >= target || (!pledged && stock === 0)) continue;
          const cost = pledged ? Math.ceil(0.56 * lot.price) : lot.houseCost;
          const means = target === 3 ? fundsOf(view, player) : cashOf(view, player);
          if (means - cost < reserve(view)) return undefined;
          if (cashOf(view, player) < cost) return mortgage(view);
          return move(pledged ? 'unmortgage' : 'build', { square: lot.square });
        }
      }
      const lot = groups
        .flatMap((group) => heldBy(view, player, group))
        .findLast(({ square }) => view.squares[square].mortgaged);
      const lifts =
        lot && roundsLeft(view) > 8 && cashOf(view, player) - lot.price > reserve(view) + 300;
      return lifts ? move('unmortgage', { square: lot.square }) : undefined;
    }

    function limitFor(view, square) {
      const group = groups.find((lots) => lots.some((lot) => lot.square === square));
      const stakes = view.players.map(({ id }) => {
        const [held, funds] = [heldBy(view, id, group).length, fundsOf(view, id)];
        const added =
          premium(style, view, group, held + 1, funds) - premium(style, view, group, held, funds);
        return added * (id === player ? 0.5 : style.blocking);
      });
      const worth = rules.board[square].price + Math.max(...stakes);
      return Math.min(worth, fundsOf(view, player) - reserve(view));
    }

    function bid(view) {
      const { prize, square, bid: highest } = view.phase;
      if (prize !== 'lot') {
        const isCheap = (at) =>
          at.type === 'bid' && at.amount <= 1.5 * rules.board[at.square].houseCost;
        return legalMoves(view).find(isCheap) ?? move('pass');
      }
      const amount = Math.max(highest + 10, Math.floor(rules.board[square].price / 2));
      if (amount > limitFor(view, square)) return move('pass');
      return amount <= cashOf(view, player) ? move('bid', { amount }) : mortgage(view);
    }

    function buy(view) {
      const { square } = view.phase;
      const { price } = rules.board[square];
      if (limitFor(view, square) < price) return move('decline');
      return cashOf(view, player) >= price ? move('buy') : mortgage(view);
    }

    function roll(view) {
      const { inJail, jailCards, cash } = view.players[player - 1];
      if (!inJail || worstRent(view, player) > 100) return move('roll');
      if (jailCards.length > 0) return move('useJailCard');
      return move(cash >= rules.jailFine ? 'payFine' : 'roll');
    }

    const choices = {
      roll,
      buy,
      auction: bid,
      endTurn: (view) => propose(view) ?? build(view) ?? move('endTurn'),
      trade: (view) =>
        move(accepts(style, view, player) ? 'acceptTrade' : 'rejectTrade', { id: view.phase.id }),
      debt: (view) => (cashOf(view, player) < view.phase.amount ? mortgage(view) : move('payDebt')),
    };
    return (view) => choices[view.phase.type]?.(view) ?? legalMoves(view)[0];
  };
  return Object.assign(bot, { displayName, plays: 'classic', trusted: true });
}
