// A game of your own gets saves, history, narration and simulation from its definition alone.
// Run: npx tsx examples/fourth-variant.ts
import { createEngine, describeEvent, unwrap } from 'board-rules';
import type { Bot } from 'board-rules/bots';
import { reportTable, simulate } from 'board-rules/sim';
import { type GoldRush, goldRush } from './fourth-variant/gold-rush.js';

const engine = createEngine([goldRush]);
const first = engine.createGame({ variant: 'gold-rush', players: ['Ada', 'Bo'], seed: 1849 });

let history = engine.createHistory(first);
while (!history.present.outcome) {
  const { current: player, pan } = history.present;
  history = unwrap(engine.recordMove(history, { type: pan < 12 ? 'roll' : 'camp', player }));
}

const last = history.present;
console.log(`Move ${last.moveNumber} ends it:`);
for (const event of last.events) console.log(`  ${describeEvent(last, event)}`);
for (const { rank, name, score } of engine.standings(last))
  console.log(`${rank}. ${name} ${score}`);

const undone = engine.undo(history).present;
console.log(`Undone to move ${undone.moveNumber}, with ${undone.pan} in the pan.`);

const loaded = unwrap(engine.loadGame(engine.saveGame(undone)));
const again = unwrap(engine.applyMove(loaded, history.moves[undone.moveNumber]));
console.log(`Saved, loaded and played on: ${engine.standings(again)[0].name} wins again.`);

const careful: Bot<GoldRush> =
  ({ player }) =>
  ({ pan }) => ({ type: pan < 12 ? 'roll' : 'camp', player });
const bots = [careful, 'random'] as const;
const report = simulate({ variant: goldRush, bots, games: 200, seed: 1849, rotateSeats: true });
console.log(`\n${reportTable(report, 'bots')}`);
