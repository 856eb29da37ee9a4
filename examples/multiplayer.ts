// Two players and a host play classic on a boardgame.io server, over sockets on this machine.
// Run: npx tsx examples/multiplayer.ts
import { awaiting, defaultMove, describeEvent, legalMoves } from 'board-rules';
import { toBoardgameIo } from 'board-rules/boardgame-io';
import { connect, openMatch } from './multiplayer/client.js';
import { serve } from './multiplayer/server.js';

const players = ['Ada', 'Bo'];
const hostSecret = crypto.randomUUID();
const games = [toBoardgameIo('classic', { rules: { edition: 'us' } })];
const server = await serve(games, { mayHost: hostSecret });

// Each of these would be a browser of its own, holding only its own credentials.
const tickets = await openMatch(server.url, 'classic', players, hostSecret);
const game = toBoardgameIo('classic');
const seats = await Promise.all(tickets.map((ticket) => connect(server.url, game, ticket)));

const [host] = seats;
host.client.moves.start({ players });

let table = await host.view();
while (table.moveNumber < 12) {
  const { moveNumber } = table;
  const [player] = awaiting(table);
  const view = await seats[player].view((mine) => mine.moveNumber === moveNumber);
  const purchase = legalMoves(view, player).find(({ type }) => type === 'buy');
  seats[player].client.moves.play(purchase ?? defaultMove(view, player));

  table = await host.view((next) => next.moveNumber > moveNumber);
  for (const event of table.events) console.log(describeEvent(table, event));
}
console.log(`After ${table.moveNumber} moves, a client has no secrets: ${!('hidden' in table)}.`);

for (const { client } of seats) client.stop();
server.stop();
