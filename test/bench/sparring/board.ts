// What the sparring bots read off the board. They share no code with the bots that they measure.

import { landingOdds } from 'board-rules/sim';

const boards = new WeakMap();

/** The lots of a board, group by group. */
export function groupsOf(rules) {
  if (!boards.has(rules)) {
    const groups = new Map();
    for (const [square, site] of rules.board.entries()) {
      if (!site.price) continue;
      const key = site.kind === 'street' ? `street ${site.group}` : site.kind;
      groups.set(key, [...(groups.get(key) ?? []), { ...site, square }]);
    }
    boards.set(rules, [...groups.values()]);
  }
  return boards.get(rules);
}

export const cashOf = (view, player) => view.players[player - 1].cash;

export const heldBy = (view, player, group) =>
  group.filter(({ square }) => view.squares[square].owner === player);

export const isStreets = (group) => group[0].kind === 'street';

export const isWhole = (view, player, group) =>
  isStreets(group) && group.every(({ square }) => view.squares[square].owner === player);

export const total = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0);

export const faceValue = (view, { square, price }) =>
  view.squares[square].mortgaged ? 0.45 * price : price;

export const interestOn = (view, lots) =>
  total(lots, ({ square, price }) => (view.squares[square].mortgaged ? Math.ceil(price / 20) : 0));

export const roundsLeft = (view) => (view.rules.maxRounds ?? Infinity) - view.round;

/** The lots that a player could mortgage without touching a whole group, the cheapest first. */
export function spareLots(view, player) {
  return groupsOf(view.rules)
    .flatMap((group) => (isWhole(view, player, group) ? [] : heldBy(view, player, group)))
    .filter(({ square }) => !view.squares[square].mortgaged)
    .sort((a, b) => (a.kind === 'station') - (b.kind === 'station') || a.price - b.price);
}

export const fundsOf = (view, player) =>
  cashOf(view, player) + total(spareLots(view, player), ({ price }) => price / 2);

/** The highest rent on a rival's built street. */
export function worstRent(view, player) {
  let worst = 0;
  for (const [square, { owner, houses }] of view.squares.entries()) {
    if (houses > 0 && owner !== player)
      worst = Math.max(worst, view.rules.board[square].rent[houses]);
  }
  return worst;
}

const odds = landingOdds({ jail: 'stay', per: 'turn' }).squares;

/** What a group earns from a rival's turn, with as many houses in a range as the funds pay for. */
export function earnings(group, funds, fewest, most) {
  const houses = Math.min(Math.max(funds / total(group, (lot) => lot.houseCost), fewest), most);
  const [level, part] = [Math.floor(houses), houses % 1];
  const rentOf = ({ rent }) => rent[level] + part * (rent[level + 1] - rent[level]);
  return total(group, (lot) => odds[lot.square] * rentOf(lot));
}
