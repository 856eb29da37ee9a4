import { useFocusHome } from '../shared/focus.js';
import { StorageNotice } from '../shared/storage-notice.js';
import { Form } from './setup/form.js';
import { Progress } from './run/progress.js';
import { Squares } from './results/squares.js';
import { useRun } from './run/use-run.js';
import { Wins } from './results/wins.js';

export function Simulator() {
  const run = useRun();
  const { report } = run;
  const home = useFocusHome<HTMLDivElement>();
  return (
    <>
      <StorageNotice of={run.stored} />
      <header>
        <h1>Simulator</h1>
        <p class="muted">
          Bots play the classic game by the whole rulebook, here in your browser. The same seed
          always gives the same games.
        </p>
      </header>
      <div class="simulator" ref={home} tabIndex={-1}>
        <Form last={run.choices} onRun={run.start} />
        <div class="stack">
          <Progress run={run} />
          {report && (
            <>
              <Wins report={report} />
              <Squares report={report} rules={run.experiment.rules} />
            </>
          )}
        </div>
      </div>
    </>
  );
}
