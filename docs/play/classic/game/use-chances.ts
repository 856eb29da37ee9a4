import type { WinChance } from 'board-rules/sim';
import { useEffect, useState } from 'preact/hooks';
import type { Question } from './chances.worker.js';
import startWorker from './chances.worker.js?worker';
import type { Game } from './variant.js';

interface Answer {
  readonly game: Game;
  readonly chances: readonly WinChance[];
}

/**
 * Each player's chance of winning, and whether that is of an earlier move. The worker has one
 * game at a time and then takes the newest, so a run of quick moves never makes a queue.
 */
export function useChances({ game, extensions }: Question) {
  const [worker] = useState(startWorker);
  const [answer, setAnswer] = useState<Answer>();
  const [asked, setAsked] = useState({ game, extensions });
  const idle = answer?.game === asked.game;

  useEffect(() => () => worker.terminate(), [worker]);
  useEffect(() => {
    worker.onmessage = ({ data: chances }: MessageEvent<WinChance[]>) =>
      setAnswer({ game: asked.game, chances });
    worker.postMessage(asked satisfies Question);
  }, [worker, asked]);
  useEffect(() => {
    if (idle && asked.game !== game) setAsked({ game, extensions });
  }, [idle, game]);

  return { chances: answer?.chances, stale: answer?.game !== game };
}
