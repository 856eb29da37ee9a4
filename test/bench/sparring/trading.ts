import {
  cashOf,
  faceValue,
  fundsOf,
  groupsOf,
  heldBy,
  interestOn,
  isStreets,
  roundsLeft,
  total,
} from './board.js';

/** What a style makes of so many lots of a group, beyond their prices. It fades as time runs out. */
export function premium(style, view, group, count, funds) {
  if (count === 0) return 0;
  const fading = Math.min(roundsLeft(view) / 12, 1);
  if (!isStreets(group))
    return fading * (group[0].kind === 'station' ? 40 : 10) * count * (count - 1);
  const share = count === group.length ? 1 : (style.partShare * count) / (group.length - 1);
  return fading * share * style.groupValue(group, funds);
}

/** Whether a trade completes a group for one side, and what they gain by it at a price. */
function sideOf(style, view, player, gets, gives) {
  const changes = groupsOf(view.rules)
    .map((group) => {
      const among = (lots) => lots.filter((lot) => group.includes(lot)).length;
      const before = heldBy(view, player, group).length;
      return { group, before, after: before + among(gets) - among(gives) };
    })
    .filter(({ group, before, after }) => after !== before || after === group.length);
  const completes = changes.some(
    ({ group, before, after }) => isStreets(group) && after === group.length && after > before,
  );
  const face = (lot) => faceValue(view, lot);
  let funds = null;
  function gainAt(price) {
    funds ??= fundsOf(view, player);
    let gain = total(gets, face) - total(gives, face) - price;
    for (const { group, before, after } of changes) {
      gain += premium(style, view, group, after, funds - price);
      gain -= premium(style, view, group, before, funds);
    }
    return gain;
  }
  return { completes, gainAt };
}

/** Both sides' gains by the price that this one pays, unless the style rules the deal out. */
function weigh(style, view, player, { rival, gets, gives }) {
  const mine = sideOf(style, view, player, gets, gives);
  if (!style.allows(mine)) return undefined;
  const theirs = sideOf(style, view, rival, gives, gets);
  return (price) => ({ mine: mine.gainAt(price), theirs: theirs.gainAt(-price) });
}

export function accepts(style, view, player) {
  const { from, give, take } = view.phase;
  const lots = (squares) =>
    groupsOf(view.rules)
      .flat()
      .filter((lot) => squares.includes(lot.square));
  const price = take.cash - give.cash + 50 * (take.jailCards - give.jailCards);
  if (price > 0 && cashOf(view, player) - price < style.keeps) return false;
  const deal = { rival: from, gets: lots(give.squares), gives: lots(take.squares) };
  const gains = weigh(style, view, player, deal)?.(price);
  return gains !== undefined && gains.mine > 0 && gains.mine >= style.demands * gains.theirs;
}

/** The rest of a group from one rival: for cash, or for the lots that complete one of theirs. */
function dealsFor(view, player) {
  const { length } = view.players;
  const deals = [];
  for (let step = 1; step < length; step++) {
    const rival = ((player - 1 + step) % length) + 1;
    const shared = groupsOf(view.rules).filter((group) => {
      const [mine, theirs] = [player, rival].map((id) => heldBy(view, id, group).length);
      return isStreets(group) && mine > 0 && theirs > 0 && mine + theirs === group.length;
    });
    for (const wanted of shared) {
      const gets = heldBy(view, rival, wanted);
      const swaps = shared.filter((group) => group !== wanted);
      for (const gives of [[], ...swaps.map((group) => heldBy(view, player, group))]) {
        deals.push({ rival, gets, gives });
      }
    }
  }
  return deals;
}

/** A group that three players share: one rival's lot of it, for cash. */
function stepsFor(view, player) {
  return groupsOf(view.rules).flatMap((group) => {
    const owners = group.map(({ square }) => view.squares[square].owner);
    if (!isStreets(group) || new Set(owners).size < 3 || !owners.includes(player)) return [];
    return group
      .map((lot, at) => ({ rival: owners[at], gets: [lot], gives: [] }))
      .filter(({ rival }) => rival !== player && !owners.includes(0));
  });
}

/** The lowest price at which the other side gains `share` of what this one does. */
function termsOf(style, view, player, deal, share) {
  const { rival, gets, gives } = deal;
  let low = interestOn(view, gives) - cashOf(view, rival);
  let high = cashOf(view, player) - interestOn(view, gets) - style.keeps;
  const gainsAt = weigh(style, view, player, deal);
  const isEnough = (price) => {
    const { mine, theirs } = gainsAt(price);
    return theirs > 0 && theirs >= share * mine;
  };
  if (low > high || !isEnough(high)) return undefined;
  while (high - low > 10) {
    const middle = Math.round((low + high) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  const gain = gainsAt(high).mine;
  return gain < 20 ? undefined : { deal, price: high, gain };
}

/** In the last round only list prices count, so it tries to buy deeds for less. */
function bargainsFor(view, player) {
  return view.players.flatMap(({ id: rival }) => {
    if (rival === player) return [];
    let budget = cashOf(view, player);
    const gets = groupsOf(view.rules)
      .filter((group) => group.every(({ square }) => view.squares[square].houses === 0))
      .flatMap((group) => heldBy(view, rival, group))
      .filter(({ square }) => !view.squares[square].mortgaged)
      .filter(({ price }) => {
        budget -= Math.ceil(0.6 * price);
        return budget >= 0;
      });
    const price = total(gets, (lot) => Math.ceil(0.6 * lot.price));
    return gets.length > 0 ? [{ deal: { rival, gets, gives: [] }, price, gain: price }] : [];
  });
}

const squaresOf = (lots) => lots.map(({ square }) => square);
const keyOf = ({ rival, gets, gives }) => `${rival}:${squaresOf(gets)}:${squaresOf(gives)}`;

/** Makes each offer of `style.shares` for a deal in turn, and then lets the deal rest. */
export function proposer(style, player) {
  const asked = new Map();
  let known = { deedChanges: -1, deals: [] };
  return (view) => {
    const { rules, turn, round } = view;
    const made = turn.offers.filter((maker) => maker === player).length;
    if (!rules.trading || made >= rules.maxOffersPerTurn) return undefined;
    const refusals = (deal) => (asked.get(keyOf(deal)) ?? []).filter((at) => at > round - 3);
    if (known.deedChanges !== view.deedChanges) {
      const deals = [...dealsFor(view, player), ...stepsFor(view, player)];
      known = {
        deedChanges: view.deedChanges,
        deals: deals.filter((deal) => weigh(style, view, player, deal)),
      };
    }
    const offers =
      roundsLeft(view) === 0
        ? bargainsFor(view, player).filter(({ deal }) => refusals(deal).length === 0)
        : known.deals.flatMap((deal) => {
            const share = style.shares[refusals(deal).length];
            return (share && termsOf(style, view, player, deal, share)) ?? [];
          });
    const [best] = offers.sort((a, b) => b.gain - a.gain);
    if (!best) return undefined;
    const { deal, price } = best;
    asked.set(keyOf(deal), [...refusals(deal), round]);
    return {
      type: 'offerTrade',
      player,
      to: deal.rival,
      give: { cash: Math.max(price, 0), squares: squaresOf(deal.gives) },
      take: { cash: Math.max(-price, 0), squares: squaresOf(deal.gets) },
    };
  };
}
