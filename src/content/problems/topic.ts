import type { Json } from '../../core/model/json.js';
import type { CodeProblem } from '../../games/quiz/model/code-problem.js';
import { LEVELS } from '../../games/quiz/model/levels.js';
import type { Level, OpenQuestion } from '../../games/quiz/model/question.js';

/** A call's arguments, and what it must return. */
type Case = readonly [args: readonly Json[], expected: Json];

interface Draft extends Pick<CodeProblem, 'name' | 'parameters' | 'anyOrder' | 'generated'> {
  readonly prompt: string;
  readonly explanation: string;
  readonly shown: readonly Case[];
  readonly hidden: readonly Case[];
}

/** The problems of one square. Mark each call as pure, so that bundlers can drop them. */
export function topic(name: string, drafts: Record<Level, Draft>): OpenQuestion[] {
  return LEVELS.map((level) => {
    const { prompt, explanation, shown, hidden, ...signature } = drafts[level];
    const tests = [
      ...shown.map(([args, expected]) => ({ args, expected })),
      ...hidden.map(([args, expected]) => ({ args, expected, hidden: true })),
    ];
    const code = { ...signature, tests };
    return { kind: 'open', id: code.name, topic: name, level, prompt, explanation, code };
  });
}
