import * as v from 'valibot';
import { unwrap } from '../../core/model/errors.js';
import { parseShape, wholeNumber } from '../../core/model/shape.js';
import { badField } from '../errors.js';
import type { SimulationReport } from './report.js';

function reportShape() {
  const count = wholeNumber();
  const occupancy = v.strictObject({ squares: v.array(count), inJail: count });
  const histogram = v.record(v.pipe(v.string(), v.digits()), count);
  return v.strictObject({
    setup: v.strictObject({
      variant: v.string(),
      version: count,
      seed: v.string(),
      bots: v.array(v.string()),
      rotateSeats: v.boolean(),
      rules: v.string(),
      position: v.nullable(v.string()),
      maxRolls: v.nullable(count),
      maxTurns: count,
    }),
    labels: v.optional(v.strictObject({ rules: v.string(), unit: v.string() })),
    board: v.strictObject({ names: v.array(v.string()), jail: v.nullable(count) }),
    shards: v.array(v.strictObject({ firstGame: count, games: wholeNumber(1) })),
    games: count,
    finished: count,
    wins: v.array(count),
    winsBySeat: v.array(count),
    ties: count,
    noWinner: count,
    stopped: count,
    turns: count,
    rolls: count,
    moves: count,
    rounds: v.strictObject({ finished: histogram, unfinished: histogram }),
    occupancy,
    occupancyPerRoll: occupancy,
    income: v.array(v.pipe(v.number(), v.finite())),
  });
}

/** A copy of a report, which may have come from another machine as JSON. */
export function checkReport(input: unknown, root = 'report'): SimulationReport {
  const report = unwrap(parseShape(reportShape(), input, 'invalid-report', root));
  const { bots } = report.setup;
  const { names } = report.board;
  const lists = [
    ['wins', report.wins, bots],
    ['winsBySeat', report.winsBySeat, bots],
    ['occupancy.squares', report.occupancy.squares, names],
    ['occupancyPerRoll.squares', report.occupancyPerRoll.squares, names],
    ['income', report.income, names],
  ] as const;
  for (const [field, list, { length }] of lists) {
    if (list.length !== length) {
      throw badField('invalid-report', `${root}.${field}`, `must have a length of ${length}`);
    }
  }
  if (report.shards.reduce((sum, { games }) => sum + games, 0) !== report.games) {
    throw badField('invalid-report', `${root}.shards`, `must hold ${report.games} games`);
  }
  return report;
}
