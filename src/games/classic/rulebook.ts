import type { Tagged } from '../../core/model/state.js';
import { auctionPhase, auctionStep } from './operations/auction.js';
import { bid, pass } from './rules/auctions.js';
import { acceptTrade, cancelTrade, offerTrade, rejectTrade, tradePhase } from './rules/trading.js';
import { HOUSE_RULES } from './optional/index.js';
import type { speedDie } from './optional/speed-die/index.js';
import { debtPhase, declareBankruptcy, payDebt } from './rules/debts.js';
import { chargeStep } from './operations/charges.js';
import { resign } from './ledger/resignation.js';
import type { PhaseRule, RuleOf, RuleTables } from './model/game.js';
import type { HouseRule, Rulebook } from './model/house-rule.js';
import type { ClassicMove } from './model/moves.js';
import type { ClassicPhase } from './model/phases.js';
import { build, sell } from './rules/building.js';
import { buy, buyPhase, decline } from './property/buying.js';
import { mortgage, unmortgage } from './rules/mortgages.js';
import { rentRollPhase } from './operations/rent.js';
import { cards } from './rules/cards.js';
import { drawChance, payCard, payOrDrawPhase } from './squares/pay-or-draw.js';
import { squares } from './rules/squares.js';
import { chargeRent, resolveSquare } from './rules/host.js';
import { payFine, useJailCard } from './operations/jail.js';
import { awaitCurrent } from './turn/phase.js';
import { leaveJailStep, roll, rollPhase } from './rules/turns.js';
import { endTurn, endTurnPhase } from './turn/turn.js';

/** Those of classic's released types that its house rules do not bring. */
type Own<Part extends 'phases' | 'moves', Union extends Tagged> = Exclude<
  Union['type'],
  Exclude<keyof (typeof speedDie)[Part], 'roll'>
>;

const phases: {
  [Type in Own<'phases', ClassicPhase>]: Omit<PhaseRule<ClassicPhase & Tagged<Type>>, never>;
} = {
  roll: rollPhase,
  endTurn: endTurnPhase,
  buy: buyPhase,
  auction: auctionPhase,
  debt: debtPhase,
  trade: tradePhase,
  rentRoll: rentRollPhase,
  payOrDraw: payOrDrawPhase,
  over: { awaiting: awaitCurrent, answers: () => [], holds: () => false },
};

const steps = { charge: chargeStep, leaveJail: leaveJailStep, auction: auctionStep };

const moves: { [Type in Own<'moves', ClassicMove>]: RuleOf<Type> } = {
  roll,
  endTurn,
  buy,
  decline,
  bid,
  pass,
  build,
  sell,
  mortgage,
  unmortgage,
  offerTrade,
  acceptTrade,
  rejectTrade,
  cancelTrade,
  payFine,
  useJailCard,
  payCard,
  drawChance,
  payDebt,
  declareBankruptcy,
  resign,
  resolveSquare,
  chargeRent,
};

/** The rulebook with its own house rules, and any others after them. */
export function rulebookWith(others: readonly HouseRule[]): Rulebook {
  const houseRules = [...HOUSE_RULES, ...others];
  const all: HouseRule[] = [{ squares, cards, phases, steps, moves }, ...houseRules];
  const merged = <Part extends keyof RuleTables | 'moves'>(part: Part): Rulebook[Part] =>
    Object.assign({}, ...all.map((rule) => rule[part]));
  return {
    squares: merged('squares'),
    cards: merged('cards'),
    phases: merged('phases'),
    steps: merged('steps'),
    moves: merged('moves'),
    houseRules,
  };
}

export const CLASSIC_RULEBOOK = /* @__PURE__ */ rulebookWith([]);
