// Marks JavaScript answers in the judge's sandbox. Python has no sandbox, so the teacher marks it.
import { createJudge, type Judge } from 'board-rules/judge';
import { right } from 'fp-ts/lib/Either.js';
import { engine } from '../game.js';
import type { Classroom } from './classroom.js';
import { type Lesson, play, TEACHER } from './lesson.js';

/** The programs that wait for the judge's verdict. */
function unmarkedPrograms(lesson: Lesson | null) {
  if (lesson?.language !== 'javascript') return [];
  const { phase, rules, marking, extensions } = engine.viewFor(lesson.room.game, 'host');
  if (phase.type !== 'verdict' || !phase.question.code || rules.judge !== 'auto' || !marking)
    return [];
  return (extensions.wholeClass.answers ?? [])
    .filter(({ result }) => result === null)
    .map(({ member, answer }) => ({
      name: `${lesson.id} ${phase.id} ${member}`,
      verdict: { type: 'verdict', id: phase.id, member },
      question: marking.question,
      source: `${answer}`,
    }));
}

export function markPrograms(classroom: Classroom): void {
  const tried = new Set<string>();
  const nextProgram = () =>
    unmarkedPrograms(classroom.current()).find(({ name }) => !tried.has(name));
  let judge: Judge | undefined;
  let isBusy = false;

  async function markAll(): Promise<void> {
    for (let program = nextProgram(); program; program = nextProgram()) {
      const { name, verdict, question, source } = program;
      tried.add(name);
      judge ??= await createJudge({ language: 'javascript' });
      const judgement = await judge.mark(question, source);
      // The judge could not tell, so the answer waits for the teacher.
      if (judgement.result === 'void') continue;
      await classroom.apply((lesson, now) =>
        // The teacher may have marked it by hand in the meantime.
        lesson && unmarkedPrograms(lesson).some((waiting) => waiting.name === name)
          ? play(lesson, TEACHER, { ...verdict, ...judgement }, now)
          : right(lesson),
      );
    }
  }

  async function wake(): Promise<void> {
    if (isBusy || !nextProgram()) return;
    isBusy = true;
    await markAll().catch((error) => console.error(`Mark the programs by hand. ${error}`));
    isBusy = false;
  }

  classroom.onChange(wake);
  void wake();
}
