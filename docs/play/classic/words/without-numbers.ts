// The library's sentences give the numbers of squares and offers, which a program needs in order to
// write a move. A person at this page presses buttons, so the page leaves those numbers out.

import { type AnyClassicView, deedOf } from 'board-rules';
import { extendLocale, type Locale, type Narrator } from 'board-rules/display';
import type { Words } from './en.js';

export function withoutNumbers(locale: Locale, { phases }: Words): Locale {
  return extendLocale(locale, {
    classic: {
      phases: {
        buy: ({ player, square }, t) => phases.buy(t.name(player), t.square(square)),
        trade: ({ from, to }, t) => phases.trade(t.name(from), t.name(to)),
        auction({ prize, square, leader, bid, bidders }, t) {
          const price = t.money(deedOf(t.view, square)?.price ?? 0);
          return [
            prize === 'lot' ? phases.lotAuction(t.square(square), price) : phases.auctions[prize],
            leader ? phases.leads(t.name(leader), t.money(bid)) : phases.noBid,
            phases.bidders(t.list(bidders.map(t.name))),
          ].join(' ');
        },
      },
      bank(stock, t) {
        const names = stock.forSale.map((mark) => t.square(Number(mark.slice(1))));
        return locale.classic.bank(
          { ...stock, forSale: names.length > 0 ? [t.list(names)] : [] },
          t,
        );
      },
    },
  });
}

/** `describeState` writes a square as “#39 Mayfair”, whatever the locale. */
export function summaryOf(game: AnyClassicView, narrator: Narrator): string {
  return game.rules.board.reduce(
    (text, { name }, square) => text.replaceAll(`#${square} ${name}`, () => name),
    narrator.describeState(game),
  );
}
