import type { Terms } from '../../../core/words/terms.js';
import { LEVELS } from '../../../games/quiz/model/levels.js';
import type { QuizSquare, QuizView } from '../../../games/quiz/model/types.js';
import { groupColour } from '../colours.js';
import type { BoardWords } from '../words.js';
import type { Contents, SceneSquare } from './scene.js';

export function quizContents(view: QuizView, words: BoardWords, t: Terms): Contents {
  function squareOf({ owner, topic, solved, blockedBy }: QuizSquare, at: number): SceneSquare {
    const kind = view.rules.board[at];
    if (kind !== 'question') return { name: t.square(at), kind, owner };
    return {
      name: t.square(at),
      owner,
      caption: words.levels[LEVELS.at(solved) ?? 'finished'],
      colour: groupColour(topic ?? ''),
      solved: LEVELS.map((_, step) => step < solved),
      blockedBy,
    };
  }

  return {
    squares: view.squares.map(squareOf),
    players: view.players.map(({ id, name, square, score, disqualified }) => {
      return { id, name, square, amount: t.money(score), out: disqualified };
    }),
  };
}
