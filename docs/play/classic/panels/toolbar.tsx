import type { OpenDialog } from '../dialogs/dialogs.js';
import { HOST, type Match, redoOf, undoOf } from '../game/match.js';
import { type Bots, PACES } from '../game/use-bots.js';
import type { Words } from '../words/en.js';

interface Props {
  labels: Words['toolbar'];
  match: Match;
  bots: Bots;
  onChange(match: Match): void;
  onOpen(dialog: OpenDialog): void;
  onNewGame(): void;
}

export function Toolbar({ labels, match, bots, onChange, onOpen, onNewGame }: Props) {
  const travel = (label: string, way?: () => Match) => (
    <button
      type="button"
      class="small"
      data-repeats
      aria-disabled={!way}
      onClick={() => way && onChange(way())}
    >
      {label}
    </button>
  );
  const button = (label: string, onClick: () => void) => (
    <button type="button" class="small" onClick={onClick}>
      {label}
    </button>
  );
  const hosted = match.engine.legalMoves(match.history.present, HOST).length > 0;
  return (
    <div class="row toolbar">
      {travel(labels.undo, undoOf(match))}
      {travel(labels.redo, redoOf(match))}
      {match.seats.some((seat) => seat !== 'person') && (
        <>
          {button(bots.paused ? labels.resume : labels.pause, bots.togglePause)}
          <select
            class="small"
            aria-label={labels.pace}
            title={labels.pace}
            value={bots.pace.name}
            onChange={(e) => bots.setPace(e.currentTarget.value)}
          >
            {PACES.map(({ name }) => (
              <option key={name} value={name}>
                {labels.paces[name]}
              </option>
            ))}
          </select>
        </>
      )}
      {button(labels.summary, () => onOpen({ type: 'summary' }))}
      {hosted && button(labels.host, () => onOpen({ type: 'host' }))}
      {button(labels.newGame, onNewGame)}
    </div>
  );
}
