import { expect, it } from 'vitest';
import { post, seatTable, slowStore } from './table.js';

const codesOf = (seat) => seat.refusals.map(({ code }) => code);
const moveNumberOf = (seat) => seat.client.getState().G.game.moveNumber;

function fail() {
  throw new Error('The disk is full.');
}

async function startedQuiz() {
  const db = await slowStore();
  const table = await seatTable('quiz', {}, ['Ada', 'Bo'], { db });
  await table.start();
  await Promise.all(table.seats.map((seat) => seat.sync()));
  return { ...table, db };
}

it('pupils who join and connect at once all keep their seats', async () => {
  const db = await slowStore();
  const { server, join } = await seatTable('quiz', {}, ['Ada'], { db });
  const names = ['Host', 'Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
  const { matchID } = await (await post(server, 'quiz/create', { numPlayers: 8 })).json();
  const tickets = await Promise.all(
    names.map(async (playerName) => {
      const seat = await (await post(server, `quiz/${matchID}/join`, { playerName })).json();
      const ticket = { matchID, playerID: seat.playerID, credentials: seat.playerCredentials };
      await (await join(ticket)).settle();
      return ticket;
    }),
  );
  const { players } = db.memory.fetch(matchID, { metadata: true }).metadata;
  expect(tickets.map(({ playerID }) => players[playerID])).toMatchObject(
    tickets.map(({ credentials }, at) => ({ name: names[at], credentials, isConnected: true })),
  );
});

it('no client hears of a move until it is stored', async () => {
  const { db, seats, play } = await startedQuiz();
  const [, ada] = seats;
  let seenDuringWrite = [];
  db.before.setState = async () => {
    // Long enough for a broadcast to cross the loopback.
    await new Promise((resolve) => setTimeout(resolve, 200));
    seenDuringWrite = seats.map(moveNumberOf);
  };
  await play(ada, { type: 'roll' });
  expect([seenDuringWrite, moveNumberOf(ada)]).toEqual([[0, 0, 0], 1]);
});

it.each([
  ['roll', 1],
  ['endGame', 0],
])('a failed write refuses %s, and the same move works later', async (type, player) => {
  const { db, seats, play } = await startedQuiz();
  db.before.setState = fail;
  expect((await play(seats[player], { type })).moveNumber).toBe(0);
  expect(seats.flatMap(codesOf)).toEqual(['storage-failed']);
  expect(seats.map(moveNumberOf)).toEqual([0, 0, 0]);
  db.before.setState = undefined;
  expect((await play(seats[player], { type })).moveNumber).toBe(1);
});

it.each([
  ['the write of the seats fails', 'before', 'setMetadata'],
  ['the store reports a failure after it has written', 'after', 'setState'],
])('a stored move is not refused when %s', async (_, when, method) => {
  const { db, seats, play } = await startedQuiz();
  db[when][method] = fail;
  expect((await play(seats[1], { type: 'roll' })).moveNumber).toBe(1);
  expect([codesOf(seats[1]), moveNumberOf(seats[1])]).toEqual([[], 1]);
});

it('the server carries on after its store could not be read', async () => {
  const { db, server, matchID, seats, play } = await startedQuiz();
  const [, ada, bo] = seats;
  db.before.fetch = fail;
  ada.client.moves.play({ type: 'roll' });
  ada.client.sendChatMessage('Hello');
  ada.client.transport.requestSync();
  bo.socket.close();
  await expect.poll(() => codesOf(ada)).toEqual(Array(3).fill('storage-failed'));
  expect((await post(server, `quiz/${matchID}/join`, { playerName: 'Cy' })).status).toBe(500);
  db.before.fetch = undefined;
  await ada.sync();
  expect((await play(ada, { type: 'roll' })).moveNumber).toBe(1);
});
