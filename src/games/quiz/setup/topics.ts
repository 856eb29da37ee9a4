import { memoize } from '../../../core/engine/lookup.js';
import { groupBy, least } from '../model/lists.js';
import type { Question } from '../model/question.js';

/** Questions that share one or more squares, and the topics that they name. */
export interface Subject {
  readonly topics: (string | undefined)[];
  readonly questions: Question[];
  readonly squares: number[];
}

/** In order of first appearance. A copy would stay in play after its twin's key was shown. */
const byTopic = /* @__PURE__ */ memoize((bank: readonly Question[]) => {
  const twins = groupBy(bank, (question) => JSON.stringify({ ...question, id: undefined }));
  const originals = Array.from(twins.values(), ([first]) => first);
  return groupBy(originals, ({ topic }) => topic);
});

/** Topics past the number of squares join the smallest subject; spare squares go to the fullest. */
export function subjectsOf(bank: readonly Question[], squares: readonly number[]): Subject[] {
  const subjects: Subject[] = [];
  for (const [topic, questions] of byTopic(bank)) {
    if (subjects.length < squares.length) {
      subjects.push({ topics: [], questions: [], squares: [squares[subjects.length]] });
    }
    const subject = least(subjects, ({ questions }) => questions.length);
    subject.topics.push(topic);
    for (const question of questions) subject.questions.push(question);
  }
  for (const square of squares.slice(subjects.length)) {
    const fullest = least(
      subjects,
      ({ questions, squares }) => (squares.length + 1) / questions.length,
    );
    fullest.squares.push(square);
  }
  return subjects;
}

const NAMED_TOPICS = 3;

/** What a square is called: its topic, or the first few of those that share it. */
export function titleOf({ topics }: Subject): string | null {
  const named = topics.filter((topic) => topic !== undefined).slice(0, NAMED_TOPICS);
  if (named.length === 0) return null;
  return [...named, ...(named.length < topics.length ? ['…'] : [])].join(' / ');
}
