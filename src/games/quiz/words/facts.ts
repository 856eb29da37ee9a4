// What the quiz's sentences need in any language.

import { required } from '../../../core/words/fitting.js';
import type { Terms } from '../../../core/words/terms.js';
import type { QuizAnswerMove, QuizAttemptMove } from '../model/moves.js';
import type { LevelStakes, QuizStakes } from '../model/queries.js';
import type { QuizAttempt } from '../model/types.js';

/** The level that an attempt asks for, or else the open one. */
export function levelOf({ level, stakes }: QuizAttemptMove & { stakes: QuizStakes }): LevelStakes {
  return stakes.levels.find((open) => open.level === level) ?? stakes.levels[0];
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
  typeof answer === 'object' ? t.list(answer) : String(required(answer));
