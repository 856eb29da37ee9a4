import { badField, failure } from '../errors.js';
import { canonical } from './fingerprint.js';
import type { Occupancy, Shard, SimulationReport } from './report.js';
import { checkReport } from './report-shape.js';

type Histogram = Readonly<Record<number, number>>;

export function addLists(a: readonly number[], b: readonly number[]): number[] {
  return a.map((count, at) => count + b[at]);
}

function addOccupancy(a: Occupancy, b: Occupancy): Occupancy {
  return { squares: addLists(a.squares, b.squares), inJail: a.inJail + b.inJail };
}

export function addHistograms(a: Histogram, b: Histogram): Histogram {
  const sum: Record<string, number> = { ...a };
  for (const [length, games] of Object.entries(b)) sum[length] = (sum[length] ?? 0) + games;
  return sum;
}

function joinShards(shards: readonly Shard[]): Shard[] {
  const joined: { firstGame: number; games: number }[] = [];
  for (const { firstGame, games } of shards.toSorted((a, b) => a.firstGame - b.firstGame)) {
    const last = joined.at(-1);
    if (!last || firstGame > last.firstGame + last.games) joined.push({ firstGame, games });
    else if (firstGame === last.firstGame + last.games) last.games += games;
    else {
      const message = `Game ${firstGame} is in two of the reports: give each its own firstGame.`;
      throw failure('overlapping-reports', message);
    }
  }
  return joined;
}

/** Adds two reports of one setup. */
export function addReports(a: SimulationReport, b: SimulationReport): SimulationReport {
  const labels = a.labels ?? b.labels;
  return {
    setup: a.setup,
    ...(labels && { labels }),
    board: a.board,
    shards: joinShards([...a.shards, ...b.shards]),
    games: a.games + b.games,
    finished: a.finished + b.finished,
    wins: addLists(a.wins, b.wins),
    winsBySeat: addLists(a.winsBySeat, b.winsBySeat),
    ties: a.ties + b.ties,
    noWinner: a.noWinner + b.noWinner,
    stopped: a.stopped + b.stopped,
    turns: a.turns + b.turns,
    rolls: a.rolls + b.rolls,
    moves: a.moves + b.moves,
    rounds: {
      finished: addHistograms(a.rounds.finished, b.rounds.finished),
      unfinished: addHistograms(a.rounds.unfinished, b.rounds.unfinished),
    },
    occupancy: addOccupancy(a.occupancy, b.occupancy),
    occupancyPerRoll: addOccupancy(a.occupancyPerRoll, b.occupancyPerRoll),
    income: addLists(a.income, b.income),
  };
}

export function checkAlike(first: SimulationReport, other: SimulationReport, path: string): void {
  const theirs: Record<string, unknown> = { ...other.setup };
  const unlike = Object.entries(first.setup).find(
    ([key, value]) => canonical(value) !== canonical(theirs[key]),
  );
  const field = unlike ? `setup.${unlike[0]}` : 'board';
  if (unlike || canonical(first.board) !== canonical(other.board)) {
    throw badField('unlike-reports', `${path}.${field}`, 'differs from that of the first report');
  }
}

/**
 * Joins shards of one simulation, in any order, into exactly the report of a single run.
 *
 * @throws `unlike-reports` if their setups differ, `overlapping-reports` if a game is in two of
 * them, and `invalid-report` for a damaged one.
 * @example
 * ```ts
 * import { mergeReports, simulate } from 'board-rules/sim';
 *
 * const shard = (firstGame: number) =>
 *   simulate({ variant: 'classic', bots: ['trader', 'trader'], seed: 1, games: 10, firstGame });
 * mergeReports([shard(0), shard(10)]).games; // 20
 * ```
 */
export function mergeReports(reports: readonly SimulationReport[]): SimulationReport {
  if (!Array.isArray(reports) || reports.length === 0) {
    throw badField('invalid-report', 'reports', 'must be a list of at least one report');
  }
  const checked = Array.from(reports, (report, at) => checkReport(report, `reports.${at}`));
  for (const [at, report] of checked.entries()) checkAlike(checked[0], report, `reports.${at}`);
  return checked.reduce(addReports);
}
