// Compiled, not run. Each line that must not compile says why.
import {
  applyMove,
  classic,
  createEngine,
  defineVariant,
  netWorth,
  quiz,
  stakesFor,
  starter,
} from 'board-rules';
import { expert, quizPlayer, random, seatBot, trader } from 'board-rules/bots';
import { extendClassic, extendQuiz, hostControls } from 'board-rules/extensions';
import { openPlayout, simulate, winChances } from 'board-rules/sim';
import { checkConformance } from 'board-rules/testing';

const mine = defineVariant({ ...classic, name: 'mine' });
const noBuying = defineVariant({
  ...classic,
  name: 'noBuying',
  moves: {
    ...classic.moves,
    buy: { ...classic.moves.buy, play: (state, { player }) => void state.players[player].cash++ },
  },
});
const myQuiz = defineVariant({ ...quiz, name: 'myQuiz' });
const myStarter = defineVariant({ ...starter, name: 'myStarter' });
const club = extendClassic({ name: 'club', extensions: [hostControls] });
const show = extendQuiz({ name: 'show' });
const engine = createEngine([classic, mine, noBuying, myQuiz, myStarter, club, show]);

const renamed = engine.createGame({ variant: 'mine', rules: { salary: 400 } });
const lesson = engine.createGame({ variant: 'myQuiz' });
const game = engine.createGame({ variant: 'club' });
const round = engine.createGame({ variant: 'show' });
export const names: ['mine', 'myStarter'] = [
  engine.viewFor(renamed, 1).variant,
  engine.createGame({ variant: 'myStarter' }).variant,
];
engine.applyMove(renamed, { type: 'buy', player: 1 });
simulate({ variant: mine, bots: [trader, 'expert'], games: 1, seed: 1 });
checkConformance(noBuying);
// @ts-expect-error A renamed game keeps its moves.
engine.applyMove(renamed, { type: 'attempt', player: 1 });
// @ts-expect-error The built-in functions do not know the new name.
applyMove(renamed, { type: 'buy', player: 1 });

export const answers: number[] = [
  netWorth(renamed, 1),
  stakesFor(lesson, 1).rent,
  engine.netWorth(renamed, 1),
  engine.netWorth(game, 1),
  engine.stakesFor(lesson, 1).rent,
  engine.stakesFor(round, 1).rent,
];
// @ts-expect-error The quiz has no such query.
engine.netWorth(round, 1);
// @ts-expect-error Classic has no such query.
engine.stakesFor(game, 1);

// Each of these needs the variant of an extended game.
seatBot(expert, { game, player: 1, variant: club });
seatBot(quizPlayer(1), { game: round, player: 1, variant: show });
// @ts-expect-error The variant is missing.
seatBot(trader, { game, player: 1 });
// @ts-expect-error The variant is missing.
seatBot(random, { game, player: 1 });
// @ts-expect-error The variant is missing.
seatBot(quizPlayer(1), { game: round, player: 1 });
// @ts-expect-error The variant is missing.
winChances(game);
// @ts-expect-error The variant is missing.
openPlayout(game);
// @ts-expect-error The variant is another game's.
winChances(game, { variant: show });
