import type { ClassicState } from 'board-rules/classic';
import type { WinChance } from 'board-rules/sim';
import { useEffect, useState } from 'preact/hooks';
import startWorker from './chances.worker.js?worker';

interface Answer {
  readonly game: ClassicState;
  readonly chances: readonly WinChance[];
}

/**
 * Each player's chance of winning, and whether that is of an earlier move. The worker has one
 * game at a time and then takes the newest, so a run of quick moves never makes a queue.
 */
export function useChances(game: ClassicState) {
  const [worker] = useState(startWorker);
  const [answer, setAnswer] = useState<Answer>();
  const [asked, setAsked] = useState(game);
  const idle = answer?.game === asked;

  useEffect(() => () => worker.terminate(), [worker]);
  useEffect(() => {
    worker.onmessage = ({ data: chances }: MessageEvent<WinChance[]>) =>
      setAnswer({ game: asked, chances });
    worker.postMessage(asked);
  }, [worker, asked]);
  useEffect(() => {
    if (idle) setAsked(game);
  }, [idle, game]);

  return { chances: answer?.chances, stale: answer?.game !== game };
}
