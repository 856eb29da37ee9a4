import { isLeft } from 'board-rules/classic';
import { mergeComparisons, mergeReports } from 'board-rules/sim';
import { right } from 'fp-ts/lib/Either.js';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Codec, useStored } from '../../shared/storage.js';
import {
  choicesShape,
  experimentOf,
  FIRST_CHOICES,
  type Plan,
  parseChoices,
} from '../setup/choices.js';
import { type Result, reportOf } from './result.js';
import type { News, Order } from './worker.js';
import startWorker from './worker.js?worker';

interface Run extends Plan {
  readonly running: boolean;
  readonly result?: Result;
}

const savedRun = v.object({
  choices: choicesShape,
  baseline: v.optional(choicesShape),
  running: v.boolean(),
  report: v.optional(v.string()),
});

const codec: Codec<Run> = {
  read(text) {
    const { report, ...run } = v.parse(savedRun, JSON.parse(text));
    const refused = [run.choices, run.baseline ?? run.choices].map(parseChoices).find(isLeft);
    if (refused) return refused;
    // To merge one result is to check it.
    const merge = run.baseline ? mergeComparisons : mergeReports;
    return right({ ...run, result: report ? merge([JSON.parse(report)]) : undefined });
  },
  write: ({ result, ...run }) => JSON.stringify({ ...run, report: JSON.stringify(result) }),
};

/** A first visit has something to look at. */
const FIRST_RUN: Run = { choices: FIRST_CHOICES, running: true };

/** The run in hand. A worker plays it while it is `running`, from wherever it had got to. */
export function useRun() {
  const stored = useStored('simulator', codec);
  const { value: run = FIRST_RUN, set } = stored;
  const { choices, baseline, result } = run;
  const experiment = useMemo(() => experimentOf(choices), [choices]);
  const [error, setError] = useState('');
  // What another tab stores is read afresh. This one then watches, or the two would race.
  const own = useRef(choices);
  const elsewhere = run.running && choices !== own.current;
  const running = run.running && !elsewhere;
  const takeOn = (next: Run) => {
    own.current = next.choices;
    set(next);
  };

  // Not `useEffect`, which would leave a frame in which a cancelled worker could still be heard.
  useLayoutEffect(() => {
    if (!running) return undefined;
    const worker = startWorker();
    let latest = result;
    const hear = (news: News) => {
      if ('error' in news) setError(news.error);
      else latest = news.result;
      const more = 'result' in news && reportOf(news.result).games < experiment.games;
      set({ choices, baseline, running: more, result: latest });
    };
    setError('');
    worker.onmessage = ({ data }: MessageEvent<News>) => hear(data);
    worker.onerror = ({ message }) => hear({ error: message || 'The worker could not start.' });
    const order: Order = {
      experiment,
      baseline: baseline && experimentOf(baseline),
      played: result,
    };
    worker.postMessage(order);
    return () => {
      worker.onmessage = null;
      worker.terminate();
    };
  }, [choices, running]);

  return {
    ...run,
    report: result && reportOf(result),
    running,
    elsewhere,
    experiment,
    error,
    stored,
    // A copy, so that the same choices start afresh.
    start: (plan: Plan) => takeOn({ ...plan, choices: { ...plan.choices }, running: true }),
    setRunning: (wanted: boolean) => takeOn({ ...run, running: wanted }),
  };
}
