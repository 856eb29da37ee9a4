import { classic, createEngine, createGame, replay } from 'board-rules';
import { quizPlayer, random, trader } from 'board-rules/bots';
import {
  compare,
  openPlayout,
  simulate,
  tournament,
  transcribeGame,
  winChances,
} from 'board-rules/sim';
import { simulateParallel } from 'board-rules/sim/node';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';

const run = { games: 1, seed: 1 };

simulate({
  ...run,
  variant: 'classic',
  bots: ['trader', trader, random],
  rules: { salary: 1 },
  onGame: ({ state }) => state.players[0].inJail,
});
simulate({
  ...run,
  variant: classic,
  bots: [
    ({ player }) =>
      (view) => ({ type: view.turn.rollDue ? 'roll' : 'endTurn', player }),
  ],
});
simulate({
  ...run,
  variant: 'classic',
  bots: [
    ({ player }) =>
      (view) => ({ type: view.turn.rollDue ? 'roll' : 'endTurn', player }),
  ],
});
simulate({
  ...run,
  variant: goldRush,
  bots: ['random'],
  rules: { toll: 1 },
  onGame: ({ state }) => state.pan,
});
// @ts-expect-error A quiz bot cannot play classic.
simulate({ ...run, variant: 'classic', bots: [quizPlayer(1)] });
// @ts-expect-error The quiz has no salary.
simulate({ ...run, variant: 'quiz', bots: ['random'], rules: { salary: 1 } });
// @ts-expect-error There is no such bot.
simulate({ ...run, variant: 'classic', bots: ['tycoon'] });

const record = transcribeGame({ ...run, variant: 'classic', bots: ['trader'] }, 0);
replay(record.setup, record.moves);
const own = transcribeGame({ ...run, variant: goldRush, bots: ['random'] }, 0);
createEngine([goldRush]).replay(own.setup, own.moves);

winChances(createGame({ variant: 'quiz' }), { bots: [quizPlayer(1), 'random'] });
winChances(createEngine([goldRush]).createGame({ variant: 'gold-rush' }), { variant: goldRush });
// @ts-expect-error A classic bot cannot play the quiz.
winChances(createGame({ variant: 'quiz' }), { bots: [trader] });

await simulateParallel({ ...run, variant: 'classic', bots: ['trader', { module: './bot.js' }] });
await simulateParallel({
  ...run,
  variant: { module: './game.js' },
  bots: ['random'],
  rules: { toll: 1 },
  position: { current: 2 },
});
// @ts-expect-error A function cannot be sent to a worker.
await simulateParallel({ ...run, variant: 'classic', bots: [trader] });

const paired = { ...run, variant: 'classic', bots: ['trader', trader] } as const;
compare(paired, { rules: { salary: 100 }, bots: ['expert', trader] }).wins[0].sentence.length;
// @ts-expect-error A change has the rules of the game chosen.
compare(paired, { rules: { turns: 3 } });
tournament({ ...paired, players: 2, onEvent: (event) => event.type === 'paid' && event.amount });

const playout = openPlayout(createGame({ variant: 'classic' }));
playout.fork().play({ type: 'bid', player: 1, amount: playout.state.players[0].cash });
// @ts-expect-error A playout takes the moves of its game.
playout.play({ type: 'advance', player: 1 });
openPlayout(createEngine([goldRush]).createGame({ variant: 'gold-rush' }), { variant: goldRush });
