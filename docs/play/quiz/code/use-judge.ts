import quickJsUrl from '@jitl/quickjs-wasmfile-release-sync/wasm';
import { createJudge, type Judge, type JudgeLanguage } from 'board-rules/judge';
import startWorker from 'board-rules/judge/worker?worker';
import { useEffect, useState } from 'preact/hooks';
import { canRun } from './languages.js';

/** With neither, the judge is loading. */
export interface JudgeStatus {
  readonly judge?: Judge;
  readonly error?: string;
  /** Whether the judge is replacing its interpreter, so that a program has to wait for it. */
  readonly restarting?: boolean;
}

/** Pyodide needs a module worker, which a page opened from a folder may not start. */
const RUNTIMES = {
  javascript: { runtimeUrl: quickJsUrl, startWorker },
  python: { runtimeUrl: 'pyodide/', startWorker: () => startWorker({ type: 'module' }) },
};

/** Starts as the game opens, so that Python has loaded before the first problem is asked. */
export function useJudge(language: JudgeLanguage, needed: boolean): JudgeStatus {
  const [status, setStatus] = useState<JudgeStatus>({});
  const [restarting, onRestart] = useState(false);
  useEffect(() => {
    if (!needed) return;
    if (!canRun(language)) return setStatus({ error: 'The page was opened from a folder.' });
    const starting = createJudge({ language, onRestart, ...RUNTIMES[language] }).then(
      (judge): JudgeStatus => ({ judge }),
      (error: Error): JudgeStatus => ({ error: error.message }),
    );
    void starting.then(setStatus);
    return () => void starting.then(({ judge }) => judge?.close());
  }, [language, needed]);
  return { ...status, restarting };
}
