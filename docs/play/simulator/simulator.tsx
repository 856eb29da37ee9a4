import { useFocusHome } from '../shared/input/focus.js';
import { StorageNotice } from '../shared/storage-notice.js';
import { Comparison } from './results/comparison.js';
import { Squares } from './results/squares.js';
import { Wins } from './results/wins.js';
import { Progress } from './run/progress.js';
import { isComparison } from './run/result.js';
import { useRun } from './run/use-run.js';
import { Form } from './setup/form.js';

export function Simulator() {
  const run = useRun();
  const { report, result, baseline, choices } = run;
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
        <Form last={run} onRun={run.start} />
        <div class="stack">
          <Progress run={run} />
          {baseline && result && isComparison(result) && (
            <Comparison comparison={result} baseline={baseline} changed={choices} />
          )}
          {report && (
            <>
              <Wins report={report} inTeams={choices.inTeams} />
              <Squares report={report} experiment={run.experiment} />
            </>
          )}
        </div>
      </div>
    </>
  );
}
