// How well the expert plays, and how good the win chances are. Nothing was tuned on these seeds.
import { quickWinChances } from '../../dist/bots.js';
import { mega } from '../../dist/editions.js';
import { estimateShare, simulate, winChances } from '../../dist/sim.js';
import { loadGuest } from './sparring/guest.js';
import { banker, blocker, swapper } from './sparring/index.js';
import { twinBuild } from './twin.js';

const percent = (share) => (100 * share).toFixed(1);
const lines = (rows) => rows.map((row) => `\n  ${row}`).join('');

function shareOf(count, total) {
  const { value, low, high } = estimateShare(count, total);
  return `${percent(value)}% (${percent(low)} to ${percent(high)})`;
}

/** A game that is stopped or tied is not won. */
function againstThree(bot, rival, rules, games, variant = 'classic') {
  const bots = [bot, rival, rival, rival];
  const options = { variant, bots, rules, games, seed: 'published', maxTurns: 1000 };
  return shareOf(simulate({ ...options, rotateSeats: true }).wins[0], games);
}

/** The states of one simulated game, from the first, until `isFarEnough`. */
function statesOf(twin, options, game, isFarEnough) {
  const { setup, moves } = twin.transcribeGame({ variant: 'classic', games: 1, ...options }, game);
  const states = [twin.createGame(setup)];
  for (const move of moves) {
    if (isFarEnough(states.at(-1))) break;
    states.push(twin.unwrap(twin.applyMove(states.at(-1), move)));
  }
  return { states, moves };
}

const chancesIn = (state, seed) =>
  winChances(state, { rollouts: 200, seed }).players.map(({ value }) => value);

/** Each game gives one position, between rounds 10 and 29, and each player in it a forecast. */
function forecasts(twin, bots, games) {
  const options = { bots, seed: 'calibration', rotateSeats: true, maxTurns: 1000 };
  const made = [];
  const onGame = ({ game, outcome }) => {
    const isDue = ({ round }) => round >= 10 + (game % 20);
    const state = statesOf(twin, options, game, isDue).states.at(-1);
    if (!outcome || state.outcome) return;
    const quick = quickWinChances(state);
    for (const [at, chance] of chancesIn(state, game).entries()) {
      made.push({ chance, quick: quick[at].value, won: outcome.winners.includes(at + 1) });
    }
  };
  twin.simulate({ variant: 'classic', games, ...options, onGame });
  return made;
}

/** Each game that lasts long enough gives one position, from a round between 1 and 40. */
function quickForecasts(bots, games) {
  const made = [];
  let chances = null;
  simulate({
    variant: 'classic',
    bots,
    games,
    seed: 'calibration',
    rotateSeats: true,
    maxTurns: 250 * bots.length,
    onEvent({ type }, state, game) {
      if (type === 'turnEnded' && state.round > game % 40) chances ??= quickWinChances(state);
    },
    onGame({ outcome }) {
      for (const { player, value } of (outcome && chances) ?? []) {
        made.push({ chance: value, won: outcome.winners.includes(player) });
      }
      chances = null;
    },
  });
  return made;
}

/** The mean squared error of some forecasts. Lower is better. */
function brierScore(made, field) {
  const total = made.reduce((sum, forecast) => sum + (forecast[field] - forecast.won) ** 2, 0);
  return (total / made.length).toFixed(4);
}

/** Other people's bots to measure against: `GUESTS=path/to/bot.mjs#exportName,…`. */
async function guests() {
  const references = process.env.GUESTS?.split(',') ?? [];
  return Promise.all(references.map(async (name) => [name, await loadGuest(name)]));
}

function calibrationOf(made) {
  return [0, 1, 2, 3, 4].map((fifth) => {
    const band = made.filter(({ chance }) => Math.min(Math.floor(5 * chance), 4) === fifth);
    const said = band.reduce((sum, { chance }) => sum + chance, 0) / band.length;
    const won = band.filter((forecast) => forecast.won).length;
    return `said ${percent(said)}%, won ${shareOf(won, band.length)} of ${band.length}`;
  });
}

export const JUDGEMENT = {
  async strength() {
    const opponents = Object.entries({ trader: 'trader', swapper, blocker, banker });
    return lines(
      [...opponents, ...(await guests())].map(([name, rival]) => {
        const untimed = againstThree('expert', rival, {}, 2000);
        const timed = againstThree('expert', rival, { maxRounds: 30 }, 1000);
        return `${name}: ${untimed} untimed, ${timed} in 30 rounds`;
      }),
    );
  },

  megaStrength: () => againstThree('expert', 'trader', {}, 400, mega),

  duels() {
    const options = { bots: ['expert', 'expert'], seed: 'published', rules: { maxRounds: 500 } };
    const { finished, games } = simulate({ variant: 'classic', games: 500, ...options });
    return shareOf(finished, games);
  },

  sparring: () =>
    lines(
      [swapper, blocker, banker].map(
        (bot) => `${bot.displayName}: ${againstThree(bot, 'trader', {}, 1000)}`,
      ),
    ),

  /** The players have not traded, since trading is turned on only for the question. */
  async leaps() {
    const twin = await twinBuild();
    const options = { bots: Array(4).fill('trader'), seed: 'leaps', maxTurns: 130 };
    const { rules } = twin.createGame({ variant: 'classic' });
    const shifts = [];
    for (let game = 0; game < 100; game++) {
      const round = 10 + (game % 20);
      const played = { ...options, rules: { trading: false } };
      const { states, moves } = statesOf(twin, played, game, (state) => state.round > round);
      for (const [at, state] of states.slice(0, -1).entries()) {
        if (state.round !== round || moves[at].type !== 'endTurn') continue;
        const [before, after] = [at, at + 1].map((n) => chancesIn({ ...states[n], rules }, n));
        shifts.push(Math.max(...before.map((chance, seat) => Math.abs(after[seat] - chance))));
      }
    }
    const leaps = shifts.filter((shift) => shift >= 0.25).length;
    return `${leaps} of ${shifts.length}; the largest shift is ${percent(Math.max(...shifts))} points`;
  },

  async calibration() {
    const twin = await twinBuild();
    const tables = {
      traders: Array(4).fill('trader'),
      strong: ['expert', swapper, blocker, banker],
    };
    return lines(
      Object.entries(tables).flatMap(([name, bots]) => {
        const made = forecasts(twin, bots, 500);
        const scores = `${brierScore(made, 'chance')}, and ${brierScore(made, 'quick')} if quick`;
        return [...calibrationOf(made), `Brier score ${scores}`].map((row) => `${name}: ${row}`);
      }),
    );
  },

  quickCalibration() {
    const tables = {
      'four experts': Array(4).fill('expert'),
      'four traders': Array(4).fill('trader'),
      'four bankers': Array(4).fill(banker),
    };
    return lines(
      Object.entries(tables).flatMap(([name, bots]) =>
        calibrationOf(quickForecasts(bots, 1500)).map((band) => `${name}: ${band}`),
      ),
    );
  },
};
