import * as v from 'valibot';
import { unwrap } from '../../core/model/errors.js';
import { parseShape } from '../../core/model/shape.js';
import type { Occupancy, ReportBoard, SimulationReport } from './report.js';
import { checkReport } from './report-shape.js';

/** A square, or In Jail, and how often tokens rested there. */
export interface RankedSquare {
  /** From 1. Equal counts share a rank. */
  readonly rank: number;
  /**
   * The square's number. In Jail has the number of the jail square, or -1 if `rules.board` has no
   * jail square.
   */
  readonly square: number;
  /** Whether this row counts players who are in jail, and not players who are just visiting. */
  readonly inJail: boolean;
  /** Its name, or `In Jail` or `Just Visiting`. Plain text, never markup. */
  readonly name: string;
  /** The turns, or rolls, that ended there. */
  readonly count: number;
  /** `count` as a share of all the turns or rolls, from 0 to 1. */
  readonly share: number;
}

/** Every square in the board's order, and then In Jail where the game has one. */
export function placesOf({ names, jail }: ReportBoard, { squares, inJail }: Occupancy) {
  const total = squares.reduce((sum, count) => sum + count, inJail);
  const place = (square: number, name: string, count: number, jailed: boolean) => ({
    square,
    inJail: jailed,
    name,
    count,
    share: total === 0 ? 0 : count / total,
  });
  const open = squares.map((count, at) =>
    place(at, at === jail ? 'Just Visiting' : names[at], count, false),
  );
  // A game of the user's own may have prisoners and no jail square.
  return jail === null && inJail === 0
    ? open
    : [...open, place(jail ?? -1, 'In Jail', inJail, true)];
}

/**
 * Ranks the squares from the most occupied to the least. In Jail and Just Visiting are ranked
 * separately.
 *
 * @param per - Whether to count where turns ended, which is the default, or rolls.
 * @example
 * ```ts
 * import { rankSquares, simulate } from 'board-rules/sim';
 *
 * const report = simulate({ variant: 'classic', bots: ['passive', 'passive'], games: 5, seed: 1 });
 * rankSquares(report)[0].name; // 'In Jail'
 * ```
 */
export function rankSquares(
  report: SimulationReport,
  per: 'turn' | 'roll' = 'turn',
): RankedSquare[] {
  const { board, occupancy, occupancyPerRoll } = checkReport(report);
  unwrap(parseShape(v.picklist(['turn', 'roll']), per, 'invalid-options', 'per'));
  const places = placesOf(board, per === 'turn' ? occupancy : occupancyPerRoll);
  places.sort((a, b) => b.count - a.count);
  return places.map((place) => ({
    rank: 1 + places.findIndex(({ count }) => count === place.count),
    ...place,
  }));
}
