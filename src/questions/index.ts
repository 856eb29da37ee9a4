/**
 * Reads the question files that teachers already have, for the quiz's `rules.questions`.
 *
 * @module board-rules/questions
 */
export { classReportCsv } from '../games/quiz/results/report-csv.js';
export { QUESTION_FILE_LIMITS } from './limits.js';
export { readQuestions } from './read-questions.js';
export { QUESTION_TEMPLATE } from './template.js';
export type {
  ColumnRole,
  KeyReading,
  QuestionFile,
  QuestionFileError,
  QuestionFileErrorCode,
  QuestionFormat,
  QuestionProblem,
  QuestionSkipCode,
  QuestionTable,
  QuestionWarningCode,
  ReadQuestionsOptions,
  TableColumn,
} from './types.js';
