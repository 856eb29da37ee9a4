import type { ClassicState } from 'board-rules/classic';
import { winChances } from 'board-rules/sim';

/** Enough for about five points either way, and quick enough to keep up with play. */
const ROLLOUTS = 400;

addEventListener('message', ({ data: game }: MessageEvent<ClassicState>) => {
  postMessage(winChances(game, { rollouts: ROLLOUTS }).players);
});
