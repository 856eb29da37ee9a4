import { algorithmQuestions } from '../../../content/questions/index.js';
import { memoize } from '../../../core/engine/lookup.js';
import { LEVELS } from '../model/levels.js';
import { least, sumOf } from '../model/lists.js';
import type { Question } from '../model/question.js';
import type { QuizParsedRules } from '../model/rules.js';
import { type Subject, subjectsOf, titleOf } from './topics.js';

/** What one level of a subject's squares is dealt from. */
export interface Stock {
  readonly questions: readonly Question[];
  /** How many of them a game draws. */
  readonly drawn: number;
  /** For each of the subject's squares, which of the drawn questions it gets. */
  readonly shares: readonly (readonly number[])[];
}

/** All that a deal needs and the seed does not decide. */
export interface Plot extends Subject {
  readonly title: string | null;
  /** By level. */
  readonly stocks: readonly Stock[];
}

/** For each level, the levels that it borrows from, the nearest first. */
const NEAREST = [
  [0, 1, 2],
  [1, 0, 2],
  [2, 1, 0],
];

/** Questions with no level even the levels out. If they are too few, each short level has all. */
function sortIntoLevels({ questions, squares }: Subject): Question[][] {
  const levels = LEVELS.map((level) => questions.filter((question) => question.level === level));
  const free = questions.filter(({ level }) => !level);
  const lack = (level: Question[]) => Math.max(squares.length - level.length, 0);
  if (free.length < sumOf(levels, lack)) {
    return levels.map((level) => (lack(level) > 0 ? [...level, ...free] : level));
  }
  for (const question of free) least(levels, ({ length }) => length).push(question);
  return levels;
}

/** An empty level borrows from the nearest: a part of its own if there is enough, or else all. */
function fillEmptyLevels(levels: readonly Question[][], squares: number): Question[][] {
  const sources = NEAREST.map((steps) => steps.filter((step) => levels[step].length > 0)[0]);
  return sources.map((source, step) => {
    const takers = [...sources.keys()].filter((taker) => sources[taker] === source);
    const questions = levels[source];
    if (questions.length < squares * takers.length) return questions;
    return questions.filter((_, at) => takers[at % takers.length] === step);
  });
}

/** With fewer questions than squares, each square gets several, so that repeats come far apart. */
function stockOf(questions: readonly Question[], squares: number, handSize: number): Stock {
  const drawn = Math.min(questions.length, squares * handSize);
  const shares = Array.from({ length: squares }, (_, seat) =>
    drawn < squares
      ? Array.from({ length: Math.min(drawn, handSize) }, (_, at) => (seat + at) % drawn)
      : Array.from({ length: Math.ceil((drawn - seat) / squares) }, (_, at) => seat + at * squares),
  );
  return { questions, drawn, shares };
}

/** Kept for each set of rules, as a simulation begins thousands of games from one. */
export const planOf = /* @__PURE__ */ memoize((rules: QuizParsedRules): Plot[] => {
  const { questions = algorithmQuestions, board, handSize } = rules;
  const questionSquares = [...board.keys()].filter((at) => board[at] === 'question');
  return subjectsOf(questions, questionSquares).map((subject) => {
    const { length } = subject.squares;
    const levels = fillEmptyLevels(sortIntoLevels(subject), length);
    const stocks = levels.map((level) => stockOf(level, length, handSize));
    return { ...subject, title: titleOf(subject), stocks };
  });
});
