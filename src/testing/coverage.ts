import type { GameState } from '../core/model/state.js';
import type { GameTypes } from '../core/model/variant.js';
import type { ConformanceReport, Step } from './types.js';

function countUp(counts: Map<string, number>, key: string): number {
  const count = counts.get(key) ?? 0;
  counts.set(key, count + 1);
  return count;
}

/** What a run has seen so far, which also decides where the slow checks go. */
export class Coverage {
  moves = 0;
  private games = 0;
  private finished = 0;
  private audited = 0;
  private readonly kinds = new Map<string, number>();
  private readonly moveCounts = new Map<string, number>();
  private readonly eventCounts = new Map<string, number>();

  constructor(private readonly auditEvery: number) {}

  /** Each kind has its own count, so that the rare ones get their audits too. */
  isDue(kind: string): boolean {
    return countUp(this.kinds, kind) % this.auditEvery === 0;
  }

  /** Counts a move, and says whether to audit it. */
  countMove({ before, move, after }: Step<GameTypes>): boolean {
    this.moves++;
    countUp(this.moveCounts, move.type);
    for (const { type } of after.events) countUp(this.eventCounts, type);
    const audit = this.isDue(`${before.phase.type} ${move.type} ${after.phase.type}`);
    if (audit) this.audited++;
    return audit;
  }

  countGame(last: GameState): void {
    this.games++;
    if (last.outcome) this.finished++;
  }

  report(): ConformanceReport {
    const { games, finished, moves, audited } = this;
    const moveCounts = Object.fromEntries(this.moveCounts);
    const eventCounts = Object.fromEntries(this.eventCounts);
    return { games, finished, moves, audited, moveCounts, eventCounts };
  }
}
