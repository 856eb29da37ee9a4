import { type Match, redoOf, undoOf } from '../game/match.js';
import { type Bots, PACES } from '../game/use-bots.js';

interface Props {
  match: Match;
  bots: Bots;
  onChange(match: Match): void;
  onNewGame(): void;
}

export function Toolbar({ match, bots, onChange, onNewGame }: Props) {
  const travel = (label: string, way?: () => Match) => (
    <button type="button" class="small" aria-disabled={!way} onClick={() => way && onChange(way())}>
      {label}
    </button>
  );
  return (
    <div class="row toolbar">
      {travel('Undo', undoOf(match))}
      {travel('Redo', redoOf(match))}
      {match.seats.some((seat) => seat !== 'person') && (
        <>
          <button type="button" class="small" onClick={bots.togglePause}>
            {bots.paused ? 'Resume' : 'Pause'}
          </button>
          <select
            class="small"
            aria-label="Bots’ pace"
            title="Bots’ pace"
            value={bots.pace.name}
            onChange={(e) => bots.setPace(PACES[e.currentTarget.selectedIndex])}
          >
            {PACES.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </>
      )}
      <button type="button" class="small" onClick={onNewGame}>
        New game
      </button>
    </div>
  );
}
