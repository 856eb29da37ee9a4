import { HOST } from '../core/model/state.js';
import type { MoveRule, MoveRules } from '../core/model/variant.js';
import { carryOn } from './agenda.js';
import { bid, pass } from './auction.js';
import { sell } from './buildings.js';
import { buy, decline } from './buying.js';
import { checkIn } from './checks.js';
import { declareBankruptcy, payDebt } from './debt.js';
import { chargeRent, resolveSquare } from './host.js';
import { payFine, useJailCard } from './jail.js';
import { drawChance, payCard } from './landing.js';
import { mortgage, unmortgage } from './mortgage.js';
import type { ClassicMove } from './moves.js';
import { resign } from './resignation.js';
import type { Rule } from './rule.js';
import { build } from './shortage.js';
import { moveTo, takeBus } from './speed-die.js';
import { acceptTrade, cancelTrade, offerTrade, rejectTrade } from './trade.js';
import { endTurn, roll } from './turn.js';
import type { ClassicTypes } from './types.js';

/** Adds what holds for every move: the bankrupt make none, and the agenda goes on after it. */
function inPlay<Played extends ClassicMove>(
  rule: Rule<Played['type'], Played>,
): MoveRule<ClassicTypes, Played> {
  const { shape, by, check, play } = rule;
  return {
    shape,
    by,
    check(view, move, book) {
      const { player } = move;
      return (player === HOST ? undefined : checkIn(view, player)) ?? check(view, move, book);
    },
    play: (game, move, table) => carryOn(game, play(game, move, table), table),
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
