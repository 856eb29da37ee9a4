import * as v from 'valibot';
import { flawUnless } from '../../../core/kit/flaws.js';
import { playerOf } from '../../../core/kit/players.js';
import type { RuleError } from '../../../core/model/errors.js';
import { listOf, text, wholeNumber } from '../../../core/model/shape.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { pay } from '../../../core/play/payments.js';
import { playerIn } from '../../../core/play/phases.js';
import { problem } from '../../../core/words/problems.js';
import {
  type ClassicSite,
  HOTEL,
  isLot,
  type Station,
  type Street,
  type Utility,
} from '../model/board.js';
import type { ClassicRule, Game } from '../model/game.js';
import { stays } from '../model/places.js';
import type { ClassicRules } from '../model/rules.js';
import { MAX_LIST, money, visitorField } from '../model/shapes.js';
import { mayBuy, startAuction } from '../operations/auction.js';
import { checkCash } from '../operations/checks.js';
import { isForSale, isPlaying, priceOf, transferDeed } from '../operations/holdings.js';
import { forVisitor } from '../operations/movement.js';
import { collectRent } from '../operations/rent.js';
import { classicProblem } from '../words/problems.js';

/** An unowned lot is offered to the visitor. On another player's lot, the visitor owes rent. */
function visitLot(game: Game, player: PlayerId): void {
  const { view, now } = game;
  const { square } = playerOf(view, player);
  if (view.squares[square].owner !== BANK) collectRent(game, player, square, now.rentTerms);
  else if (mayBuy(game, player, 'lot')) now.ask(forVisitor(view, player, { type: 'buy', square }));
}

const hasNoBuildings = (site: ClassicSite) =>
  site.kind === 'street' && site.rent.length === 1 && site.houseCost === 0;

function rentsFlaw(
  lot: Street | Station | Utility,
  group: readonly ClassicSite[],
  { buildings = [] }: ClassicRules,
) {
  if (lot.kind === 'street') {
    if (group.every(hasNoBuildings)) return undefined;
    const limit = HOTEL + 1 + buildings.filter(({ on }) => on === 'street').length;
    const received = lot.rent.length;
    const fault = problem(received > limit ? 'too-long' : 'too-short');
    return flawUnless(received === limit, 'rent', fault, { limit, received });
  }
  const [field, amounts] =
    lot.kind === 'utility' ? ['rentDiceMultiplier', lot.rentDiceMultiplier] : ['rent', lot.rent];
  const fault = classicProblem('too-few-rents');
  return flawUnless(amounts.length >= group.length, field, fault, { count: group.length });
}

function lotFlaw(lot: Street | Station | Utility, rules: ClassicRules): RuleError | undefined {
  const group = rules.board.filter((other) => isLot(other) && other.group === lot.group);
  return (
    flawUnless(group[0].kind === lot.kind, 'group', classicProblem('mixed-group')) ??
    rentsFlaw(lot, group, rules)
  );
}

const lotWith = (fields: v.ObjectEntries) => ({
  shape: v.strictObject({ group: text(), price: money(), ...fields }),
  land: visitLot,
  odds: stays,
  validate: lotFlaw,
});

/** Streets, stations and utilities: buying them, and paying rent on them. */
export const lots: ClassicRule = {
  name: 'lots',
  version: 1,
  squares: {
    street: lotWith({ rent: listOf(money(), 1, MAX_LIST), houseCost: money() }),
    station: lotWith({ rent: listOf(money(), 1, MAX_LIST) }),
    utility: lotWith({ rentDiceMultiplier: listOf(money(), 1, MAX_LIST) }),
  },
  phases: {
    buy: {
      shape: v.strictObject({ square: wholeNumber(), ...visitorField() }),
      isValid: (game, { square }) => isForSale(game, square),
      // If the buyer has left the game, auction the lot.
      resume(game, phase) {
        if (!isForSale(game, phase.square)) return;
        if (isPlaying(game.view, playerIn(game.view, phase))) game.now.ask(phase);
        else startAuction(game, 'lot', phase.square);
      },
    },
  },
  moves: {
    decline: {
      during: 'buy',
      play(game, { player }, { square }) {
        game.now.emit({ type: 'declined', player, square });
        startAuction(game, 'lot', square);
      },
    },
    buy: {
      during: 'buy',
      check: (game, { player }, { square }) =>
        checkCash(game, player, priceOf(game, square, player, 'lot')),
      play(game, { player }, { square }) {
        pay(game, player, BANK, priceOf(game, square, player, 'lot'), 'purchase', square);
        transferDeed(game, square, player);
      },
    },
  },
};
