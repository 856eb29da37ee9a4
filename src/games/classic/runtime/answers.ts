// Classic's queries, answered under the rules of one variant.

import { checkSquare } from '../../../core/kit/arrivals.js';
import { playerOf } from '../../../core/kit/players.js';
import { BoardRulesError } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import { playerIn } from '../../../core/play/phases.js';
import { checkIn } from '../../../core/rules/refusals.js';
import { isLot } from '../model/board.js';
import { assertClassic } from '../model/family.js';
import type { Reader } from '../model/game.js';
import type { BidRange, ClassicQueries, DebtDetails, Deed, Sale } from '../model/queries.js';
import type { AnyClassicView, ClassicView } from '../model/state.js';
import { lowestBid } from '../operations/auction.js';
import { debtAwaited, debtIn } from '../operations/charges.js';
import { checkUnbuilt } from '../operations/checks.js';
import { levelOf, liftingCost, lotsOf, priceOf, sideOf } from '../operations/holdings.js';
import { afterSale, inStock, resaleOf, sitesFor } from '../operations/sites.js';
import { checkMayOffer, itemsHeldBy } from '../operations/trade-terms.js';
import { raisableBy, worthOf } from '../operations/worth.js';

function assertSquare({ view }: Reader, square: number): void {
  const offBoard = checkSquare(view, square);
  if (offBoard) throw new BoardRulesError({ ...offBoard, path: 'square' });
}

const seated = ({ view }: Reader, player: PlayerId) => playerOf(view, player).id;

function bidRanges(game: Reader, player: PlayerId): BidRange[] {
  const { phase } = game.view;
  const { cash } = playerOf(game.view, player);
  if (phase.type !== 'auction' || !phase.bidders.includes(player)) return [];
  const squares = phase.prize === 'lot' ? [phase.square] : sitesFor(game, player, phase.prize);
  return squares
    .map((square) => ({ square, min: lowestBid(game, phase, player, square), max: cash }))
    .filter(({ min, max }) => min <= max);
}

function debtOf(game: Reader): DebtDetails | undefined {
  const debt = debtAwaited(game.view.phase);
  if (!debt) return undefined;
  const shortfall = Math.max(debt.amount - playerOf(game.view, debt.debtor).cash, 0);
  return { ...debtIn(debt), shortfall, raisable: raisableBy(game, debt.debtor) };
}

function bankStock(game: Reader) {
  const further = (game.rules.buildings ?? []).map(
    ({ name }) => [name, inStock(game, name)] as const,
  );
  const [houses, hotels] = [inStock(game, 'house'), inStock(game, 'hotel')];
  return { ...Object.fromEntries(further), houses, hotels };
}

function tradable(game: Reader, player: PlayerId) {
  const { cash, jailCards } = playerOf(game.view, player);
  const squares = lotsOf(game, player)
    .map(({ square }) => square)
    .filter((square) => !checkUnbuilt(game, square));
  const goods = { cash, squares, jailCards: jailCards.length };
  const items = itemsHeldBy(game, player).filter(({ count }) => count > 0);
  if (items.length === 0) return goods;
  return { ...goods, items: Object.fromEntries(items.map(({ name, count }) => [name, count])) };
}

function mayOfferTrade(game: Reader, player: PlayerId): boolean {
  const isOpen = !game.view.outcome && game.rulebook.moves.has('offerTrade');
  return !checkIn(game, seated(game, player)) && isOpen && !checkMayOffer(game, player);
}

function deedOf(game: Reader, square: number, player?: PlayerId): Deed | undefined {
  assertSquare(game, square);
  const { view, rules, tables } = game;
  const site = rules.board[square];
  if (!isLot(site)) return undefined;
  const { group, rent, levels, mortgage, interest } = tables.places[square];
  const held = view.squares[square];
  const buyer = seated(game, player ?? (held.owner || playerIn(view, view.phase)));
  return {
    ...held,
    square,
    name: site.name,
    kind: site.kind,
    group: site.group,
    groupSquares: [...group],
    price: priceOf(game, square, buyer, 'lot'),
    rent: [...rent],
    houseCost: levels.length > 1 ? priceOf(game, square, buyer, 'building') : 0,
    houseResale: levels[1]?.resale ?? 0,
    mortgageValue: mortgage,
    interest,
    unmortgageCost: liftingCost(game, held.owner, square),
  };
}

function saleOf(game: Reader, square: number): Sale | undefined {
  assertSquare(game, square);
  if (levelOf(game, square).houses === 0) return undefined;
  const changes = afterSale(game, square).filter(([lot, to]) => to !== levelOf(game, lot).houses);
  return {
    proceeds: changes.reduce((sum, [lot, houses]) => sum + resaleOf(game, lot, houses), 0),
    squares: changes.map(([lot]) => lot),
  };
}

/** `gameOf` is also told which query asks, so that it can refuse a game that it cannot answer for. */
export function queriesBy(
  gameOf: (view: ClassicView, query: keyof ClassicQueries) => Reader,
): ClassicQueries {
  function query<Rest extends unknown[], Answer>(
    name: keyof ClassicQueries,
    answer: (game: Reader, ...rest: Rest) => Answer,
  ) {
    return (view: AnyClassicView, ...rest: Rest) => {
      assertClassic(view);
      return answer(gameOf(view, name), ...rest);
    };
  }
  return {
    bidRanges: query('bidRanges', bidRanges),
    debtOf: query('debtOf', debtOf),
    raisable: query('raisable', (game, id: PlayerId) => raisableBy(game, seated(game, id))),
    netWorth: query('netWorth', worthOf),
    sideOf: query('sideOf', (game, id: PlayerId) => sideOf(game, seated(game, id))),
    bankStock: query('bankStock', bankStock),
    tradable: query('tradable', tradable),
    mayOfferTrade: query('mayOfferTrade', mayOfferTrade),
    deedOf: query('deedOf', deedOf),
    saleOf: query('saleOf', saleOf),
  };
}
