import './results.css';
import { classReportCsv } from 'board-rules/questions';
import { classReport, describeEvent, type PlayerResult, undo } from 'board-rules/quiz';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { download } from '../../shared/download.js';
import { ConfirmButton } from '../../shared/input/confirm.js';
import { Token } from '../../shared/token.js';
import { GradesButton, LeaderboardLink, Leaderboards } from '../leaderboard/leaderboards.js';
import { leagueOf, useLeaderboard } from '../leaderboard/use-leaderboard.js';
import type { Lesson } from '../lesson.js';
import { count, percent } from '../words.js';
import { Review, Topics } from './review.js';
import { Scales } from './scales.js';

function Placing({
  result,
  won,
  showGrade,
}: {
  result: PlayerResult;
  won: boolean;
  showGrade: boolean;
}) {
  const { player, name, rank, score, grade, disqualified, right, wrong, accuracy } = result;
  return (
    <li class={won ? 'card won' : 'card'}>
      <span class="eyebrow">{won ? '★ Winner' : disqualified ? 'Out' : `Place ${rank}`}</span>
      <span class="placing-name">
        <Token player={{ id: player, name }} /> <span>{name}</span>
      </span>
      <strong class="placing-score">{count(score, 'point')}</strong>
      {showGrade && <strong class="placing-grade">{grade ? `Grade ${grade}` : 'No grade'}</strong>}
      <span class="muted">
        {accuracy === null
          ? 'No answers'
          : `${right} of ${right + wrong} right, ${percent(accuracy)}`}
      </span>
    </li>
  );
}

interface Props {
  lesson: Lesson;
  onChange(lesson: Lesson | undefined): void;
}

export function Results({ lesson, onChange }: Props) {
  const { id, bank, history } = lesson;
  const game = history.present;
  const report = classReport(game);
  const leaderboard = useLeaderboard(leagueOf(bank, game.rules.maxRounds));
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    leaderboard.record(game, id);
    // Not a button, which one Enter too many would press.
    heading.current?.focus();
  }, [id]);
  const reopen = () => {
    leaderboard.strike(id);
    onChange({ ...lesson, history: undo(history) });
  };
  const [showGrades, setShowGrades] = useState(false);
  const [saved, setSaved] = useState(false);
  const save = () => {
    download('class-report.csv', classReportCsv(report), 'text/csv');
    setSaved(true);
  };
  const ending = game.events.find(({ type }) => type === 'gameEnded');
  return (
    <div class="results">
      <header class="page-head">
        <h1 ref={heading} tabIndex={-1}>
          {ending && describeEvent(game, ending)}
        </h1>
        <div class="row">
          <button type="button" class="primary" onClick={save}>
            Download the class report
          </button>
          <GradesButton shown={showGrades} onChange={setShowGrades} />
          <button type="button" disabled={history.cursor === 0} onClick={reopen}>
            Undo the last move
          </button>
          <ConfirmButton
            label="New game"
            warning={
              saved ? undefined : 'The class report has not been downloaded, and will be lost.'
            }
            onConfirm={() => onChange(undefined)}
          />
          <LeaderboardLink />
        </div>
      </header>
      <ol class="placings" aria-label="Results">
        {report.players.map((result) => (
          <Placing
            key={result.player}
            result={result}
            showGrade={showGrades}
            won={game.outcome?.winners.includes(result.player) ?? false}
          />
        ))}
      </ol>
      <Scales game={game} />
      <Review game={game} report={report} />
      <div class="stack">
        <Leaderboards current={leaderboard} showGrades={showGrades} />
        <Topics report={report} />
      </div>
    </div>
  );
}
