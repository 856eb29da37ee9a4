// What the whole class may see: the invitation, the board and the question.
import type { AskedQuestion } from 'board-rules';
import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { Board } from '../../../docs/play/quiz/game/board.js';
import { Scores } from '../../../docs/play/quiz/game/scores.js';
import { Passage } from '../../../docs/play/quiz/passage.js';
import { Prompt } from '../../../docs/play/quiz/question/prompt.js';
import { Solution } from '../../../docs/play/quiz/solution.js';
import { letterOf } from '../../../docs/play/quiz/words.js';
import { Token } from '../../../docs/play/shared/token.js';
import {
  Countdown,
  openAttempt,
  Progress,
  roundOf,
  type Showing,
  Story,
  WhoseTurn,
} from './parts.js';

function QrCode({ url }: { url: string }) {
  const src = useMemo(
    () => `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 2 }))}`,
    [url],
  );
  return <img class="qr" src={src} alt={`QR code for ${url}`} />;
}

function Invitation({ lesson: { invitation, update } }: Showing) {
  if (!invitation || invitation.locked || update.view.outcome) return null;
  return (
    <div class="invitation">
      <p>
        Join at <strong>{new URL(invitation.url).host}</strong> with the code{' '}
        <strong class="join-code">{invitation.code}</strong>
      </p>
      <QrCode url={invitation.url} />
    </div>
  );
}

function Lobby({ lesson }: Showing) {
  const { players, members = [] } = lesson.update.view;
  return (
    <div class="game lobby">
      <Invitation lesson={lesson} />
      <h1>{members.length} joined</h1>
      <div class="teams">
        {players.map((team) => (
          <section key={team.id} class="card">
            <h2>
              <Token player={team} /> {team.name}
            </h2>
            <ul class="names">
              {members
                .filter(({ player }) => player === team.id)
                .map(({ member, name }) => (
                  <li key={member}>{name}</li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </div>
  );
}

function OpenQuestion({ lesson }: Showing) {
  const { view } = lesson.update;
  const attempt = openAttempt(view);
  if (!attempt) return null;
  const { options, items, format } = attempt.question;
  return (
    <div class="question">
      <Prompt view={view} attempt={attempt} />
      {attempt.retry && <p class="notice">Extra try: only this team answers again.</p>}
      {items && (
        <ul class="lettered">
          {items.map((item) => (
            <li key={item}>
              <Passage text={item} format={format} />
            </li>
          ))}
        </ul>
      )}
      <ol class="options">
        {options.map((option, at) => (
          <li key={option} class="option">
            <span class="letter">{letterOf(at)}</span>
            <Passage text={option} format={format} />
          </li>
        ))}
      </ol>
    </div>
  );
}

function Counts({ lesson: { update, asked } }: Showing) {
  const { counts } = update.view.extensions.wholeClass;
  if (!counts || !asked) return null;
  const most = Math.max(1, ...counts.map(({ count }) => count));
  return (
    <table class="counts">
      <caption>
        <Passage text={asked.question.prompt} format={asked.question.format} />
      </caption>
      <tbody>
        {counts.map(({ option, count }) => (
          <tr key={option}>
            <th scope="row">
              <Passage text={option} format={asked.question.format} />
            </th>
            <td>
              <progress value={count} max={most} />
            </td>
            <td class="number">{count}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Questions with pictures often share one prompt. */
const wordingOf = ({ prompt, options, media }: AskedQuestion) =>
  JSON.stringify([prompt, options.toSorted(), media]);

/** The last question's key. The game reveals it only once that question cannot be asked again. */
function Revealed({ lesson: { story, asked } }: Showing) {
  const revealed = story
    .flatMap((event) => (event.type === 'keyRevealed' ? [event.question] : []))
    .find((question) => asked && wordingOf(question) === wordingOf(asked.question));
  return revealed && story.some(({ type }) => type === 'marked') ? (
    <Solution question={revealed} />
  ) : null;
}

export function Stage({ lesson }: Showing) {
  const { view } = lesson.update;
  if (!lesson.started && !view.outcome) return <Lobby lesson={lesson} />;
  const isAsking = openAttempt(view) !== undefined;
  const showsCounts = lesson.story.some(({ type }) => type === 'countsShown');
  return (
    <div class="game">
      <header class="status">
        <h1>{roundOf(view)}</h1>
        <Progress view={view} />
        <Countdown lesson={lesson} />
        <Invitation lesson={lesson} />
      </header>
      <Scores view={view} active={view.current} />
      <div class={isAsking ? 'table' : 'table on-board'}>
        <section class="stage" aria-label="Play">
          {isAsking ? (
            <OpenQuestion lesson={lesson} />
          ) : (
            <div class="turn">
              <Story lesson={lesson} />
              {showsCounts ? <Counts lesson={lesson} /> : <Revealed lesson={lesson} />}
              <WhoseTurn view={view} />
            </div>
          )}
        </section>
        {!isAsking && <Board view={view} />}
      </div>
    </div>
  );
}
