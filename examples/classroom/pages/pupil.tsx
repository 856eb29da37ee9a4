import { mount, Trouble } from './frame.js';
import '../../../docs/play/quiz/question/question.css';
import { playerOf } from 'board-rules';
import { useState } from 'preact/hooks';
import { Scores } from '../../../docs/play/quiz/game/scores.js';
import { Token } from '../../../docs/play/shared/token.js';
import { MAX_NAME_LENGTH } from '../protocol.js';
import { Answering, OwnMark } from './answering.js';
import { type Connection, useConnection } from './connection.js';
import { Countdown, openAttempt, type Playing, Story, TeamMoves, WhoseTurn } from './parts.js';

/** The secret by which the server knows this pupil. If storage is blocked, it lasts until a reload. */
function ownKey(): string {
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join('-');
  try {
    const key = localStorage.getItem('classroom-key') ?? fresh;
    localStorage.setItem('classroom-key', key);
    return key;
  } catch {
    return fresh;
  }
}

function Join({ send }: Connection) {
  const [code, setCode] = useState(location.hash.slice(1));
  const [name, setName] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    send({ type: 'join', code, name });
  };
  return (
    <form class="card stack" onSubmit={submit}>
      <h1>Join the quiz</h1>
      <label class="field">
        <span>Code</span>
        <input
          required
          autocomplete="off"
          autocapitalize="characters"
          value={code}
          onInput={(e) => setCode(e.currentTarget.value)}
        />
      </label>
      <label class="field">
        <span>Your name</span>
        <input
          required
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={(e) => setName(e.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">
        Join
      </button>
    </form>
  );
}

function Activity({ lesson, play }: Playing) {
  const { view, player, member = '', paused } = lesson.update;
  const { own, mayAnswer } = view.extensions.wholeClass;
  const attempt = openAttempt(view);
  const mark = own && lesson.asked && (
    <OwnMark own={own} question={lesson.asked.question} isOpen={!!attempt} />
  );
  const moves = player === view.current && <TeamMoves lesson={lesson} play={play} />;
  if (paused && !view.outcome) {
    const news = lesson.started
      ? 'The teacher has paused the game.'
      : 'You are in. Wait for the start.';
    return (
      <>
        <h2>{news}</h2>
        {mark}
      </>
    );
  }
  if (attempt && mayAnswer && player !== null) {
    const place = `${lesson.id} ${view.round} ${view.current} ${attempt.question.code ? '' : attempt.retry}`;
    return (
      <>
        {attempt.retry && <p class="notice">Your team has an extra try. Answer again.</p>}
        {mark}
        <Answering
          key={place}
          question={attempt.question}
          language={lesson.language}
          place={place}
          onAnswer={(answer) => play({ type: 'answer', player, member, answer })}
        />
        {moves}
      </>
    );
  }
  if (attempt)
    return (
      <>
        {mark}
        <p>Wait for the rest of the class and for the marks.</p>
      </>
    );
  return (
    <>
      {mark}
      <div class="turn">
        <WhoseTurn view={view} />
        {moves}
        <Story lesson={lesson} />
      </div>
      <Scores view={view} active={view.current} />
    </>
  );
}

function Seated({ lesson, play }: Playing) {
  const { view, member } = lesson.update;
  const self = view.members?.find((it) => it.member === member);
  if (!self) return null;
  const team = playerOf(view, self.player);
  return (
    <>
      <header class="status">
        <Token player={team} />
        <h1>
          {self.name} <span class="muted">{team.name}</span>
        </h1>
        <Countdown lesson={lesson} />
      </header>
      <Activity lesson={lesson} play={play} />
    </>
  );
}

function Pupil() {
  const [key] = useState(ownKey);
  const connection = useConnection(key);
  const { screen, play } = connection;
  return (
    <>
      {screen?.lesson ? (
        <Seated lesson={screen.lesson} play={play} />
      ) : (
        screen && <Join {...connection} />
      )}
      <Trouble {...connection} />
    </>
  );
}

mount('pupil', <Pupil />);
