import { playerOf } from '../../../core/kit/players.js';
import { BoardRulesError, refuseField } from '../../../core/model/errors.js';
import { familyOf } from '../../../core/model/family.js';
import type { Standing } from '../../../core/model/state.js';
import type { AnyVariant } from '../../../core/model/variant.js';
import type { Member } from '../../../core/rules/members.js';
import type { GradeScale } from '../model/grade-scale.js';
import { groupBy, sumOf } from '../model/lists.js';
import type { RevealedQuestion } from '../model/question.js';
import type { AnyQuizState, QuizCard } from '../model/types.js';
import { emptyRecord } from '../operations/records.js';
import { revealQuestion } from '../operations/reveal.js';
import { standingsOf } from '../queries.js';
import { quizProblem } from '../words/problems.js';
import { gradeAnswers, gradePlayer, type NoGradeReason } from './grades.js';

/** Answers counted. Giving up is wrong, each answer of an extra try counts, and a void one does not. */
export interface AnswerTally {
  /** How many were right. */
  readonly right: number;
  /** How many were wrong. */
  readonly wrong: number;
  /** The share that were right, from 0 to 1, or `null` if there were none. */
  readonly accuracy: number | null;
}

/** How a player did. Unlike the score, the accuracy owes nothing to rent, steals or the dice. */
export interface PlayerResult extends Standing, AnswerTally {
  /** Which of the games they played in, from 1. `rank` is within that game. */
  readonly table: number;
  /** As `gradePlayer` gives it. */
  readonly grade: string | null;
  /** Why the grade is `null`, or else `null`. */
  readonly reason: NoGradeReason | null;
  /** Whether they were put out. */
  readonly disqualified: boolean;
}

/** How one member of a team did. Only their first answer to each question is counted. */
export interface MemberResult extends Member, AnswerTally {
  /** Which of the games they played in, from 1. */
  readonly table: number;
  /** How many questions they were asked and did not answer. Each counts as a pass. */
  readonly unanswered: number;
  /** By their own answers alone. */
  readonly grade: string | null;
  /** Why the grade is `null`, or else `null`. */
  readonly reason: NoGradeReason | null;
}

/** How the class did on a topic. */
export interface TopicResult extends AnswerTally {
  /** `null` for the questions that name none. */
  readonly topic: string | null;
}

/** How the class did on a question. */
export interface QuestionResult extends RevealedQuestion, AnswerTally {
  /** The question's own `id`. */
  readonly id: string | null;
}

/** The results of one game, or of several tables' games. */
export interface ClassReport {
  /** By table, then by rank. */
  readonly players: readonly PlayerResult[];
  /** Under `wholeClass`: the pupils in the order that they joined, and then those who have left. */
  readonly members: readonly MemberResult[];
  /** Those with any answer, the weakest first. */
  readonly topics: readonly TopicResult[];
  /** The questions with any wrong answer, the most missed first. */
  readonly missed: readonly QuestionResult[];
}

/** What {@link classReport} takes beside the games. */
export interface ClassReportOptions {
  /** One scale for every table. The default is each game's `rules.grades`. */
  readonly scale?: GradeScale;
  /** The games' variant. It is needed only if an extension has a `score` hook, which changes the ranks. */
  readonly variant?: AnyVariant;
}

const total = (counts: readonly number[]) => sumOf(counts, (count) => count);

function tallyOf(right: number, wrong: number): AnswerTally {
  return { right, wrong, accuracy: right + wrong === 0 ? null : right / (right + wrong) };
}

/** Where members have answered, a team's mark only sums up their answers, so it is not counted again. */
function tally(cards: readonly QuizCard[]): AnswerTally {
  return tallyOf(
    sumOf(cards, ({ byMembers, right }) => byMembers?.right ?? total(right)),
    sumOf(cards, ({ byMembers, wrong }) => byMembers?.wrong ?? total(wrong)),
  );
}

function playersOf(game: AnyQuizState, table: number, options: ClassReportOptions): PlayerResult[] {
  return standingsOf(game, options.variant).map((standing) => {
    const { player } = standing;
    const { grade, reason } = gradePlayer(game, player, options.scale);
    const { disqualified } = playerOf(game, player);
    const answers = tallyOf(
      sumOf(game.hidden.cards, ({ right }) => right[player - 1]),
      sumOf(game.hidden.cards, ({ wrong }) => wrong[player - 1]),
    );
    return { table, ...standing, grade, reason, disqualified, ...answers };
  });
}

/** A member who left before their first question has no result. */
function membersOf(game: AnyQuizState, table: number, options: ClassReportOptions): MemberResult[] {
  const { memberRecords = [], formerMembers = [] } = game.hidden;
  const records = new Map(memberRecords.map((record) => [record.member, record]));
  const leavers = formerMembers.filter(({ member }) => records.has(member));
  return [...(game.members ?? []), ...leavers].map((member) => {
    const record = records.get(member.member) ?? emptyRecord(member.member);
    const { questions, right, wrong } = record;
    const { grade, reason } = gradeAnswers(record, game.rules, options.scale);
    const unanswered = questions - right - wrong;
    return { table, ...member, ...tallyOf(right, wrong), unanswered, grade, reason };
  });
}

const named = ({ question }: QuizCard) => ({
  id: question.id ?? null,
  ...revealQuestion(question),
});

const weakerFirst = (a: AnswerTally, b: AnswerTally) => (a.accuracy ?? 0) - (b.accuracy ?? 0);

/**
 * Reports on a class: each player's score, grade and accuracy, accuracy by topic, and the questions
 * most missed. It holds their keys, so until the games are over it is for the host alone.
 *
 * @param games - One state, or one for each table. A view has no tally.
 * @throws `invalid-options` for anything but quiz states.
 * @example
 * ```ts
 * import { classReport, createGame } from 'board-rules';
 *
 * const tables = [['Ada', 'Bo'], ['Cy', 'Di']].map((players) => createGame({ variant: 'quiz', players }));
 * const { players, topics, missed } = classReport(tables);
 * ```
 */
export function classReport(
  games: AnyQuizState | readonly AnyQuizState[],
  options: ClassReportOptions = {},
): ClassReport {
  const tables = [games].flat();
  if (!tables.every((game) => familyOf(game) === 'quiz' && game.hidden)) {
    throw new BoardRulesError(
      refuseField('invalid-options', 'games', quizProblem('not-quiz-states')),
    );
  }
  const answered = tables
    .flatMap(({ hidden }) => hidden.cards)
    .filter((card) => tally([card]).accuracy !== null);
  const topics = groupBy(answered, ({ question }) => question.topic ?? null);
  const questions = groupBy(answered, (card) => JSON.stringify(named(card)));
  return {
    players: tables.flatMap((game, at) => playersOf(game, at + 1, options)),
    members: tables.flatMap((game, at) => membersOf(game, at + 1, options)),
    topics: Array.from(topics, ([topic, cards]) => ({ topic, ...tally(cards) })).sort(weakerFirst),
    missed: Array.from(questions.values(), (cards) => ({ ...named(cards[0]), ...tally(cards) }))
      .filter(({ wrong }) => wrong > 0)
      .sort((a, b) => b.wrong - a.wrong || weakerFirst(a, b)),
  };
}
