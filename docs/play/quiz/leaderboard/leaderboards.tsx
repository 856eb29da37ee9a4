import { useRef, useState } from 'preact/hooks';
import { ConfirmButton } from '../../shared/input/confirm.js';
import { StorageNotice } from '../../shared/storage-notice.js';
import { count } from '../words.js';
import { Games, Ranking } from './tables.js';
import { type League, storedLeagues, useLeaderboard } from './use-leaderboard.js';

interface Props {
  league: League;
  onCleared(): void;
}

function Leaderboard({ league: { kept, stored }, onCleared }: Props) {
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
          <Ranking of={kept} />
          <Games of={kept} />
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

function OtherLeaderboard({ name, onCleared }: Omit<Props, 'league'> & { name: string }) {
  const league = useLeaderboard(name);
  return <Leaderboard league={league} onCleared={onCleared} />;
}

/** The leaderboard of the settings in hand, and a way to those of all others. */
export function Leaderboards({ current }: { current: League }) {
  const [shown, setShown] = useState(current.league);
  const card = useRef<HTMLElement>(null);
  const leagues = [...new Set([current.league, ...storedLeagues(), shown])];
  const onCleared = () => card.current?.focus();
  return (
    <section class="card stack" ref={card} tabIndex={-1}>
      <h2>Leaderboard</h2>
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
        <Leaderboard league={current} onCleared={onCleared} />
      ) : (
        <OtherLeaderboard key={shown} name={shown} onCleared={onCleared} />
      )}
    </section>
  );
}
