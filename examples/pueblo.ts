// Our town in the terminal, wholly in Spanish. Without a terminal it plays three rounds by itself.
import { createInterface } from 'node:readline/promises';
import { createEngine, isLeft } from 'board-rules';
import { createNarrator, es } from 'board-rules/display';
import { puebloRules } from './our-town/pueblo.js';
import { ourTown } from './our-town/town.js';

const { applyMove, awaiting, createGame, legalMoves } = createEngine([ourTown]);
const { describeError, describeEvent, describeMove, describeState } = createNarrator(es, [ourTown]);
const terminal = process.stdin.isTTY
  ? createInterface({ input: process.stdin, output: process.stdout })
  : undefined;

let game = createGame({
  variant: 'ourTown',
  players: ['Ana', 'Beto'],
  seed: terminal ? undefined : 3,
  rules: { ...puebloRules, maxRounds: terminal ? 30 : 3 },
});

type Move = ReturnType<typeof legalMoves<typeof game>>[number];

/** Ending the turn is always on the list, and any bid can be typed, so that there are errors to see. */
async function ask(player: number): Promise<Move> {
  const legal = legalMoves(game, player);
  const moves: Move[] = legal.some(({ type }) => type === 'endTurn')
    ? legal
    : [...legal, { type: 'endTurn', player }];
  console.log(moves.map((move, at) => `  ${at + 1}. ${describeMove(game, move)}`).join('\n'));
  if (!terminal)
    return hasErred
      ? (moves.find(({ type }) => type === 'buy') ?? moves[0])
      : moves[moves.length - 1];
  const move =
    moves[
      Number(await terminal.question(`${game.players[player - 1].name}, elige un número: `)) - 1
    ];
  if (move?.type !== 'bid') return move ?? ask(player);
  return { ...move, amount: Number(await terminal.question('¿Cuánto pujas? ')) };
}

let hasErred = false;
while (!game.outcome) {
  console.log(`\n${describeState(game)}`);
  const result = applyMove(game, await ask(awaiting(game)[0]));
  if (isLeft(result)) {
    console.log(`✗ ${describeError(game, result.left, 'La cantidad')}`);
    hasErred = true;
  } else {
    game = result.right;
    for (const event of game.events) console.log(`→ ${describeEvent(game, event)}`);
  }
}
terminal?.close();
