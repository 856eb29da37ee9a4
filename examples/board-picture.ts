// Bots play classic into its middle game, and the board is printed as SVG. For the README:
// npx tsx examples/board-picture.ts > docs/board.svg
import { applyMove, awaiting, createGame, unwrap, viewFor } from 'board-rules';
import { seatBot, trader } from 'board-rules/bots';
import { boardSvg } from 'board-rules/display';

let game = createGame({ variant: 'classic', players: ['Ada', 'Bo', 'Cy', 'Dee'], seed: 24 });
const bots = game.players.map(({ id }) => seatBot(trader, { game, player: id, seed: id }));

while (game.round < 14 && !game.outcome) {
  const [player] = awaiting(game);
  game = unwrap(applyMove(game, bots[player - 1](viewFor(game, player))));
}

console.log(boardSvg(game, { theme: 'auto' }).trimEnd());
