import { useLayoutEffect, useRef } from 'preact/hooks';
import { gamesOf, whole } from '../figures.js';
import { describeRules } from '../setup/choices.js';
import type { useRun } from './use-run.js';

type Run = ReturnType<typeof useRun>;

/** The form may have moved on, so the results say what they are of. */
function captionOf({ choices, experiment: { seed, rotateSeats } }: Run): string {
  return [
    ...describeRules(choices),
    rotateSeats ? 'Seats rotated' : 'Seats fixed',
    `Seed ${seed}`,
  ].join(' · ');
}

export function Progress({ run }: { run: Run }) {
  const { running, elsewhere, report, experiment, error } = run;
  const played = report?.games ?? 0;
  const finished = played === experiment.games;
  const status = running ? 'Running' : finished ? 'Finished' : 'Stopped';
  const card = useRef<HTMLElement>(null);
  const shown = useRef(run.choices);
  // On a phone, Run is a screen away from what it starts.
  useLayoutEffect(() => {
    if (shown.current !== run.choices) card.current?.scrollIntoView({ block: 'nearest' });
  }, [run.choices]);
  return (
    <section class="card stack run" aria-label="Progress" ref={card}>
      <div class="row">
        <strong role="status">{elsewhere ? 'Running in another tab' : status}</strong>
        <span class="played">
          {!finished && `${whole(played)} of `}
          {gamesOf(experiment.games)}
        </span>
        <span class="muted caption">{captionOf(run)}</span>
        {!finished && (
          <button type="button" class="small" onClick={() => run.setRunning(!running)}>
            {running ? 'Cancel' : elsewhere ? 'Run here' : 'Resume'}
          </button>
        )}
      </div>
      <progress aria-label="Games played" max={experiment.games} value={played} />
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </section>
  );
}
