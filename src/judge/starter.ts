import type { CodeProblem } from '../games/quiz/model/code-problem.js';
import type { JudgeLanguage } from './types.js';

/**
 * What to put in a player's editor: the problem's own starter code, or else an empty function.
 *
 * @example
 * ```ts
 * import { starterCode } from 'board-rules/judge';
 *
 * starterCode({ name: 'add', parameters: ['a', 'b'], tests: [] }, 'python'); // 'def add(a, b):\n    pass\n'
 * ```
 */
export function starterCode(code: CodeProblem, language: JudgeLanguage): string {
  const signature = `${code.name}(${code.parameters.join(', ')})`;
  const empty =
    language === 'python' ? `def ${signature}:\n    pass\n` : `function ${signature} {\n  \n}\n`;
  return code.starter?.[language] ?? empty;
}
