import { cleanName } from '../../core/kit/players.js';
import type { PlayerId } from '../../core/model/state.js';
import { BANK } from '../../core/model/state.js';
import type { Terms } from '../../core/words/terms.js';
import { HOTEL } from '../../games/classic/model/board.js';
import { furtherBuilding } from '../../games/classic/model/places.js';
import type { ClassicQueries, Deed } from '../../games/classic/model/queries.js';
import type { ClassicPlayer, ClassicView } from '../../games/classic/model/state.js';
import type { GameRules } from '../game-rules.js';
import type { Locale } from '../locale.js';
import { noted, numbered, withHoldings } from './lines.js';

function lotOf(
  { square, houses, mortgaged }: Deed,
  view: ClassicView,
  { board }: Locale,
  t: Terms,
): string {
  const usual = houses === HOTEL ? board.hotel : board.houses(houses);
  const further = furtherBuilding(view, square, houses);
  return noted(numbered(square, t), [
    ...(houses > 0 ? [further ? t.building(further) : usual] : []),
    ...(mortgaged ? [board.mortgaged] : []),
  ]);
}

/** A player's lots, group by group, with how many of each group they have. */
function groupsOf(deeds: readonly Deed[], view: ClassicView, locale: Locale, t: Terms): string[] {
  const names = new Map(Object.entries(locale.classic.groups));
  return [...new Set(deeds.map(({ group }) => group))].map((group) => {
    const held = deeds.filter((deed) => deed.group === group);
    const lots = held.map((deed) => lotOf(deed, view, locale, t)).join(', ');
    return `${names.get(group) ?? cleanName(group)} ${held.length}/${held[0].groupSquares.length}: ${lots}`;
  });
}

function factsOfPlayer(
  player: ClassicPlayer,
  { common, classic, board }: Locale,
  t: Terms,
): string[] {
  const { bankrupt, cash, square, inJail, jailRolls, jailCards } = player;
  if (bankrupt) return [board.status.out];
  const place = inJail ? classic.inJail(jailRolls, t) : common.on(numbered(square, t));
  return [
    t.money(cash),
    place,
    ...(jailCards.length > 0 ? [classic.jailCards(jailCards.length, t)] : []),
  ];
}

/** In a game without building, the stock is given as unlimited, so that it is not mentioned. */
function stockOf(view: ClassicView, rules: GameRules<ClassicQueries>, t: Terms) {
  if (rules.refusalCode({ type: 'build', player: view.current, square: 0 }) === 'building-off') {
    return { houses: Number.POSITIVE_INFINITY, hotels: Number.POSITIVE_INFINITY, others: [] };
  }
  const stock = rules.bankStock(view);
  const others = (view.rules.buildings ?? []).map(({ name }) => t.building(name, stock[name]));
  return { houses: stock.houses, hotels: stock.hotels, others };
}

export function classicLines(
  view: ClassicView,
  rules: GameRules<ClassicQueries>,
  locale: Locale,
  t: Terms,
): string[] {
  const deeds = view.squares.flatMap((_, square) => rules.deedOf(view, square, view.current) ?? []);
  const deedsOf = (id: PlayerId) => deeds.filter(({ owner }) => owner === id);
  const players = view.players.map((player) =>
    withHoldings(
      locale.board.sentence(locale.common.seat(player.id, t), factsOfPlayer(player, locale, t)),
      groupsOf(deedsOf(player.id), view, locale, t),
    ),
  );
  const forSale = deedsOf(BANK).map(({ square }) => `#${square}`);
  const bank = { ...stockOf(view, rules, t), jackpot: view.jackpot, forSale };
  return [...players, locale.classic.bank(bank, t)];
}
