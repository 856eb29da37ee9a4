import {
  type AskedQuestion,
  type QuizMarked,
  type QuizMove,
  type QuizVerdict,
  type QuizView,
  undo,
  viewFor,
} from 'board-rules/quiz';
import { storyOf } from '../game/story.js';
import type { QuizHistory } from '../lesson.js';
import { Passage } from '../passage.js';
import { Solution } from '../solution.js';
import { Given } from '../view/given.js';
import { Prompt } from './prompt.js';

const HEADLINES: Record<QuizVerdict, string> = {
  right: '✓ Right',
  wrong: '✗ Wrong',
  void: 'It does not count',
};

/** Questions with pictures often share one prompt, such as "Which bird is this?" */
const wordingOf = ({ prompt, options, items, media }: AskedQuestion) =>
  JSON.stringify([prompt, options.toSorted(), items, media?.map(({ url }) => url)]);

export const isVote = ({ type }: QuizMove) => type === 'voteToEnd' || type === 'withdrawVote';

/** A mark, with the history up to the move that gave it and the host's view before that move. */
interface Marked {
  mark: QuizMarked;
  history: QuizHistory;
  before: QuizView;
}

/** The mark that the last move gave, not counting votes. A second try needs no pause: its question is still open. */
export function lastMarkOf(history: QuizHistory): Marked | undefined {
  const { present, moves, cursor } = history;
  if (cursor > 0 && isVote(moves[cursor - 1])) return lastMarkOf(undo(history));
  const mark = present.events.find((event) => event.type === 'marked');
  if (!mark || present.phase.type === 'answer') return undefined;
  return { mark, history, before: viewFor(undo(history).present, 'host') };
}

interface Props extends Marked {
  isOver: boolean;
  onDone(): void;
}

/** The question once more, with its mark and whatever the rules let the class see of its key. */
export function Mark({ mark, history, before, isOver, onDone }: Props) {
  const { present: game, moves, cursor } = history;
  const attempt = 'question' in before.phase ? before.phase : undefined;
  const move = moves[cursor - 1];
  const answer = move.type === 'answer' ? move.answer : before.marking?.answer;
  const solution = game.events
    .flatMap((event) => (event.type === 'keyRevealed' ? [event.question] : []))
    .find((revealed) => attempt && wordingOf(revealed) === wordingOf(attempt.question));
  const isKey = mark.result === 'right' && solution?.answers.includes(`${answer}`);
  return (
    <div class="question marked">
      {attempt && <Prompt view={before} attempt={attempt} />}
      <div class={`mark ${mark.result}`}>
        <strong>{mark.gaveUp ? 'Given up' : HEADLINES[mark.result]}</strong>
        <p>{storyOf(game, 'marked')}</p>
      </div>
      {attempt && !attempt.question.code && answer != null && !isKey && (
        <Given question={attempt.question} answer={answer} />
      )}
      {mark.feedback && (
        <p class="given">
          <span class="muted">{attempt?.question.code ? 'Feedback: ' : 'The teacher says: '}</span>
          <Passage text={mark.feedback} />
        </p>
      )}
      {solution ? (
        <Solution question={solution} />
      ) : (
        <p class="muted">This question may come up again, so its solution shows later.</p>
      )}
      <div class="row actions">
        <button type="button" class="primary" onClick={onDone}>
          {isOver ? 'See the results' : 'Continue'}
        </button>
      </div>
    </div>
  );
}
