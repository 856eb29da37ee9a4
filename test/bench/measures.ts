// Each measure runs in a process of its own, on the build, and gives one line of the table.
import {
  applyMove,
  classic,
  createGame,
  createLeaderboard,
  recordGame,
  unwrap,
} from '../../dist/index.js';
import { landingOdds, simulate, transcribeGame } from '../../dist/sim.js';
import { BOT_COSTS } from './bot-costs.js';
import { denseTexts, historyAgainstPlay } from './limits.js';
import { alternate, inSteps, perSecond, ROUNDS, spread } from './method.js';

const table = (bots, games, seed) => ({ variant: 'classic', bots, games, seed });
const TRADERS = Array(4).fill('trader');

const percent = (share) => `${(100 * share).toFixed(2)}%`;

const turnsOf =
  (bots, games, variant = 'classic') =>
  (seed) =>
    simulate({ ...table(bots, games, seed), variant }).turns;

/** Replays whole games of four traders. They are recorded by another process, to keep this one pure. */
function replaying(records) {
  return () => {
    let played = 0;
    for (const { setup, moves } of records) {
      let game = createGame(setup);
      for (const move of moves) game = unwrap(applyMove(game, move));
      played += game.moveNumber;
    }
    return played;
  };
}

async function wallSeconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function twoAgainstOne(games) {
  const { simulateParallel } = await import('../../dist/sim-node.js');
  const seconds = (workers, seed) =>
    wallSeconds(() => simulateParallel({ ...table(TRADERS, games, seed), workers }));
  const ratios = [];
  for (let seed = 0; seed < ROUNDS; seed++) {
    ratios.push((await seconds(1, seed)) / (await seconds(2, seed)));
  }
  return `${spread(ratios, 2)} times`;
}

export const MEASURES = {
  ...BOT_COSTS,
  records: () => Array.from({ length: 60 }, (_, at) => transcribeGame(table(TRADERS, 1, 0), at)),

  traders: () => inSteps(turnsOf(TRADERS, 5000), 'turns'),
  tradersSpread: () => inSteps(turnsOf(TRADERS, 5000, { ...classic }), 'turns'),
  passive: () => inSteps(turnsOf(Array(4).fill('passive'), 400), 'turns'),

  /** What a turn of Mega costs, as a multiple of a turn of classic. */
  async mega() {
    const { mega } = await import('../../dist/editions.js');
    const [plain, edition] = alternate(turnsOf(TRADERS, 2000), turnsOf(TRADERS, 1000, mega));
    const ratios = plain.map((rate, round) => rate / edition[round]);
    return `${spread(ratios, 2)} times; ${perSecond(edition)} turns a second`;
  },

  tradersMixed(records) {
    replaying(records)();
    return MEASURES.traders();
  },

  applyMove: (records) => inSteps(replaying(records), 'moves'),

  applyMoveMixed(records) {
    turnsOf(TRADERS, 2000)(0);
    return MEASURES.applyMove(records);
  },

  history: historyAgainstPlay,
  denseTexts,

  async peer(records) {
    const { playPeer } = await import('./peer.js');
    const [ours, theirs] = alternate(replaying(records), () => playPeer(20));
    const ratios = ours.map((rate, round) => rate / theirs[round]);
    return `${spread(ratios, 1)} times; ${perSecond(ours)} against ${perSecond(theirs)} moves a second`;
  },

  endings() {
    const { finished, games, turns, moves } = simulate({
      ...table(TRADERS, 20_000, 'endings'),
      rules: { maxRounds: 500 },
    });
    const length = `${Math.round(turns / games)} turns and ${Math.round(moves / games)} moves a game`;
    return `${percent(finished / games)}; ${length}`;
  },

  // Loaded only when asked for, as the sparring bots would make the first call of landingOdds.
  ...Object.fromEntries(
    [
      'strength',
      'megaStrength',
      'duels',
      'sparring',
      'leaps',
      'calibration',
      'quickCalibration',
    ].map((name) => [name, async () => (await import('./judgement.js')).JUDGEMENT[name]()]),
  ),

  /** The first call of a process, by the clock. */
  odds: async () => 1000 * (await wallSeconds(() => landingOdds({ jail: 'stay', per: 'turn' }))),

  leaderboard() {
    const start = createGame({
      variant: 'quiz',
      players: 4,
      rules: { maxRounds: 10 },
      position: { round: 10 },
    });
    const game = unwrap(applyMove(start, { type: 'endGame', player: 0 }));
    const recording = (games) => () => {
      let leaderboard = createLeaderboard();
      for (let id = 0; id < games; id++)
        leaderboard = unwrap(recordGame(leaderboard, game, `${id}`));
      return games;
    };
    const [few, many] = alternate(recording(1000), recording(10_000));
    const ratios = few.map((rate, round) => (10 * rate) / many[round]);
    return `${spread(ratios, 1)} times; ${perSecond(many)} games a second`;
  },

  workers: () => twoAgainstOne(240_000),
  workersBrief: () => twoAgainstOne(60_000),

  /** The heap that is still alive as the last game of a run ends. */
  memory() {
    const alive = (games) => {
      let bytes = 0;
      const onGame = ({ game }) => {
        if (game < games - 1) return;
        globalThis.gc();
        bytes = process.memoryUsage().heapUsed;
      };
      simulate({ ...table(TRADERS, games, 0), onGame });
      return `${(bytes / 1e6).toFixed(1)} MB at ${games.toLocaleString('en')} games`;
    };
    return [500, 5000, 50_000].map(alive).join('; ');
  },
};
