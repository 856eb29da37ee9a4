import type { Level, Question } from '../../games/quiz/model/question.js';

/** A key as it is written. Naming the right options leaves no index to go stale in an edit. */
type Key =
  | { readonly right: string | readonly string[]; readonly wrong: readonly string[] }
  | { readonly isTrue: boolean }
  | { readonly value: number }
  | { readonly accepted: readonly string[] };

type Draft = Key & { readonly id: string; readonly prompt: string; readonly explanation: string };

const levels: readonly Level[] = ['easy', 'medium', 'hard'];

/** Sorts the options, so that an app which shows them unshuffled does not put the key first. */
function mix(right: readonly string[], wrong: readonly string[]) {
  const options = [...right, ...wrong].sort();
  return { options, correct: options.flatMap((text, at) => (right.includes(text) ? [at] : [])) };
}

function toQuestion(draft: Draft, topic: string, level: Level): Question {
  const base = { id: draft.id, topic, level, prompt: draft.prompt, explanation: draft.explanation };
  if ('value' in draft) return { kind: 'number', ...base, value: draft.value };
  if ('accepted' in draft) return { kind: 'text', ...base, accepted: draft.accepted };
  if ('isTrue' in draft) {
    return { kind: 'choice', ...base, options: ['True', 'False'], correct: [draft.isTrue ? 0 : 1] };
  }
  return typeof draft.right === 'string'
    ? { kind: 'choice', ...base, ...mix([draft.right], draft.wrong) }
    : { kind: 'multi', ...base, ...mix(draft.right, draft.wrong) };
}

/** The questions of one square. Mark each call as pure, so that bundlers can drop the bank. */
export function topic(name: string, drafts: Record<Level, readonly Draft[]>): readonly Question[] {
  return levels.flatMap((level) => drafts[level].map((draft) => toQuestion(draft, name, level)));
}
