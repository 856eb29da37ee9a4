import { useState } from 'preact/hooks';
import { download } from '../../../docs/play/shared/download.js';
import { ConfirmButton } from '../../../docs/play/shared/input/confirm.js';
import { engine } from '../game.js';
import type { Setup } from '../protocol.js';
import { type Connection, useConnection } from './connection.js';
import { mount, Trouble, WRONG_LINK } from './frame.js';
import { Marking } from './marking.js';
import { narrator, openAttempt, type Showing, TeamMoves } from './parts.js';
import { Pupils, Results } from './pupils.js';
import { SetupForm } from './setup.js';
import { Stage } from './stage.js';

/** The key leaves the address bar at once, since the class may be able to read this screen. */
function takeKey(): string {
  if (location.hash) sessionStorage.setItem('teacher-key', location.hash.slice(1));
  history.replaceState(null, '', location.pathname);
  return sessionStorage.getItem('teacher-key') ?? '';
}

const key = takeKey();
addEventListener('hashchange', () => location.reload());

const headers = { authorization: `Bearer ${key}` };
const openLesson = (setup: Setup) =>
  fetch('/lesson', { method: 'POST', headers, body: JSON.stringify(setup) });

function DownloadButton({ lesson }: Showing) {
  const [hasFailed, setFailed] = useState(false);
  async function save() {
    const response = await fetch('/lesson', { headers }).catch(() => undefined);
    setFailed(!response?.ok);
    if (response?.ok)
      download(`results-${lesson.id.slice(0, 10)}.csv`, await response.blob(), 'text/csv');
  }
  return (
    <button type="button" class={lesson.results && 'primary'} onClick={save}>
      {hasFailed ? 'The download failed. Try again' : 'Download the results'}
    </button>
  );
}

const DROPS_ANSWERS = 'The open question and its answers will not count for anyone.';

function Controls({ lesson, send, play }: Showing & Connection) {
  const { view, paused } = lesson.update;
  const moves = lesson.started ? engine.legalMoves(view, 0) : [];
  const offered = moves.filter(({ type }) =>
    ['closeQuestion', 'showCounts', 'skipTurn'].includes(type),
  );
  return (
    <>
      <button
        type="button"
        class={paused ? 'primary' : undefined}
        onClick={() => send({ type: paused ? 'resume' : 'pause' })}
      >
        {paused ? (lesson.started ? 'Resume' : 'Start the game') : 'Pause'}
      </button>
      <TeamMoves lesson={lesson} play={play} />
      {offered.map((move) => (
        <ConfirmButton
          key={move.type}
          label={narrator.describeMove(view, move)}
          warning={move.type === 'skipTurn' && openAttempt(view) ? DROPS_ANSWERS : undefined}
          onConfirm={() => play(move)}
        />
      ))}
      <ConfirmButton
        label="End the game"
        class="danger"
        warning="The game ends now, and an open question does not count."
        onConfirm={() => play({ type: 'endGame', player: 0 })}
      />
    </>
  );
}

function Desk({ lesson, ...connection }: Showing & Connection) {
  const { screen, send, play } = connection;
  const { outcome, members = [] } = lesson.update.view;
  const isLocked = lesson.invitation?.locked;
  return (
    <>
      <div class="row controls">
        {!outcome && <Controls lesson={lesson} {...connection} />}
        {lesson.started && <DownloadButton lesson={lesson} />}
        {outcome && (
          <ConfirmButton
            label="New lesson"
            warning="This lesson and its results are put away in the lessons folder."
            onConfirm={() => send({ type: 'putAway' })}
          />
        )}
        <a href={`/projector#${screen?.projectorKey}`} target="_blank" rel="noreferrer">
          Open the projector
        </a>
      </div>
      <Marking lesson={lesson} play={play} />
      <Results lesson={lesson} />
      <Stage lesson={lesson} />
      {!outcome && (
        <section class="card stack">
          <h2>Pupils ({members.length})</h2>
          <label class="check">
            <input
              type="checkbox"
              checked={!isLocked}
              onChange={() => send({ type: isLocked ? 'unlock' : 'lock' })}
            />
            New pupils can join
          </label>
          <Pupils lesson={lesson} play={play} />
        </section>
      )}
    </>
  );
}

function Teacher() {
  const connection = useConnection(key);
  const { screen } = connection;
  const content = () => {
    if (screen?.role !== 'teacher') return screen && <p class="refusal">{WRONG_LINK}</p>;
    return screen.lesson ? (
      <Desk lesson={screen.lesson} {...connection} />
    ) : (
      <SetupForm onOpen={openLesson} />
    );
  };
  return (
    <>
      {content()}
      <Trouble {...connection} />
    </>
  );
}

mount('teacher', <Teacher />);
