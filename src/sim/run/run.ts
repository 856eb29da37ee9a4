import { isBuiltIn } from '../../built-in.js';
import { mutableCopy } from '../../core/engine/moves.js';
import { begin, type Prepared } from '../../core/engine/setup.js';
import type { GameState } from '../../core/model/state.js';
import type { Shard, SimulationReport } from '../report/report.js';
import type { GameResult } from './options.js';
import type { Plan } from './plan.js';
import { playOut, type Watcher } from './play.js';
import { sidesAmong } from './sides.js';
import { occupancyOf, Tally } from './tally.js';

/** Game n depends on the seed and n alone, which is what lets shards merge. */
export function seedOf({ setup }: Plan, game: number): string {
  return `${setup.seed}#${game}`;
}

export function tallyFor({ prepared }: Plan): Tally {
  return new Tally(begin(prepared, 0));
}

/** A user's `setup` may use a constant, which play would edit for every later game too. */
function privateStart(prepared: Prepared, seed: string): GameState {
  const state = begin(prepared, seed);
  return isBuiltIn(prepared.variant) ? state : mutableCopy(state);
}

export function playGame(plan: Plan, game: number, tally: Tally, watch?: Watcher): GameResult {
  const { prepared, limits } = plan;
  const seed = seedOf(plan, game);
  const seats = plan.seatsIn(game);
  const bots = seats.map((bot) => plan.bots[bot]);
  const match = {
    variant: prepared.variant,
    state: privateStart(prepared, seed),
    bots,
    seed,
    game,
    onEvent: plan.onEvent,
  };
  return Object.assign(playOut(match, limits, tally, watch), { seats });
}

function emptyCounts({ bots }: Plan) {
  const histogram = (): Record<number, number> => ({});
  return {
    finished: 0,
    wins: bots.map(() => 0),
    winsBySeat: bots.map(() => 0),
    ties: 0,
    noWinner: 0,
    stopped: 0,
    turns: 0,
    rolls: 0,
    moves: 0,
    rounds: { finished: histogram(), unfinished: histogram() },
  };
}

function count(counts: ReturnType<typeof emptyCounts>, plan: Plan, result: GameResult): void {
  const { outcome, seats, finished, rounds } = result;
  counts.turns += result.turns;
  counts.rolls += result.rolls;
  counts.moves += result.moves;
  if (finished) counts.finished++;
  const lengths = finished ? counts.rounds.finished : counts.rounds.unfinished;
  lengths[rounds] = (lengths[rounds] ?? 0) + 1;

  if (!outcome) counts.stopped++;
  else if (outcome.winners.length === 0) counts.noWinner++;
  else if (sidesAmong(plan.prepared.variant, result.state, outcome.winners) > 1) counts.ties++;
  else {
    for (const winner of outcome.winners) {
      counts.winsBySeat[winner - 1]++;
      counts.wins[seats[winner - 1]]++;
    }
  }
}

/** The indexes in `bots` of a game's outright winner, or of its winning team. A tie has none. */
export function winningBots({ prepared }: Plan, { outcome, seats, state }: GameResult): number[] {
  const winners = outcome?.winners ?? [];
  if (sidesAmong(prepared.variant, state, winners) > 1) return [];
  return winners.map((winner) => seats[winner - 1]);
}

/** Plays a plan's games, keeping nothing of each but what it adds to the counts. */
export class Run {
  private readonly tally: Tally;
  private readonly counts: ReturnType<typeof emptyCounts>;

  constructor(
    private readonly plan: Plan,
    private readonly onGame?: (result: GameResult) => void,
  ) {
    this.tally = tallyFor(plan);
    this.counts = emptyCounts(plan);
  }

  play(game: number): GameResult {
    const result = playGame(this.plan, game, this.tally);
    count(this.counts, this.plan, result);
    this.onGame?.(result);
    return result;
  }

  /** The report, once the games of a shard have been played. */
  report({ firstGame, games }: Shard): SimulationReport {
    const { plan, tally } = this;
    return {
      setup: plan.setup,
      labels: plan.labels,
      board: plan.board,
      shards: [{ firstGame, games }],
      games,
      ...this.counts,
      occupancy: occupancyOf(tally.byTurn),
      occupancyPerRoll: occupancyOf(tally.byRoll),
      income: [...tally.income],
    };
  }
}

export function runShard(
  plan: Plan,
  shard: Shard,
  onGame?: (result: GameResult) => void,
): SimulationReport {
  const run = new Run(plan, onGame);
  for (let game = shard.firstGame; game < shard.firstGame + shard.games; game++) run.play(game);
  return run.report(shard);
}
