import type { Model } from '../../src/bots/expert/play/valuation.js';
import type { Bot } from '../../src/bots/index.js';
import type { ClassicTypes } from '../../src/index.js';
import { fitAnswers, fitNetwork, logLoss } from './fit.js';
import { type Answer, type Game, playAt } from './games.js';
import { drawTable } from './league.js';
import { Random } from './random.js';

export interface TrainingOptions {
  readonly seed: string;
  /** How many games each generation plays. The first generation has no expert in its league. */
  readonly generations: readonly number[];
  /** Bots from outside the project that join the league. */
  readonly guests: readonly Bot<ClassicTypes>[];
  log(line: string): void;
}

/** A new board must be solved for its odds, so each table plays several games. */
const GAMES_AT_A_TABLE = 25;

/** The steps of gradient descent for each game that the fit can draw from. */
const STEPS_PER_GAME = 0.25;

/** Plays and fits one generation after another. Each fit uses the games of all of them so far. */
export function train({ seed, generations, guests, log }: TrainingOptions): Model {
  const models: Model[] = [];
  let games: Game[] = [];
  for (const [generation, count] of generations.entries()) {
    const random = new Random(`${seed}/${generation}`);
    const played: Game[] = [];
    const answers: Answer[] = [];
    for (let left = count; left > 0; left -= GAMES_AT_A_TABLE) {
      const table = drawTable(random, models, guests);
      const results = playAt(table, Math.min(left, GAMES_AT_A_TABLE), random);
      played.push(...results.games);
      answers.push(...results.answers);
    }
    const previous = models.at(-1);
    if (previous)
      log(`  Its log loss on new games is ${logLoss(previous.network, played).toFixed(3)}.`);

    games = games.concat(played);
    const network = fitNetwork(games, Math.ceil(STEPS_PER_GAME * games.length), random);
    models.push({ network, answers: fitAnswers(answers, network, random) });
    log(`Generation ${generation + 1} is fitted to ${games.length} finished games.`);
  }
  return models[models.length - 1];
}
