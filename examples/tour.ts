// `npm start`: the exam's table, a quiz and a classic game in brief, and where players land.
import './exam.js';
import {
  applyMove,
  awaiting,
  type ClassicState,
  createGame,
  describeEvent,
  formatMoney,
  gradePlayer,
  type QuizState,
  standings,
  unwrap,
} from 'board-rules';
import { quizPlayer, seatBot, trader } from 'board-rules/bots';
import { simulate } from 'board-rules/sim';

const players = ['Ada', 'Bo', 'Cy'];
const seed = 1;

/** Lets bots play a game to its end, telling only some kinds of event. */
function playOut<Game extends QuizState | ClassicState>(
  first: Game,
  step: (game: Game) => Game,
  told: string[],
): Game {
  let game = first;
  while (!game.outcome) {
    const { round } = game;
    game = step(game);
    for (const event of game.events) {
      if (told.includes(event.type)) console.log(`  Round ${round}: ${describeEvent(game, event)}`);
    }
  }
  return game;
}

console.log('\nQuiz: eight rounds, with players who are right 90%, 70% and 50% of the time');
const quiz = createGame({ variant: 'quiz', players, seed, rules: { maxRounds: 8 } });
const pupils = [0.9, 0.7, 0.5].map((accuracy, at) =>
  seatBot(quizPlayer(accuracy), { game: quiz, player: at + 1, seed }),
);
const answer = (game: QuizState) => unwrap(applyMove(game, pupils[game.current - 1](game)));
const marked = playOut(quiz, answer, ['marked', 'gameEnded']);
for (const { player, rank, name, score } of standings(marked)) {
  const { grade, reason } = gradePlayer(marked, player);
  console.log(`  ${rank}. ${name}: ${score} points, ${grade ?? `no grade (${reason})`}`);
}

console.log('\nClassic: three trading bots');
const classic = createGame({ variant: 'classic', players, seed, rules: { maxRounds: 800 } });
const traders = classic.players.map(({ id }) =>
  seatBot(trader, { game: classic, player: id, seed }),
);
const trade = (game: ClassicState) => unwrap(applyMove(game, traders[awaiting(game)[0] - 1](game)));
const won = playOut(classic, trade, ['tradeOffered', 'tradeClosed', 'bankrupted', 'gameEnded']);
for (const { rank, name, score } of standings(won))
  console.log(`  ${rank}. ${name}: worth ${formatMoney(won, score)}`);

const { turns, occupancy } = simulate({
  variant: 'classic',
  bots: ['passive', 'passive'],
  games: 500,
  maxRolls: 2000,
  seed,
});
console.log(`\nWhere ${turns.toLocaleString('en')} simulated turns ended: the first ten`);
const places = [
  { name: 'In Jail', count: occupancy.inJail },
  ...classic.rules.board.map(({ name }, square) => ({ name, count: occupancy.squares[square] })),
].sort((a, b) => b.count - a.count);
for (const [at, { name, count }] of places.slice(0, 10).entries()) {
  const percent = ((100 * count) / turns).toFixed(2);
  console.log(`${`${at + 1}.`.padStart(5)} ${name.padEnd(24)}${percent.padStart(6)}%`);
}
