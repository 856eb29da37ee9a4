import { isClassic } from '../../../classic/model/family.js';
import type { GameView } from '../../../core/model/state.js';
import type { BoardWords } from '../words.js';
import { classicContents } from './classic.js';
import { isQuiz, quizContents } from './quiz.js';
import type { Contents, FormatAmount, Scene } from './scene.js';
import { isStarter, starterContents } from './starter.js';

function contentsOf(view: GameView, words: BoardWords, format?: FormatAmount): Contents {
  if (isClassic(view)) return classicContents(view, words, format);
  if (isQuiz(view)) return quizContents(view, words, format);
  if (isStarter(view)) return starterContents(view, format);
  // Any other field of an unknown game might be one that its views leave out.
  return {
    squares: view.squares.map(({ owner }, at) => ({ name: words.square(at), owner })),
    players: view.players.map(({ id, name, square }) => ({ id, name, square })),
  };
}

export function sceneOf(view: GameView, words: BoardWords, format?: FormatAmount): Scene {
  const { outcome, round, current } = view;
  const progress = outcome
    ? { heading: words.gameOver, winners: outcome.winners }
    : { heading: words.round(round), winners: [], current };
  return { ...contentsOf(view, words, format), ...progress, words };
}
