// A bot that searches: before it answers an offer, it plays out both answers and counts its wins.
// Run: npx tsx examples/search-bot.ts [games]
import { awaiting, type ClassicMove, type ClassicTypes, standings, unwrap } from 'board-rules';
import { defineBot, seatBot, trader } from 'board-rules/bots';
import { compare, openPlayout, type Playout } from 'board-rules/sim';
import { gamesAskedFor } from './simulation/with-progress.js';

const PLAYOUTS = 20;
const ROUNDS_AHEAD = 25;

/** Who leads after a move, once traders have played on from it. */
function leaderAfter(move: ClassicMove, { state, play }: Playout<ClassicTypes>) {
  const bots = state.players.map(({ id }) => seatBot(trader, { game: state, player: id, seed: 0 }));
  const lastRound = state.round + ROUNDS_AHEAD;
  unwrap(play(move));
  while (!state.outcome && state.round < lastRound) {
    unwrap(play(bots[awaiting(state)[0] - 1](state)));
  }
  return standings(state)[0].player;
}

const searcher = defineBot<ClassicTypes>(
  { displayName: 'searcher', plays: 'classic' },
  (seating) => {
    const { player, random } = seating;
    const asTrader = trader(seating);
    return (view) => {
      if (view.phase.type !== 'trade') return asTrader(view);
      const accept = { type: 'acceptTrade', player, id: view.phase.id } as const;
      const reject = { ...accept, type: 'rejectTrade' } as const;
      let balance = 0;
      for (let left = PLAYOUTS; left > 0; left--) {
        // A fork has the same dice to come, so both answers meet the same luck.
        const playout = openPlayout(view, { seed: random() });
        if (leaderAfter(accept, playout.fork()) === player) balance++;
        if (leaderAfter(reject, playout) === player) balance--;
      }
      return balance > 0 ? accept : reject;
    };
  },
);

const { wins } = compare(
  {
    variant: 'classic',
    bots: ['trader', 'trader', 'trader'],
    games: gamesAskedFor(200),
    seed: 'search',
    rotateSeats: true,
    rules: { maxRounds: 100 },
  },
  { bots: [searcher, 'trader', 'trader'] },
);
console.log(wins[0].sentence);
