import type { GameView } from '../../../core/model/state.js';
import { LEVELS } from '../../../quiz/model/levels.js';
import type { QuizSquare, QuizView } from '../../../quiz/model/types.js';
import { groupColour } from '../colours.js';
import type { BoardWords } from '../words.js';
import type { Contents, FormatAmount, SceneSquare } from './scene.js';

/** The name is not enough, as a user's own game may have it too. */
export function isQuiz(view: GameView): view is QuizView {
  return view.variant === 'quiz' && 'stealRate' in view.rules;
}

/** A score is never rounded in play, so it may be 0.30000000000000004. */
const inPoints: FormatAmount = (score) =>
  `${score.toLocaleString('en')} ${score === 1 ? 'point' : 'points'}`;

export function quizContents(view: QuizView, words: BoardWords, format = inPoints): Contents {
  function squareOf({ owner, topic, solved, blockedBy }: QuizSquare, at: number): SceneSquare {
    const kind = view.rules.board[at];
    if (kind !== 'question') return { name: words.corners[kind], kind, owner };
    return {
      name: topic ?? words.square(at),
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
      return { id, name, square, amount: format(score), out: disqualified };
    }),
  };
}
