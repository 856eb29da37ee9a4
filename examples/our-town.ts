// A home-town edition, made of five extensions: one game told move by move, and then many.
import { createEngine, unwrap } from 'board-rules';
import { random, seatBot } from 'board-rules/bots';
import { createNarrator, en } from 'board-rules/display';
import { reportTable, simulate } from 'board-rules/sim';
import { ourTown } from './our-town/town.js';

const { applyMove, awaiting, createGame, loadGame, saveGame, viewFor } = createEngine([ourTown]);
const { describeEvent } = createNarrator(en, [ourTown]);

let game = createGame({ variant: 'ourTown', players: ['Ada', 'Bo', 'Cy'], seed: 4 });
const bots = game.players.map(({ id }) =>
  seatBot(random, { game, player: id, seed: id, variant: ourTown }),
);

while (game.round <= 2) {
  const [player] = awaiting(game);
  game = unwrap(applyMove(game, bots[player - 1](viewFor(game, player))));
  for (const event of game.events) console.log(describeEvent(game, event));
}

const { extensions } = unwrap(loadGame(saveGame(game)));
console.log('\nAfter a save and a load:', JSON.stringify(extensions), '\n');

const report = simulate({
  variant: ourTown,
  bots: ['trader', 'trader', 'passive'],
  games: 50,
  seed: 1,
});
console.log(reportTable(report, 'bots'));
