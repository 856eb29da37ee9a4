import type { PlayerId } from '../../core/model/state.js';
import { BANK } from '../../core/model/state.js';
import type { Terms } from '../../core/words/terms.js';
import { HOTEL } from '../../games/classic/model/board.js';
import type { Deed } from '../../games/classic/model/queries.js';
import type { ClassicPlayer, ClassicView } from '../../games/classic/model/state.js';
import { bankStock, deedOf } from '../../games/classic/queries.js';
import type { Locale } from '../locale.js';
import { noted, numbered, withHoldings } from './lines.js';

function lotOf({ square, houses, mortgaged }: Deed, { board }: Locale, t: Terms): string {
  const built = houses === HOTEL ? board.hotel : board.houses(houses);
  return noted(numbered(square, t), [
    ...(houses > 0 ? [built] : []),
    ...(mortgaged ? [board.mortgaged] : []),
  ]);
}

/** A player's lots, group by group, with how many of each group they have. */
function groupsOf(deeds: readonly Deed[], locale: Locale, t: Terms): string[] {
  const names = new Map(Object.entries(locale.classic.groups));
  return [...new Set(deeds.map(({ group }) => group))].map((group) => {
    const held = deeds.filter((deed) => deed.group === group);
    const lots = held.map((deed) => lotOf(deed, locale, t)).join(', ');
    return `${names.get(group) ?? group} ${held.length}/${held[0].groupSquares.length}: ${lots}`;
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

export function classicLines(view: ClassicView, locale: Locale, t: Terms): string[] {
  const deeds = view.squares.flatMap((_, square) => deedOf(view, square) ?? []);
  const deedsOf = (id: PlayerId) => deeds.filter(({ owner }) => owner === id);
  const players = view.players.map((player) =>
    withHoldings(
      locale.board.sentence(locale.common.seat(player.id, t), factsOfPlayer(player, locale, t)),
      groupsOf(deedsOf(player.id), locale, t),
    ),
  );
  const forSale = deedsOf(BANK).map(({ square }) => `#${square}`);
  return [
    ...players,
    locale.classic.bank({ ...bankStock(view), jackpot: view.jackpot, forSale }, t),
  ];
}
