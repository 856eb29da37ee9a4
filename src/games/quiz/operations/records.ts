// The records that grades are made from.

import type { Draft } from 'immer';
import { playerOf } from '../../../core/kit/players.js';
import type { Challenge, Game, MemberMark } from '../model/game.js';
import type { QuizRecord } from '../model/types.js';
import { penaltyFor, worthOf } from './stakes.js';

type Result = MemberMark['result'];

/** Gives a function that adds one challenge to a record. */
function recorderFor(game: Game, challenge: Challenge) {
  const [worth, penalty] = [worthOf(game, challenge), penaltyFor(game, challenge)];
  return (record: Draft<Omit<QuizRecord, 'turns'>>, result: Result) => {
    if (result === 'right') record.right++;
    if (result !== 'pass') record.earned += result === 'right' ? worth : -penalty;
    record.questions++;
    record.possible += worth;
  };
}

export function countQuestion(game: Game, challenge: Challenge, result: Result): void {
  recorderFor(game, challenge)(playerOf(game.now.state, challenge.player).record, result);
}

export const emptyRecord = (member: string) => ({
  member,
  questions: 0,
  right: 0,
  wrong: 0,
  earned: 0,
  possible: 0,
});

/** Adds the open question to each member's record, and their answers to the question's tally. */
export function countForMembers(game: Game, challenge: Challenge, marks: readonly MemberMark[]) {
  const { hidden } = game.now.state;
  const card = hidden.cards[hidden.asked];
  const records = new Map(hidden.memberRecords?.map((record) => [record.member, { ...record }]));
  const tally = { right: 0, wrong: 0, ...card.byMembers };
  const addTo = recorderFor(game, challenge);
  for (const { member, result } of marks) {
    const record = records.get(member) ?? emptyRecord(member);
    records.set(member, record);
    addTo(record, result);
    if (result === 'wrong') record.wrong++;
    if (result !== 'pass') tally[result]++;
  }
  hidden.memberRecords = [...records.values()];
  card.byMembers = tally;
}
