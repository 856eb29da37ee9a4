// What both `board-rules` and `board-rules/quiz` export of this game.
export { algorithmQuestions } from '../../content/questions/index.js';
export type {
  CodeProblem,
  CodeTest,
  GeneratedTest,
  GeneratedTests,
  Recipe,
  RecipeList,
} from './model/code-problem.js';
export type { GradeBand, GradeScale } from './model/grade-scale.js';
export type * from './model/queries.js';
export type * from './model/question.js';
export type {
  QuizDice,
  QuizParsedRules,
  QuizRules,
  QuizRulesInput,
  QuizSquareKind,
  QuizStartBonus,
  QuizToken,
} from './model/rules.js';
export type * from './model/types.js';
export { markAnswer } from './operations/answers.js';
export { revealedQuestions, revealQuestion } from './operations/reveal.js';
export { blockableSquares, stakesFor, usableTokens } from './queries.js';
export { gradeFor, gradePlayer, type NoGradeReason, type PlayerGrade } from './results/grades.js';
export * from './results/leaderboard.js';
export * from './results/leaderboard-ranking.js';
export * from './results/report.js';
export { type BankLayout, type BankSquare, bankLayout } from './setup/layout.js';
export { parseQuestion } from './setup/parse-question.js';
export { quiz } from './variant.js';
