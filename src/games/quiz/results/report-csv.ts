import { csvOf, type Row } from '../../../core/kit/csv.js';
import { BoardRulesError, refuseField } from '../../../core/model/errors.js';
import type { AnswerTally, ClassReport, MemberResult } from './report.js';

const TALLY = ['Right', 'Wrong', 'Accuracy (%)'];

const NO_GRADE = { 'no-turn': 'had no turn', 'too-few-questions': 'faced too few questions' };

function counted({ right, wrong, accuracy }: AnswerTally): Row {
  return [right, wrong, accuracy === null ? null : Math.round(accuracy * 1000) / 10];
}

function tablesOf(report: ClassReport): Record<keyof ClassReport, Row[]> {
  // A report that an app has stored may have no `members`.
  const { players, members = [], topics, missed } = report;
  const teamOf = ({ table, player }: MemberResult) =>
    players.find((row) => row.table === table && row.player === player)?.name ?? null;
  return {
    players: [
      ['Table', 'Rank', 'Name', 'Score', 'Grade', 'Out', ...TALLY, 'Why no grade'],
      ...players.map((row) => {
        const { table, rank, name, score, grade, reason, disqualified } = row;
        const out = disqualified ? 'yes' : 'no';
        return [table, rank, name, score, grade, out, ...counted(row), reason && NO_GRADE[reason]];
      }),
    ],
    members: [
      ['Table', 'Name', 'Team', 'Grade', ...TALLY, 'No answer', 'Why no grade', 'Id'],
      ...members.map((row) => {
        const { table, name, grade, unanswered, reason, member } = row;
        const why = reason && NO_GRADE[reason];
        return [table, name, teamOf(row), grade, ...counted(row), unanswered, why, member];
      }),
    ],
    topics: [['Topic', ...TALLY], ...topics.map((row) => [row.topic, ...counted(row)])],
    missed: [
      ['Question', 'Answer', 'Topic', 'Id', ...TALLY],
      ...missed.map((row) => [
        row.prompt,
        row.answers.join(' | '),
        row.topic,
        row.id,
        ...counted(row),
      ]),
    ],
  };
}

/**
 * Writes a class report as CSV. Text that a spreadsheet would run as a formula, such as `=1+1`, gets
 * an apostrophe before it and stays text.
 *
 * @param part - One table alone. The default is all of them, with an empty line between them. It has
 * `members` only if there are any.
 * @example
 * ```ts
 * import { classReport, createGame } from 'board-rules';
 * import { classReportCsv } from 'board-rules/questions';
 *
 * const csv = classReportCsv(classReport(createGame({ variant: 'quiz' })), 'players');
 * ```
 */
export function classReportCsv(report: ClassReport, part?: keyof ClassReport): string {
  const tables = tablesOf(report);
  if (part !== undefined && !Object.hasOwn(tables, part)) {
    const complaint = 'must be "players", "members", "topics" or "missed"';
    throw new BoardRulesError(refuseField('invalid-options', 'part', complaint));
  }
  const isWanted = (rows: Row[]) => rows !== tables.members || rows.length > 1;
  return csvOf(part ? [tables[part]] : Object.values(tables).filter(isWanted));
}
