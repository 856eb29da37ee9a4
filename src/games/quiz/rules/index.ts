import { agendaSteps } from '../../../core/play/agenda.js';
import type { QuizRule } from '../model/game.js';
import { blocks } from './blocks.js';
import { board } from './board.js';
import { disqualification } from './disqualification.js';
import { host } from './host.js';
import { questions } from './questions.js';
import { votes } from './votes.js';

/** The rules that `extendQuiz` can leave out. */
export const OPTIONAL_RULES = [blocks, votes];

/** The quiz is this list. Hooks run in its order, and then come those of any extensions. */
export const QUIZ_RULES: readonly QuizRule[] = [
  agendaSteps,
  board,
  questions,
  disqualification,
  host,
  ...OPTIONAL_RULES,
];
