import { describeEvent, type QuizEvent, type QuizView } from 'board-rules/quiz';

/** What has a place of its own on the screen, or goes without saying. */
const UNTOLD: readonly QuizEvent['type'][] = ['asked', 'keyRevealed', 'turnEnded'];

/** The last move in words, less any kinds of event that the caller shows in its own way. */
export function storyOf(view: QuizView, ...shown: QuizEvent['type'][]): string {
  return view.events
    .filter(({ type }) => !UNTOLD.includes(type) && !shown.includes(type))
    .map((event) => describeEvent(view, event))
    .join(' ');
}
