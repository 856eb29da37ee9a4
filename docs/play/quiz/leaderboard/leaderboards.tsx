import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ConfirmButton } from '../../shared/input/confirm.js';
import { StorageNotice } from '../../shared/storage-notice.js';
import { count } from '../words.js';
import { Games, Ranking } from './tables.js';
import { type League, storedLeagues, useLeaderboard } from './use-leaderboard.js';

interface Props {
  league: League;
  showGrades: boolean;
  onCleared(): void;
}

function Leaderboard({ league: { kept, stored }, showGrades, onCleared }: Props) {
  const clear = () => {
    stored.set(undefined);
    onCleared();
  };
  return (
    <>
      <StorageNotice of={stored} />
      {kept.games.length === 0 ? (
        <p>No game has finished yet.</p>
      ) : (
        <>
          <Ranking of={kept} showGrades={showGrades} />
          <Games of={kept} showGrades={showGrades} />
          <div>
            <ConfirmButton
              label="Clear the leaderboard"
              warning={`${count(kept.games.length, 'game')} will be erased.`}
              class="small"
              onConfirm={clear}
            />
          </div>
        </>
      )}
    </>
  );
}

function OtherLeaderboard({ name, ...props }: Omit<Props, 'league'> & { name: string }) {
  const league = useLeaderboard(name);
  return <Leaderboard league={league} {...props} />;
}

/** The class sees this screen, so grades show only when the teacher asks. */
export function GradesButton({
  shown,
  onChange,
}: {
  shown: boolean;
  onChange(shown: boolean): void;
}) {
  return (
    <button type="button" data-repeats onClick={() => onChange(!shown)}>
      {shown ? 'Hide the grades' : 'Show the grades'}
    </button>
  );
}

/** On a phone the leaderboard is several screens down. */
export function LeaderboardLink() {
  return (
    <a class="jump" href="#leaderboard">
      Go to the leaderboard
    </a>
  );
}

interface ListProps {
  current: League;
  showGrades: boolean;
  /** Shown beside the heading. */
  children?: ComponentChildren;
}

/** The leaderboard of the settings in hand, and a way to those of all others. */
export function Leaderboards({ current, showGrades, children }: ListProps) {
  const [shown, setShown] = useState(current.league);
  const card = useRef<HTMLElement>(null);
  const leagues = [...new Set([current.league, ...storedLeagues(), shown])];
  const onCleared = () => card.current?.focus();
  return (
    <section id="leaderboard" class="card stack" ref={card} tabIndex={-1}>
      <header class="page-head">
        <h2>Leaderboard</h2>
        {children}
      </header>
      <label class="field">
        <span>This browser keeps one for each bank and length of game</span>
        <select value={shown} onChange={(e) => setShown(e.currentTarget.value)}>
          {leagues.map((league) => (
            <option key={league} value={league}>
              {league}
            </option>
          ))}
        </select>
      </label>
      {shown === current.league ? (
        <Leaderboard league={current} showGrades={showGrades} onCleared={onCleared} />
      ) : (
        <OtherLeaderboard key={shown} name={shown} showGrades={showGrades} onCleared={onCleared} />
      )}
    </section>
  );
}
