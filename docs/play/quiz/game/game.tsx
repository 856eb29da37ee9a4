import './game.css';
import { createNarrator, en } from 'board-rules/display';
import { isLeft, type QuizMove, recordMove, viewFor } from 'board-rules/quiz';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useFocusHome } from '../../shared/input/focus.js';
import { Coding } from '../code/coding.js';
import { Judging } from '../code/judging.js';
import { hasCode } from '../code/languages.js';
import { useJudge } from '../code/use-judge.js';
import type { Lesson, QuizHistory } from '../lesson.js';
import { isVote, lastMarkOf, Mark } from '../question/mark.js';
import { Marking } from '../question/marking.js';
import { Asking } from '../question/question.js';
import { Board } from './board.js';
import { Panel, type PanelName } from './panels.js';
import { Scores } from './scores.js';
import { storyOf } from './story.js';
import { Toolbar } from './toolbar.js';
import { Turn } from './turn.js';

const { describeError } = createNarrator(en);

interface Props {
  lesson: Lesson;
  onChange(lesson: Lesson | undefined): void;
}

export function Game({ lesson, onChange }: Props) {
  const { history, showingMark } = lesson;
  const game = history.present;
  // The class sees this screen, so all but the marking card get no more than a spectator may know.
  const view = viewFor(game, 'spectator');
  const { phase } = view;
  const [refusal, setRefusal] = useState('');
  const [panel, setPanel] = useState<PanelName>();
  const status = useJudge(
    lesson.language,
    game.hidden.cards.some(({ question }) => hasCode(question)),
  );
  const home = useFocusHome<HTMLElement>();
  const scene = `${history.cursor} ${showingMark}`;
  useLayoutEffect(() => home.current?.scrollIntoView({ block: 'nearest' }), [scene]);

  const show = (next: QuizHistory, marked = false) => {
    setRefusal('');
    onChange({ ...lesson, history: next, showingMark: marked });
  };
  const play = (move: QuizMove) => {
    const next = recordMove(history, move);
    if (isLeft(next))
      setRefusal(
        describeError(view, next.left, move.type === 'verdict' ? 'The feedback' : 'The answer'),
      );
    else show(next.right, (showingMark || !isVote(move)) && lastMarkOf(next.right) !== undefined);
  };
  const marked = useMemo(
    () => (showingMark ? lastMarkOf(history) : undefined),
    [history, showingMark],
  );
  const onBoard = !marked && (phase.type === 'roll' || phase.type === 'choose');
  const stage = () => {
    if (marked)
      return <Mark {...marked} isOver={game.outcome !== null} onDone={() => show(history)} />;
    if (phase.type !== 'answer' && phase.type !== 'verdict')
      return <Turn view={view} play={play} />;
    const { code } = phase.question;
    const turn = `${lesson.id} ${view.round} ${view.current}`;
    if (phase.type === 'answer') {
      const asked = { view, play, attempt: phase, turn };
      return code ? (
        <Coding {...asked} {...status} language={lesson.language} code={code} />
      ) : (
        <Asking {...asked} />
      );
    }
    // Undoing the judge's verdict hands the answer to the teacher.
    const undone = history.cursor < history.moves.length;
    const byJudge = code && game.rules.judge === 'auto' && !status.error && !undone;
    const waiting = { game, play, attempt: phase };
    return byJudge ? (
      <Judging {...waiting} judge={status.judge} />
    ) : (
      <Marking {...waiting} turn={turn} />
    );
  };
  return (
    <div class="game">
      <Toolbar
        history={history}
        round={(marked?.before ?? view).round}
        onJump={show}
        onOpen={setPanel}
      />
      <Scores view={view} active={marked?.mark.player ?? view.current} />
      <div class={onBoard ? 'table on-board' : 'table'}>
        <section key={scene} class="stage" aria-label="Play" ref={home} tabIndex={-1}>
          {stage()}
          {refusal && (
            <p class="refusal" role="alert">
              {refusal}
            </p>
          )}
        </section>
        {onBoard && <Board view={view} />}
      </div>
      <p class="visually-hidden" role="status">
        {storyOf(view)}
      </p>
      {panel && (
        <Panel
          name={panel}
          game={game}
          play={play}
          onClose={() => setPanel(undefined)}
          onAbandon={() => onChange(undefined)}
        />
      )}
    </div>
  );
}
