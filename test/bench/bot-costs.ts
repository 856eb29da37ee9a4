// What other bots, events and search cost, each as a ratio of two workloads that take turns.
import { defineBot, quickWinChances, seatBot, trader } from '../../dist/bots.js';
import { extendClassic } from '../../dist/extensions.js';
import { awaiting, createGame, unwrap, viewFor } from '../../dist/index.js';
import { openPlayout, simulate } from '../../dist/sim.js';
import { alternate, perSecond, spread } from './method.js';
import { twinBuild } from './twin.js';

const fourOf = (bot, games, seed) => ({
  variant: 'classic',
  bots: Array(4).fill(bot),
  games,
  seed,
});

async function againstTraders(bot, games, more) {
  const twin = await twinBuild();
  const [traders, others] = alternate(
    (seed) => twin.simulate(fourOf('trader', 4000, seed)).turns,
    (seed) => simulate({ ...fourOf(bot, games, seed), ...more }).turns,
  );
  const ratios = traders.map((rate, round) => rate / others[round]);
  return `${spread(ratios, 1)} times; ${perSecond(others)} turns a second`;
}

const lister = defineBot({ trusted: true }, (seating) => {
  const choose = trader(seating);
  return (view) => seating.legalMoves(view).length > 0 && choose(view);
});

/** A game of four traders, as a playout that has not begun and the moves to play in it. */
function recorded(seed) {
  const start = openPlayout(createGame({ variant: 'classic', players: 4, seed }), { seed });
  const { state, play } = start.fork();
  const bots = state.players.map(({ id }) => seatBot(trader, { game: state, player: id, seed }));
  const moves = [];
  while (!state.outcome && moves.length < 2000) {
    moves.push(bots[awaiting(state)[0] - 1](state));
    unwrap(play(moves.at(-1)));
  }
  return { start, moves };
}

const emptyHooks = {
  name: 'empty',
  version: 1,
  rent: (amount) => amount,
  onLanded() {},
  onPaid() {},
};

export const BOT_COSTS = {
  hooks: () =>
    againstTraders('trader', 4000, {
      variant: extendClassic({ name: 'hooked', extensions: [emptyHooks] }),
    }),
  untrusted: () => againstTraders((seating) => trader(seating), 300),
  listing: () => againstTraders(lister, 500),
  experts: () => againstTraders('expert', 250),
  onEvent: () => againstTraders('trader', 2000, { onEvent() {} }),

  /** Each view has been through JSON, as a page gets it from a server. */
  quickChances() {
    const views = Array.from({ length: 200 }, (_, seed) => {
      const { start, moves } = recorded(seed);
      for (const move of moves.slice(0, moves.length / 2)) unwrap(start.play(move));
      return JSON.parse(JSON.stringify(viewFor(start.state, 1)));
    });
    const withSharedRules = views.map((view) => ({ ...view, rules: views[0].rules }));
    const estimating = (list) => () =>
      Array(20)
        .fill(list)
        .flat()
        .map((view) => quickWinChances(view)).length;
    const [shared, copied] = alternate(estimating(withSharedRules), estimating(views)).map(
      (rates) => spread(rates.map((rate) => 1e6 / rate)),
    );
    return `${shared} microseconds; ${copied} with a new copy of the rules`;
  },

  async playout() {
    const { applyMove } = await twinBuild();
    const games = Array.from({ length: 30 }, (_, seed) => recorded(seed));
    const count = games.reduce((sum, { moves }) => sum + moves.length, 0);
    const REPEATS = 20;
    const [inPlace, immutable] = alternate(
      () => {
        for (const { start, moves } of Array(REPEATS).fill(games).flat()) {
          const playout = start.fork();
          for (const move of moves) unwrap(playout.play(move));
        }
        return REPEATS * count;
      },
      () => {
        for (const { start, moves } of games) {
          moves.reduce((game, move) => unwrap(applyMove(game, move)), start.state);
        }
        return count;
      },
    );
    const ratios = inPlace.map((rate, round) => rate / immutable[round]);
    return `${spread(ratios, 1)} times; ${perSecond(inPlace)} moves a second`;
  },
};
