import { createEngine } from 'board-rules';
import { extendQuiz, wholeClass } from 'board-rules/extensions';

/** One pupil could cast a whole team's vote, so only the teacher can end a lesson early. */
export const lessonGame = extendQuiz({
  name: 'lesson',
  extensions: [wholeClass],
  without: ['votes'],
});

export const engine = createEngine([lessonGame]);

type Types = NonNullable<typeof lessonGame.types>;

export type LessonState = Types['state'];
export type LessonView = Types['view'];
export type LessonMove = Types['move'];
export type LessonEvent = LessonView['events'][number];
