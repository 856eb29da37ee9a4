import { type Confidence, type Estimate, zOf } from '../report/estimates.js';

/** What a change did to one measure: the changed games' mean, less the baseline's. */
export interface Difference extends Estimate {
  /** Whether it is more than luck: the interval leaves out 0, over at least 30 games. */
  readonly significant: boolean;
  /** The same in plain English. */
  readonly sentence: string;
}

/** The differences between the two games of each pair, summed. */
export interface PairedSums {
  readonly games: number;
  readonly sum: number;
  readonly squares: number;
}

/** With fewer games than this, no difference is `significant`: its interval would be too narrow. */
export const ENOUGH_GAMES = 30;

/** The normal interval of a mean difference. One pair says nothing of the spread. */
export function meanDifference(sums: PairedSums, confidence: Confidence): Estimate {
  const { games, sum, squares } = sums;
  const value = sum / games;
  const variance = Math.max(squares - sum * value, 0) / (games - 1);
  const reach = games < 2 ? Infinity : zOf(confidence) * Math.sqrt(variance / games);
  return { value, low: value - reach, high: value + reach };
}

/** Bonett and Price's interval for paired shares, which stays sound when few pairs disagree. */
export function shareDifference(sums: PairedSums, confidence: Confidence): Estimate {
  const games = sums.games + 2;
  const centre = sums.sum / games;
  const reach = zOf(confidence) * Math.sqrt(((sums.squares + 2) / games - centre ** 2) / games);
  const value = sums.sum / sums.games;
  return { value, low: Math.max(centre - reach, -1), high: Math.min(centre + reach, 1) };
}

/** How a measure is spoken of. */
export interface Wording {
  readonly subject: string;
  readonly unit: string;
  /** What a value is multiplied by, to be in that unit. */
  readonly scale: number;
}

export function judge(
  estimate: Estimate,
  games: number,
  confidence: Confidence,
  { subject, unit, scale }: Wording,
): Difference {
  const { value, low, high } = estimate;
  const show = (amount: number) => (amount * scale).toFixed(1);
  const way = value > 0 ? 'rises' : 'falls';
  const change = value === 0 ? 'does not change' : `${way} by ${show(Math.abs(value))} ${unit}`;
  if (games < ENOUGH_GAMES) {
    const sentence = `${subject} ${change}, but there are too few games to tell that from luck.`;
    return { ...estimate, significant: false, sentence };
  }
  const significant = low > 0 || high < 0;
  const interval = `${confidence * 100}% interval ${show(low)} to ${show(high)}`;
  const verdict = significant ? 'is more than luck' : 'could be luck';
  const sentence = `${subject} ${change} (${interval}), which ${verdict}.`;
  return { ...estimate, significant, sentence };
}
