// A history of format 1 must keep the marks that its typed answers got. This file has the comparison
// that gave those marks. Only the migration uses it.

import type { Move } from '../../../core/model/state.js';
import { isAccepted, withoutAccents } from '../model/spelling.js';
import type { QuizCard, RecordedMark } from '../model/types.js';

function withoutCaseOrSpaces(text: string): string {
  const folded = text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase();
  return folded.replace(/[\s\u200B]/g, '').normalize('NFKC');
}

function withPlainPunctuation(text: string): string {
  const straight = text
    .replace(/[‘’‚‛‹›′ʼʻ´׳]/g, "'")
    .replace(/[“”„‟«»″״]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return withoutCaseOrSpaces(straight).replaceAll('i\u0307', 'i');
}

/** What the stored game says about how it compared texts. */
interface OldMarking {
  /** Without one, the game compared punctuation exactly. */
  readonly revision?: number;
  readonly ignoreAccents?: boolean;
}

function oldForms(text: string, { revision, ignoreAccents }: OldMarking): string[] {
  const forms = revision
    ? [text, text.replace(/\. +$/, '')]
        .flatMap((reading) => [reading, reading.replace(/[\u2013\u2014]/g, '--')])
        .map(withPlainPunctuation)
    : [withoutCaseOrSpaces(text)];
  return ignoreAccents ? forms.map(withoutAccents) : forms;
}

/** Records the old marks of those answers that the present comparison would mark differently. */
export function recordOldMarks(
  cards: readonly QuizCard[],
  firstMoveNumber: number,
  moves: readonly Move[],
  marking: OldMarking,
): RecordedMark[] {
  const keys = cards.flatMap(({ question }, card) => {
    if (question.kind !== 'text') return [];
    const { accepted } = question;
    return [{ card, accepted, forms: accepted.flatMap((key) => oldForms(key, marking)) }];
  });
  return moves.flatMap((move, at) => {
    const given = move.type === 'answer' && 'answer' in move ? move.answer : undefined;
    if (typeof given !== 'string' && typeof given !== 'number') return [];
    const answer = `${given}`;
    const forms = oldForms(answer, marking);
    const rightFor = keys
      .filter((key) => key.forms.some((form) => forms.includes(form)))
      .map(({ card }) => card);
    const differs = keys.some(
      ({ card, accepted }) => isAccepted(answer, accepted, marking) !== rightFor.includes(card),
    );
    return differs ? [{ moveNumber: firstMoveNumber + at + 1, answer, rightFor }] : [];
  });
}
