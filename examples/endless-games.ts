// How many two-player games never end? Friedman and others (2009) put it at about 12%, for
// players who keep a reserve, never bid or trade, and stay in jail as long as they may.
// Run: npx tsx examples/endless-games.ts [games]
import { type ClassicTypes, type ClassicView, deedOf, playerOf, rentFor } from 'board-rules';
import { defineBot } from 'board-rules/bots';
import { estimateShare, mergeReports, simulate } from 'board-rules/sim';
import { gamesAskedFor, percent, withProgress } from './simulation/with-progress.js';

const ROUNDS = 1000;
const LEAST_RESERVE = 200;
const AVERAGE_THROW = 7;

/** The cash that a player stays above: 200, and the highest rent on the board. */
function reserveIn(view: ClassicView): number {
  const rents = view.squares.map(({ owner }, at) => (owner ? rentFor(view, at, AVERAGE_THROW) : 0));
  return Math.max(LEAST_RESERVE, ...rents);
}

const cautious = defineBot<ClassicTypes>(
  { displayName: 'cautious', plays: 'classic', trusted: true },
  ({ player, legalMoves }) =>
    (view) => {
      const { phase } = view;
      const canSpare = (square: number, cost: 'price' | 'houseCost' | 'unmortgageCost') =>
        playerOf(view, player).cash - (deedOf(view, square)?.[cost] ?? 0) > reserveIn(view);

      if (phase.type === 'roll') return { type: 'roll', player };
      if (phase.type === 'buy') {
        return { type: canSpare(phase.square, 'price') ? 'buy' : 'decline', player };
      }
      // The safest move ends the turn, passes in an auction, or raises cash for a debt.
      const moves = legalMoves(view);
      if (phase.type !== 'endTurn') return moves[0];
      const improvement = moves.find(
        (move) =>
          (move.type === 'build' && canSpare(move.square, 'houseCost')) ||
          (move.type === 'unmortgage' && canSpare(move.square, 'unmortgageCost')),
      );
      return improvement ?? moves[0];
    },
);

const games = gamesAskedFor(2000);
const shards = await withProgress('Two cautious players', games, (shard) =>
  simulate({
    variant: 'classic',
    rules: { edition: 'us' },
    bots: [cautious, cautious],
    seed: 'endless',
    maxTurns: 2 * ROUNDS,
    ...shard,
  }),
);
const unfinished = estimateShare(mergeReports(shards).stopped, games);
console.log(`${percent(unfinished)} of ${games} games were unfinished after ${ROUNDS} rounds.`);
console.log('The paper says about 12%.');
