import { createGame } from 'board-rules';
import { boardSvg } from 'board-rules/display';
import { writeSource } from './source.js';

/** Draws the home page's pictures of the quiz and the starter. Classic's is `docs/board.svg`. */
export function writePictures(): void {
  const quiz = createGame({
    variant: 'quiz',
    players: ['Owls', 'Foxes', 'Bees'],
    seed: 1,
    position: { players: [{ square: 3 }, { square: 6 }, { square: 9 }] },
  });
  const starter = createGame({
    variant: 'starter',
    position: {
      players: [{ square: 1 }, { square: 3 }],
      squares: { 1: { owner: 1 }, 3: { owner: 2 } },
    },
  });
  writeSource('quiz.svg', boardSvg(quiz, { theme: 'auto' }));
  writeSource('starter.svg', boardSvg(starter, { theme: 'auto' }));
}
