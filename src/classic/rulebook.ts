import { HOST } from '../core/model/state.js';
import type { MoveRule, MoveRules } from '../core/model/variant.js';
import { bid, pass } from './deals/auction.js';
import { acceptTrade, cancelTrade, offerTrade, rejectTrade } from './deals/trade.js';
import { moveTo, takeBus } from './house-rules/speed-die/rides.js';
import { checkIn } from './ledger/checks.js';
import { declareBankruptcy, payDebt } from './ledger/debt.js';
import { resign } from './ledger/resignation.js';
import type { Rule } from './model/context.js';
import type { ClassicMove } from './model/moves.js';
import type { ClassicTypes } from './model/state.js';
import { build } from './property/building.js';
import { buy, decline } from './property/buying.js';
import { mortgage, unmortgage } from './property/mortgage.js';
import { sell } from './property/sites.js';
import { carryOn } from './turn/agenda.js';
import { chargeRent, resolveSquare } from './turn/host.js';
import { payFine, useJailCard } from './turn/jail.js';
import { drawChance, payCard } from './turn/landing.js';
import { endTurn, roll } from './turn/rolling.js';

/** Adds what holds for every move: the bankrupt make none, and the agenda goes on after it. */
function inPlay<Played extends ClassicMove>(
  rule: Rule<Played['type'], Played>,
): MoveRule<ClassicTypes, Played> {
  const { shape, by, check, play } = rule;
  return {
    shape,
    by,
    check(view, move, lookup) {
      const { player } = move;
      return (player === HOST ? undefined : checkIn(view, player)) ?? check(view, move, lookup);
    },
    play: (game, move, context) => carryOn(game, play(game, move, context), context),
  };
}

export const rulebook = (): MoveRules<ClassicTypes> => ({
  roll: inPlay(roll),
  endTurn: inPlay(endTurn),
  buy: inPlay(buy),
  decline: inPlay(decline),
  bid: inPlay(bid),
  pass: inPlay(pass),
  build: inPlay(build),
  sell: inPlay(sell),
  mortgage: inPlay(mortgage),
  unmortgage: inPlay(unmortgage),
  offerTrade: inPlay(offerTrade),
  acceptTrade: inPlay(acceptTrade),
  rejectTrade: inPlay(rejectTrade),
  cancelTrade: inPlay(cancelTrade),
  payFine: inPlay(payFine),
  useJailCard: inPlay(useJailCard),
  payCard: inPlay(payCard),
  drawChance: inPlay(drawChance),
  takeBus: inPlay(takeBus),
  moveTo: inPlay(moveTo),
  payDebt: inPlay(payDebt),
  declareBankruptcy: inPlay(declareBankruptcy),
  resign: inPlay(resign),
  resolveSquare: inPlay(resolveSquare),
  chargeRent: inPlay(chargeRent),
});
