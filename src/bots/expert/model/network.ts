import { FEATURES } from './features.js';

/** One hidden unit of the network. */
export interface Unit {
  /** One for each of `FEATURES`. */
  readonly weights: readonly number[];
  readonly bias: number;
  /** What the unit's activation is multiplied by in the score. */
  readonly output: number;
}

/**
 * A tiny neural network that turns one player's features into a score. The players' chances are in
 * proportion to the exponentials of their scores. The number of units is a multiple of four.
 */
export type Network = readonly Unit[];

/** A smooth form of `max(input, 0)`, so that a chance has no kinks as a price changes. */
export function activation(input: number): number {
  return (input + Math.sqrt(input * input + 1)) / 2;
}

export function dot(weights: readonly number[], values: ArrayLike<number>, from = 0): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += weights[at] * values[from + at];
  return sum;
}

/** The score of one row of features. Adding up four units at once is about twice as fast as `dot`. */
export function scoreOf(network: Network, rows: ArrayLike<number>, row: number): number {
  const from = row * FEATURES.length;
  let score = 0;
  for (let first = 0; first < network.length; first += 4) {
    const a = network[first];
    const b = network[first + 1];
    const c = network[first + 2];
    const d = network[first + 3];
    let sumA = a.bias;
    let sumB = b.bias;
    let sumC = c.bias;
    let sumD = d.bias;
    for (let at = 0; at < FEATURES.length; at++) {
      const value = rows[from + at];
      sumA += a.weights[at] * value;
      sumB += b.weights[at] * value;
      sumC += c.weights[at] * value;
      sumD += d.weights[at] * value;
    }
    score += a.output * activation(sumA) + b.output * activation(sumB);
    score += c.output * activation(sumC) + d.output * activation(sumD);
  }
  return score;
}

/** Turns scores, in place, into chances that add up to 1. */
export function softmax(scores: number[]): number[] {
  let top = -Infinity;
  let total = 0;
  for (const score of scores) top = Math.max(top, score);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = Math.exp(scores[at] - top);
    total += scores[at];
  }
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
  return scores;
}
