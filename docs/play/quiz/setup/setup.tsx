import './setup.css';
import { createGame } from 'board-rules/quiz';
import { useState } from 'preact/hooks';
import { Confirm } from '../../shared/input/confirm.js';
import { useFocusHome } from '../../shared/input/focus.js';
import { useStored } from '../../shared/storage.js';
import { GradesButton, LeaderboardLink, Leaderboards } from '../leaderboard/leaderboards.js';
import { leagueOf, useLeaderboard } from '../leaderboard/use-leaderboard.js';
import { type Lesson, lessonOf } from '../lesson.js';
import { keepPictures } from '../lesson-pictures.js';
import type { BankReader } from './bank.js';
import { type Choices, choicesCodec, FIRST_CHOICES, nameOf, roundsOf } from './choices.js';
import { Length } from './length.js';
import { Players } from './players.js';
import { bankOf, Questions } from './questions.js';
import { Typing } from './typing.js';

function League({ name }: { name: string }) {
  const leaderboard = useLeaderboard(name);
  const [showGrades, setShowGrades] = useState(false);
  return (
    <Leaderboards current={leaderboard} showGrades={showGrades}>
      <GradesButton shown={showGrades} onChange={setShowGrades} />
    </Leaderboards>
  );
}

interface Props {
  reader: BankReader;
  onStart(lesson: Lesson): void;
}

export function Setup({ reader, onStart }: Props) {
  const { value: choices = FIRST_CHOICES, set } = useStored('quiz-choices', choicesCodec);
  const change = (changed: Partial<Choices>) => set({ ...choices, ...changed });
  const home = useFocusHome<HTMLFormElement>();
  const bank = bankOf(reader.file, choices);
  const maxRounds = roundsOf(choices);
  const league = maxRounds !== undefined && leagueOf(bank.name, maxRounds);
  const [asking, setAsking] = useState(false);
  const start = async () => {
    const judge = choices.teacherMarks ? 'host' : 'auto';
    const { ignoreAccents, decimalComma, language } = choices;
    const keepLast = choices.keepLast.split('\n').filter(Boolean);
    const { name, questions } = bank;
    const rules = { maxRounds, judge, questions, ignoreAccents, decimalComma, keepLast } as const;
    const players = choices.names.map(nameOf);
    const game = createGame({ variant: 'quiz', players, rules });
    const lesson = lessonOf(game, name, language);
    const files = new Map(Object.entries(reader.file?.files ?? {}));
    // If storage fails, the page has already said that it could not keep the file.
    if (files.size > 0) await keepPictures(lesson.id, game, files).catch(() => {});
    reader.stopChecking();
    onStart(lesson);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (maxRounds === undefined || reader.reading) return;
    if (reader.unclear) setAsking(true);
    else void start();
  };
  return (
    <form class="setup" onSubmit={submit} ref={home} tabIndex={-1}>
      <header class="page-head">
        <div>
          <h1>Quiz</h1>
          <p class="muted">
            Go round the board and answer questions for points, squares and a grade. Made for one
            screen at the front of a class.
          </p>
        </div>
        <button type="submit" class="primary" aria-disabled={reader.reading !== ''}>
          Start the game
        </button>
        {league && <LeaderboardLink />}
      </header>
      {asking && (
        <Confirm
          label={`Play on ${bank.name}`}
          warning={`${reader.unclear?.source.name} was not loaded, so the game would use the questions of ${bank.name}.`}
          onConfirm={start}
          onClose={() => setAsking(false)}
        />
      )}
      <div class="stack">
        <Players names={choices.names} onChange={(names) => change({ names })} />
        <Length choices={choices} onChange={change} />
        <Typing choices={choices} onChange={change} />
      </div>
      <div class="stack">
        <Questions reader={reader} choices={choices} onChange={change} />
        {league && <League key={league} name={league} />}
      </div>
    </form>
  );
}
