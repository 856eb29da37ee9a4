import { winChances } from 'board-rules/sim';
import { engineOf, type Game } from './variant.js';

/** Enough for about five points either way, and quick enough to keep up with play. */
const ROLLOUTS = 400;

export interface Question {
  readonly game: Game;
  readonly extensions: readonly string[];
}

addEventListener('message', ({ data: { game, extensions } }: MessageEvent<Question>) => {
  const { variant } = engineOf(extensions);
  postMessage(winChances(game, { variant, rollouts: ROLLOUTS }).players);
});
