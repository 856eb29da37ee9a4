// The exam's table: a header, a status line after every move, and the final status line.
// Run: npx tsx examples/exam.ts
import { applyMove, createGame, headerLine, statusLine, unwrap } from 'board-rules/starter';

let game = createGame({ variant: 'starter', rules: { steps: [1, 3], turns: 5 } });

console.log(headerLine(game));
while (!game.outcome) {
  game = unwrap(applyMove(game, { type: 'advance', player: game.current }));
  console.log(statusLine(game));
}

console.log(`\nFinal status\n${statusLine(game)}`);
