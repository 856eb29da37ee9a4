import { mergeReports, type SimulationReport, simulate } from 'board-rules/sim';
import type { Experiment } from '../setup/choices.js';

export interface Order {
  readonly experiment: Experiment;
  /** Its first games, where a run is taken up again. */
  readonly played?: SimulationReport;
}

export type News = { readonly report: SimulationReport } | { readonly error: string };

/** How long a shard should take: the page hears once for each. */
const SHARD_MS = 250;

const tell = (news: News) => postMessage(news);

/** Shards merge exactly, so neither their sizes nor a stop between them changes the result. */
function run({ experiment, played }: Order): void {
  let report = played;
  let size = 1;
  for (let firstGame = report?.games ?? 0; firstGame < experiment.games; firstGame = report.games) {
    const games = Math.min(size, experiment.games - firstGame);
    const start = performance.now();
    const shard = simulate({ ...experiment, variant: 'classic', firstGame, games });
    size = Math.ceil(games * Math.min(4, SHARD_MS / (performance.now() - start)));
    report = report ? mergeReports([report, shard]) : shard;
    tell({ report });
  }
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  try {
    run(data);
  } catch (error) {
    tell({ error: error instanceof Error ? error.message : `${error}` });
  }
});
