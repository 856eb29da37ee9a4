import type { Estate } from './estate.js';
import { forecast, HORIZON, type Outlook } from './forecast.js';
import type { Position } from './position.js';
import type { Prospects } from './prospects.js';

/** The model's inputs for one player, in order. Money is measured in mean lot prices. */
export const FEATURES = [
  'funds',
  'means',
  'shareOfMeans',
  'rentNow',
  'rentAffordable',
  'rentSoon',
  'rentLater',
  'rentFull',
  'shareOfRentAffordable',
  'shareOfRentLater',
  'opponentsRent',
  'meansSoon',
  'meansLater',
  'riskOfRuin',
  'forSale',
  'nearlyComplete',
  'footholds',
  'swap',
  'oneDealAway',
  'fewPlayers',
  'unsold',
  'housesLeft',
  'finality',
  'endsAtFirstBankruptcy',
  'worthLead',
  'finalLead',
] as const;

/** What the features are made from, apart from cash. The lists follow `position.playing`. */
export interface Summary {
  readonly position: Position;
  readonly estates: readonly Estate[];
  readonly prospects: readonly Prospects[];
  /** The share of the lots that the bank still has. */
  readonly unsold: number;
}

/** Like a square root for large values of either sign, and smooth through zero. */
export function compress(value: number): number {
  return value / Math.sqrt(1 + Math.abs(value));
}

/** How far a side's final worth is ahead of the best other side's. */
function leadOf(side: number, outlooks: readonly Readonly<Outlook>[], count: number): number {
  let ours = 0;
  let bestOther = 0;
  for (let at = 0; at < count; at++) {
    let worth = 0;
    for (let other = 0; other < count; other++) {
      if (outlooks[other].side === outlooks[at].side) worth += outlooks[other].finalWorth;
    }
    if (outlooks[at].side === side) ours = worth;
    else bestOther = Math.max(bestOther, worth);
  }
  return ours - bestOther;
}

/**
 * Writes a row of `FEATURES` into `rows` for each player who is still in the game. The constants
 * only bring most values to between -2 and 3, which makes the model easier to fit.
 */
export function writeFeatures(
  { position, estates, prospects, unsold }: Summary,
  cash: readonly number[],
  rows: Float64Array,
): void {
  const { board, roundsLeft, housesLeft } = position;
  const { unit } = board;
  const count = estates.length;
  const outlooks = forecast(position, estates, cash);

  // A small floor keeps the shares defined, and even, while nobody has anything.
  const floor = unit / 50;
  let allMeans = 0;
  let allRentAffordable = 0;
  let allRentLater = 0;
  let variance = unit * floor;
  for (let row = 0; row < count; row++) {
    const { means, rentAffordable, rentLater, bill } = outlooks[row];
    allMeans += means + floor;
    allRentAffordable += rentAffordable + floor;
    allRentLater += rentLater + floor;
    variance += rentAffordable * bill;
  }

  // As a round limit nears, all that matters is the lead in worth, against the luck still to come.
  const openness = 1 / (1 + 2 / roundsLeft);
  const finality = 1 / (1 + roundsLeft / HORIZON);
  const luck = Math.sqrt((unit * unit) / 4 + Math.min(roundsLeft, HORIZON) * variance);
  const perMoney = 1 / (3 * unit);
  const perRent = 5 / unit;
  const perQuality = 25 * openness;
  const houseSupply = 2 / (1 + board.lots.length / 2 / (housesLeft || 0.01)) - 1;

  for (let row = 0, at = 0; row < count; row++) {
    const outlook = outlooks[row];
    const { side, means } = outlook;
    let opponents = 0;
    let opponentsRent = 0;
    let risk = 0;
    for (let other = 0; other < count; other++) {
      const { bill, rentAffordable } = outlooks[other];
      if (outlooks[other].side === side) continue;
      opponents++;
      opponentsRent += rentAffordable;
      if (bill > 0) risk += (estates[other].visits * bill * bill) / (bill * bill + means * means);
    }
    const lead = compress(leadOf(side, outlooks, count) / luck);
    const perRound = opponents * perRent;
    rows[at++] = openness * compress(perMoney * outlook.funds);
    rows[at++] = openness * compress(perMoney * means);
    rows[at++] = openness * Math.sqrt((count * (means + floor)) / allMeans);
    rows[at++] = openness * compress(perRound * estates[row].rent);
    rows[at++] = openness * compress(perRound * outlook.rentAffordable);
    rows[at++] = openness * compress(perRound * outlook.rentSoon);
    rows[at++] = openness * compress(perRound * outlook.rentLater);
    rows[at++] = openness * compress(perRound * estates[row].fullRent);
    rows[at++] = (2 * openness * (outlook.rentAffordable + floor)) / allRentAffordable;
    rows[at++] = (2 * openness * (outlook.rentLater + floor)) / allRentLater;
    rows[at++] = openness * compress(perRent * opponentsRent);
    rows[at++] = openness * compress(perMoney * (means + outlook.gainSoon));
    rows[at++] = openness * compress((perMoney * (means + outlook.gainLater)) / 2);
    rows[at++] = 10 * openness * risk;
    rows[at++] = perQuality * prospects[row].forSale;
    rows[at++] = perQuality * prospects[row].nearlyComplete;
    rows[at++] = perQuality * prospects[row].footholds;
    rows[at++] = perQuality * prospects[row].swap;
    rows[at++] = perQuality * prospects[row].oneDealAway;
    rows[at++] = 4 / count - 1;
    rows[at++] = 2 * unsold;
    rows[at++] = houseSupply;
    rows[at++] = 2 * finality;
    rows[at++] = board.endsAtFirstBankruptcy ? 1 : 0;
    rows[at++] = openness * lead;
    rows[at++] = finality * lead;
  }
}
