// How well the expert plays and winChances foretells. Nothing was tuned on these seeds.
import { estimateShare, simulate, winChances } from '../../dist/sim.js';
import { banker, blocker, swapper } from './sparring/index.js';
import { twinBuild } from './twin.js';

const percent = (share) => (100 * share).toFixed(1);
const lines = (rows) => rows.map((row) => `\n  ${row}`).join('');

function shareOf(count, total) {
  const { value, low, high } = estimateShare(count, total);
  return `${percent(value)}% (${percent(low)} to ${percent(high)})`;
}

/** A game that is stopped or tied is not won. */
function againstThree(bot, rival, rules, games = 2000) {
  const bots = [bot, rival, rival, rival];
  const options = { variant: 'classic', bots, rules, games, seed: 'published', maxTurns: 1000 };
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
    for (const [at, chance] of chancesIn(state, game).entries()) {
      made.push({ chance, won: outcome.winners.includes(at + 1) });
    }
  };
  twin.simulate({ variant: 'classic', games, ...options, onGame });
  return made;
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
  strength: () =>
    lines(
      Object.entries({ trader: 'trader', swapper, blocker, banker }).map(([name, rival]) => {
        const [untimed, timed] = [{}, { maxRounds: 30 }].map((rules) =>
          againstThree('expert', rival, rules),
        );
        return `${name}: ${untimed} untimed, ${timed} in 30 rounds`;
      }),
    ),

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
      Object.entries(tables).flatMap(([name, bots]) =>
        calibrationOf(forecasts(twin, bots, 500)).map((band) => `${name}: ${band}`),
      ),
    );
  },
};
