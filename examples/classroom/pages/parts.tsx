// The parts that more than one page shows.
import { playerOf, type QuizAttempt } from 'board-rules';
import { createNarrator, en } from 'board-rules/display';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Die } from '../../../docs/play/quiz/game/die.js';
import { Token } from '../../../docs/play/shared/token.js';
import { engine, type LessonEvent, type LessonMove, type LessonView, lessonGame } from '../game.js';
import type { LessonScreen } from '../protocol.js';

export const narrator = createNarrator(en, [lessonGame]);

export interface Showing {
  lesson: LessonScreen;
}

export interface Playing extends Showing {
  play(move: LessonMove): void;
}

export const openAttempt = ({ phase }: LessonView): QuizAttempt | undefined =>
  'question' in phase ? phase : undefined;

export function Countdown({ lesson }: Showing) {
  const { millisecondsLeft, update } = lesson;
  const end = useMemo(() => performance.now() + (millisecondsLeft ?? 0), [lesson]);
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  if (update.paused && lesson.started && !update.view.outcome)
    return <strong class="countdown">Paused</strong>;
  if (millisecondsLeft === null) return null;
  return (
    <strong class="countdown" role="timer">
      {Math.max(0, Math.ceil((end - performance.now()) / 1000))} s
    </strong>
  );
}

export function Progress({ view }: { view: LessonView }) {
  const { answerCount, waitingFor } = view.extensions.wholeClass;
  if (view.phase.type === 'verdict') return <strong>Marking the answers…</strong>;
  if (view.phase.type !== 'answer') return null;
  return (
    <strong>
      {answerCount} of {answerCount + waitingFor} have answered
    </strong>
  );
}

export const roundOf = ({ round, rules, outcome }: LessonView) =>
  outcome ? 'The game is over' : `Round ${round}${rules.maxRounds ? ` of ${rules.maxRounds}` : ''}`;

/** These have a place of their own on the screen, or go without saying. */
const UNTOLD: readonly LessonEvent['type'][] = [
  'asked',
  'keyRevealed',
  'turnEnded',
  'questionClosed',
  'countsShown',
];

export function Story({ lesson: { story, update } }: Showing) {
  const told = story.filter(({ type }) => !UNTOLD.includes(type));
  const dice = story.flatMap((event) => (event.type === 'rolled' ? event.dice : []));
  return (
    <p class="story">
      {dice.map((face, at) => (
        <Die key={at} face={face} />
      ))}
      <span>{told.map((event) => narrator.describeEvent(update.view, event)).join(' ')}</span>
    </p>
  );
}

export function WhoseTurn({ view }: { view: LessonView }) {
  if (view.outcome) return null;
  const team = playerOf(view, view.current);
  return (
    <h2>
      <Token player={team} />
      <span>
        {team.name} to {view.phase.type === 'roll' ? 'roll' : 'choose'}
      </span>
    </h2>
  );
}

/** A button for each move that the team whose turn it is can make. */
export function TeamMoves({ lesson, play }: Playing) {
  const { view, paused } = lesson.update;
  const moves = paused ? [] : engine.legalMoves(view, view.current);
  const buttonsFor = (...types: LessonMove['type'][]) =>
    types
      .flatMap((wanted) => moves.filter(({ type }) => type === wanted))
      .map((move) => (
        <button
          key={JSON.stringify(move)}
          type="button"
          class={move.type === 'roll' || move.type === 'attempt' ? 'primary' : undefined}
          onClick={() => play(move)}
        >
          {narrator.describeMove(view, move)}
        </button>
      ));
  const blocks = buttonsFor('block');
  return (
    <div class="team-moves">
      {buttonsFor('roll', 'attempt', 'pass')}
      {blocks.length > 0 && (
        <details>
          <summary>Spend the block token</summary>
          <div class="team-moves">{blocks}</div>
        </details>
      )}
    </div>
  );
}
