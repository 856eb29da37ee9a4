// An agent that plays classic from text alone: the state in words, a labelled list of moves, and the
// moves' JSON Schema. A script stands in for the language model. Build the package first.
import { createRequire } from 'node:module';
import { applyMove, awaiting, createGame, isLeft, legalMoves, viewFor } from 'board-rules';
import { seatBot, trader } from 'board-rules/bots';
import { createNarrator, en } from 'board-rules/display';
import { standIn } from './text-agent/stand-in.js';

const schema = createRequire(import.meta.url)('board-rules/schemas/classic-moves.json');
const { describeError, describeMove, describePhase, describeState } = createNarrator(en);
const AGENT = 1;

let game = createGame({
  variant: 'classic',
  players: ['Agent', 'Trader'],
  seed: 7,
  rules: { maxRounds: 40 },
});
const rival = seatBot(trader, { game, player: 2, seed: 1 });

function promptFor(refusal: string): string {
  const view = viewFor(game, AGENT);
  const moves = legalMoves(view, AGENT).map(
    (move) => `${describeMove(view, move)} => ${JSON.stringify(move)}`,
  );
  return [
    `You are player ${AGENT}.`,
    describeState(view),
    'Some legal moves:',
    ...moves,
    refusal,
  ].join('\n');
}

let refusal = '';
while (!game.outcome) {
  const isAgent = awaiting(game).includes(AGENT);
  const call = isAgent ? standIn(promptFor(refusal), schema) : JSON.stringify(rival(game));
  if (isAgent && game.moveNumber === 1) console.log(`The agent is shown:\n${promptFor(refusal)}`);
  if (isAgent && call.includes('offerTrade')) console.log(`Tool call: ${call}`);

  // Whatever a model writes is checked like any move. It may play only for its own seat.
  const move = JSON.parse(call);
  const result = applyMove(game, isAgent ? { ...move, player: AGENT } : move);
  refusal = isLeft(result) ? `Refused: ${describeError(game, result.left)}` : '';
  if (isLeft(result)) console.log(refusal);
  else game = result.right;
}
console.log(describePhase(game));
