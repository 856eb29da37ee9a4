// What both `board-rules` and `board-rules/quiz` export of this game.
export { algorithmQuestions } from './bank/index.js';
export { blockableSquares } from './blocks.js';
export { type GradeBand, type GradeScale, gradeFor, scaleFor } from './grades.js';
export { type BankLayout, type BankSquare, bankLayout } from './layout.js';
export * from './leaderboard.js';
export * from './leaderboard-ranking.js';
export { parseQuestion } from './parse-question.js';
export { type LevelStakes, type QuizStakes, stakesFor, usableTokens } from './queries.js';
export type * from './question.js';
export * from './report.js';
export { revealedQuestions, revealQuestion } from './reveal.js';
export type {
  QuizDice,
  QuizParsedRules,
  QuizRules,
  QuizRulesInput,
  QuizSquareKind,
  QuizStartBonus,
  QuizToken,
} from './rules.js';
export type * from './types.js';
export { quiz } from './variant.js';
