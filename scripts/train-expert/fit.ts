// Fits the model by gradient descent on the log loss.

import { FEATURES } from '../../src/bots/expert/model/features.js';
import {
  activation,
  dot,
  type Network,
  scoreOf,
  softmax,
} from '../../src/bots/expert/model/network.js';
import { ANSWER_FEATURES, Baseline, Valuation } from '../../src/bots/expert/play/valuation.js';
import type { Answer, Game, Sample } from './games.js';
import { KINDS } from './league.js';
import type { Random } from './random.js';

/** Four units fitted worse, and sixteen hardly better. */
const UNITS = 8;

/** How much of a sample's target comes from the next sample's target, and not from its estimate. */
const LAMBDA = 0.7;

const LEARNING_RATE = 0.01;
const WEIGHT_DECAY = 1e-5;

/** The games whose gradients are added up for each step. */
const BATCH = 32;

/** The Adam optimiser for one list of weights, which it changes in place. */
class Weights {
  readonly gradient: number[];
  private readonly mean: number[];
  private readonly square: number[];
  private steps = 0;

  constructor(readonly values: number[]) {
    this.gradient = values.map(() => 0);
    this.mean = values.map(() => 0);
    this.square = values.map(() => 0);
  }

  /** Adds a multiple of a row of inputs to the gradient. */
  push(factor: number, inputs: ArrayLike<number>, from = 0): void {
    const { gradient } = this;
    for (let at = 0; at < gradient.length; at++) gradient[at] += factor * inputs[from + at];
  }

  step(rate: number, examples: number): void {
    const { values, gradient, mean, square } = this;
    const warmUp = Math.min(++this.steps / 100, 1);
    for (let at = 0; at < values.length; at++) {
      const slope = gradient[at] / examples + WEIGHT_DECAY * values[at];
      mean[at] += 0.1 * (slope - mean[at]);
      square[at] += (slope * slope - square[at]) / Math.min(this.steps, 200);
      values[at] -= (warmUp * rate * mean[at]) / (Math.sqrt(square[at]) + 1e-8);
      gradient[at] = 0;
    }
  }
}

/** A network as it is being fitted. */
class Learner {
  private readonly hidden: Weights[];
  private readonly biases: Weights;
  private readonly outputs: Weights;
  /** By kind of bot. Without this, the model would credit a position with its player's skill. */
  private readonly skills = new Weights(KINDS.map(() => 0));

  constructor(random: Random) {
    const draw = (length: number) => Array.from({ length }, () => random.between(-0.3, 0.3));
    this.hidden = Array.from({ length: UNITS }, () => new Weights(draw(FEATURES.length)));
    this.biases = new Weights(draw(UNITS));
    this.outputs = new Weights(draw(UNITS));
  }

  get network(): Network {
    return this.hidden.map(({ values }, unit) => ({
      weights: values,
      bias: this.biases.values[unit],
      output: this.outputs.values[unit],
    }));
  }

  /**
   * Works back from the result. Each sample's target is a blend of the result and of the model's
   * own later estimates, which is far less noisy than the result alone. The method is TD(λ).
   */
  learnFrom({ kinds, result, samples }: Game): void {
    const { network, skills } = this;
    const target = [...result];
    for (const { playing, features } of samples.toReversed()) {
      const chances = softmax(
        playing.map((id, row) => scoreOf(network, features, row) + skills.values[kinds[id - 1]]),
      );
      for (const [row, id] of playing.entries()) {
        const error = chances[row] - target[id - 1];
        skills.gradient[kinds[id - 1]] += error;
        this.blame(error, features, row * FEATURES.length);
        target[id - 1] += (1 - LAMBDA) * error;
      }
    }
  }

  step(rate: number, examples: number): void {
    for (const weights of [...this.hidden, this.biases, this.outputs, this.skills]) {
      weights.step(rate, examples);
    }
  }

  private blame(error: number, features: Sample['features'], from: number): void {
    const { hidden, biases, outputs } = this;
    for (let unit = 0; unit < hidden.length; unit++) {
      const input = biases.values[unit] + dot(hidden[unit].values, features, from);
      const slope = activation(input) / Math.sqrt(input * input + 1);
      const share = error * outputs.values[unit] * slope;
      outputs.gradient[unit] += error * activation(input);
      biases.gradient[unit] += share;
      hidden[unit].push(share, features, from);
    }
  }
}

/** Four decimals are finer than the fit is accurate. */
const rounded = (value: number) => Number(value.toFixed(4));

export function fitNetwork(games: readonly Game[], steps: number, random: Random): Network {
  const learner = new Learner(random);
  for (let step = 0; step < steps; step++) {
    let examples = 1;
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const game = random.oneOf(games);
      learner.learnFrom(game);
      examples += game.samples.length;
    }
    learner.step(LEARNING_RATE * (1 - step / steps), examples);
  }
  return learner.network.map(({ weights, bias, output }) => ({
    weights: weights.map(rounded),
    bias: rounded(bias),
    output: rounded(output),
  }));
}

/** The mean surprise at the winner, in nats. Guessing among four players would give 1.39. */
export function logLoss(network: Network, games: readonly Game[]): number {
  let loss = 0;
  let count = 0;
  for (const { result, samples } of games) {
    for (const { playing, features } of samples) {
      const chances = softmax(playing.map((_, row) => scoreOf(network, features, row)));
      for (const [row, id] of playing.entries()) loss -= result[id - 1] * Math.log(chances[row]);
      count++;
    }
  }
  return loss / count;
}

/** A logistic regression. Only the offers that the expert could want to make are of interest. */
export function fitAnswers(answers: readonly Answer[], network: Network, random: Random): number[] {
  const examples = answers.flatMap(({ position, deal, price, accepted }) => {
    const valuation = new Valuation(deal, new Baseline(position, { network, answers: [] }));
    const gains = valuation.gainsAt(price);
    return gains.ours > -0.01 ? [{ features: valuation.answerFeatures(gains), accepted }] : [];
  });
  const weights = new Weights(ANSWER_FEATURES.map(() => 0));
  const [steps, batch] = [3000, 200];
  for (let step = 0; step < steps; step++) {
    for (let drawn = 0; drawn < batch; drawn++) {
      const { features, accepted } = random.oneOf(examples);
      const chance = 1 / (1 + Math.exp(-dot(weights.values, features)));
      weights.push(chance - Number(accepted), features);
    }
    weights.step(0.03 * (1 - step / steps), batch);
  }
  return weights.values.map(rounded);
}
