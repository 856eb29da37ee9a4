// What the quiz's sentences need in any language.

import { playerOf } from '../../core/kit/players.js';
import type { Terms } from '../../core/words/terms.js';
import type { QuizAnswerMove, QuizAttemptMove } from '../../games/quiz/model/moves.js';
import type { LevelStakes, QuizStakes } from '../../games/quiz/model/queries.js';
import type { QuizAttempt, QuizView } from '../../games/quiz/model/types.js';
import { stakesFor } from '../../games/quiz/queries.js';

/** What the current player stands to gain and lose where they are. */
export function stakesHere({ view }: Terms<QuizView>): QuizStakes {
  return stakesFor(view, playerOf(view, view.current).square);
}

/** The level that an attempt asks for, or else the open one. */
export function levelOf({ level }: QuizAttemptMove, t: Terms<QuizView>): LevelStakes {
  const { levels } = stakesHere(t);
  return levels.find((stakes) => stakes.level === level) ?? levels[0];
}

/** A question with its pictures, the items to match and its options, one to a line. */
export function questionOf({ question }: QuizAttempt): string {
  const { prompt, media = [], items = [], options } = question;
  return [
    prompt,
    ...media.map(({ url, alt }) => `[${alt || url}]`),
    ...items.map((item, at) => `${at + 1}. ${item}`),
    ...options.map((option) => `- ${option}`),
  ].join('\n');
}

export const answerOf = ({ answer }: QuizAnswerMove, t: Terms) =>
  typeof answer === 'object' ? t.list(answer) : String(answer);
