import { redo, undo } from 'board-rules/quiz';
import type { QuizHistory } from '../lesson.js';
import { PANELS, type PanelName } from './panels.js';

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser that refuses leaves the page as it was, which is all that there is to do.
  change.catch(() => {});
}

interface Props {
  history: QuizHistory;
  /** The round of what is on the screen. A mark stays there after the next round has begun. */
  round: number;
  onJump(history: QuizHistory): void;
  onOpen(panel: PanelName): void;
}

export function Toolbar({ history, round, onJump, onOpen }: Props) {
  const { present, cursor, moves } = history;
  const { maxRounds } = present.rules;
  return (
    <div class="toolbar">
      <h1>
        Round {round}
        {maxRounds !== null && <span class="muted"> of {maxRounds}</span>}
      </h1>
      <button
        type="button"
        data-repeats
        disabled={cursor === 0}
        onClick={() => onJump(undo(history))}
      >
        Undo
      </button>
      <button
        type="button"
        data-repeats
        disabled={cursor === moves.length}
        onClick={() => onJump(redo(history))}
      >
        Redo
      </button>
      {PANELS.map((name) => (
        <button key={name} type="button" aria-haspopup="dialog" onClick={() => onOpen(name)}>
          {name}
        </button>
      ))}
      {document.fullscreenEnabled && (
        <button type="button" class="full-screen" onClick={toggleFullScreen}>
          Full screen
        </button>
      )}
    </div>
  );
}
