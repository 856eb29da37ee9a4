import { isLeft } from 'board-rules/classic';
import { mergeReports, type SimulationReport } from 'board-rules/sim';
import { right } from 'fp-ts/lib/Either.js';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Codec, useStored } from '../../shared/storage.js';
import {
  type Choices,
  choicesShape,
  experimentOf,
  FIRST_CHOICES,
  parseChoices,
} from '../setup/choices.js';
import type { News, Order } from './worker.js';
import startWorker from './worker.js?worker';

interface Run {
  readonly choices: Choices;
  readonly running: boolean;
  /** The games played so far. */
  readonly report?: SimulationReport;
}

const savedRun = v.object({
  choices: choicesShape,
  running: v.boolean(),
  report: v.optional(v.string()),
});

const codec: Codec<Run> = {
  read(text) {
    const { choices, running, report } = v.parse(savedRun, JSON.parse(text));
    const rules = parseChoices(choices);
    if (isLeft(rules)) return rules;
    // To merge one report is to check it.
    return right({
      choices,
      running,
      report: report ? mergeReports([JSON.parse(report)]) : undefined,
    });
  },
  write: (run) => JSON.stringify({ ...run, report: JSON.stringify(run.report) }),
};

/** A first visit has something to look at. */
const FIRST_RUN: Run = { choices: FIRST_CHOICES, running: true };

/** The run in hand. A worker plays it while it is `running`, from wherever it had got to. */
export function useRun() {
  const stored = useStored('simulator', codec);
  const { value: run = FIRST_RUN, set } = stored;
  const { choices, running, report } = run;
  const experiment = useMemo(() => experimentOf(choices), [choices]);
  const [error, setError] = useState('');

  // Not `useEffect`, which would leave a frame in which a cancelled worker could still be heard.
  useLayoutEffect(() => {
    if (!running) return undefined;
    const worker = startWorker();
    let latest = report;
    const hear = (news: News) => {
      if ('error' in news) setError(news.error);
      else latest = news.report;
      const more = 'report' in news && news.report.games < experiment.games;
      set({ choices, running: more, report: latest });
    };
    setError('');
    worker.onmessage = ({ data }: MessageEvent<News>) => hear(data);
    worker.onerror = ({ message }) => hear({ error: message || 'The worker could not start.' });
    worker.postMessage({ experiment, played: report } satisfies Order);
    return () => {
      worker.onmessage = null;
      worker.terminate();
    };
  }, [choices, running]);

  return {
    ...run,
    experiment,
    error,
    stored,
    // A copy, so that the same choices start afresh.
    start: (chosen: Choices) => set({ choices: { ...chosen }, running: true }),
    setRunning: (wanted: boolean) => set({ ...run, running: wanted }),
  };
}
