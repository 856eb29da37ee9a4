import type { Estate } from './estate.js';
import type { Position } from './position.js';

/** The lengths in rounds of the forecast's steps. "Soon" is after two, and "later" after all. */
const STEPS = [2, 3, 4, 6];
const SOON = 1;

/** The rounds that the forecast covers. */
export const HORIZON = 15;

/** What the forecast expects of one player. Every rent is for one opponent's turn. */
export class Outlook {
  side = 0;
  /** What the player could spend without selling a building. */
  funds = 0;
  /** What the player would have after selling and mortgaging everything. */
  means = 0;
  /** The rent after spending the funds. */
  rentAffordable = 0;
  rentSoon = 0;
  rentLater = 0;
  /** Income less expenses. */
  gainSoon = 0;
  gainLater = 0;
  /** What the player would count for if the game ended on wealth, after the forecast. */
  finalWorth = 0;
  /** The mean rent of one visit to a lot that the player can build on, after spending the funds. */
  bill = 0;
}

/** Reused by every forecast, since the expert makes thousands of them in a game. */
const outlooks: Outlook[] = [];

/**
 * Plays the table's mean cash flows forward. Each player builds with what they gain, and sells when
 * they run out. `estates` and the result are in the order of `position.playing`. The result may
 * have spare entries at its end, and the next call overwrites it.
 */
export function forecast(
  { board, playing, sides, roundsLeft }: Position,
  estates: readonly Estate[],
  cash: readonly number[],
): readonly Readonly<Outlook>[] {
  const count = playing.length;
  while (outlooks.length < count) outlooks.push(new Outlook());
  for (let at = 0; at < count; at++) {
    const outlook = outlooks[at];
    const estate = estates[at];
    const inHand = cash[playing[at] - 1];
    outlook.side = sides[playing[at] - 1];
    outlook.funds = inHand + estate.credit;
    outlook.means = Math.max(inHand + estate.proceeds, 0);
    outlook.rentAffordable = estate.rentWith(outlook.funds);
    outlook.rentLater = outlook.rentAffordable;
    outlook.gainLater = 0;
    outlook.finalWorth = inHand + estate.worth;
    outlook.bill = estate.visits > 0 ? outlook.rentAffordable / estate.visits : 0;
  }

  let remaining = roundsLeft;
  for (let step = 0; step < STEPS.length; step++) {
    const rounds = Math.min(STEPS[step], remaining);
    remaining -= rounds;
    for (let at = 0; at < count; at++) {
      const outlook = outlooks[at];
      let flow = board.wage;
      for (let other = 0; other < count; other++) {
        const { side, rentLater } = outlooks[other];
        if (side !== outlook.side) flow += outlook.rentLater - rentLater;
      }
      outlook.gainLater += rounds * flow;
      outlook.finalWorth += rounds * flow;
    }
    for (let at = 0; at < count; at++) {
      const outlook = outlooks[at];
      outlook.rentLater = estates[at].rentWith(outlook.funds + outlook.gainLater);
      if (step !== SOON) continue;
      outlook.rentSoon = outlook.rentLater;
      outlook.gainSoon = outlook.gainLater;
    }
  }
  return outlooks;
}
