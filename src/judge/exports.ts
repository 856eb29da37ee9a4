// What `board-rules/judge` exports on every platform, beside `createJudge`.
export { algorithmProblems } from '../content/problems/index.js';
export { generateArgs } from './marking/generate.js';
export { starterCode } from './starter.js';
export type * from './types.js';
