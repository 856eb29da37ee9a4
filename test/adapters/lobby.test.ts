import { setTimeout as sleep } from 'node:timers/promises';
import { defineVariant, starter } from 'board-rules';
import { guardServer, toBoardgameIo } from 'board-rules/boardgame-io';
import { describe, expect, it } from 'vitest';
import { post, seatTable } from './table.js';

const PUPILS = ['Ada', 'Bo'];
const statusOf = async (...request) => (await post(...request)).status;
const answerTo = async (...request) => (await post(...request)).json();
const signedBy = ({ playerID, credentials }) => ({ playerID, credentials });

describe('the number of seats', () => {
  const solo = defineVariant({ ...starter, seats: () => ({ min: 1, max: 1 }) });
  const unsaid = defineVariant({ ...starter, seats: ({ turns }) => ({ min: 1, max: turns }) });

  it.each([
    ['classic, where a host may raise maxPlayers to 12', 'classic', {}, [3, 13]],
    ['classic for at most 4', 'classic', { rules: { maxPlayers: 4 } }, [3, 5]],
    ['classic with 3 placed', 'classic', { position: { players: [{}, {}, {}] } }, [4, 13]],
    ['the quiz', 'quiz', {}, [2, 101]],
    ['the starter, where a host may give 1 to 8 steps', 'starter', {}, [2, 9]],
    ['the starter with 3 steps', 'starter', { rules: { steps: [1, 2, 3] } }, [4, 4]],
    ['a game for one', solo, {}, [2, 2]],
    ['a game that does not say which rule sets it', unsaid, {}, [2, 101]],
  ])('of %s', (_, variant, options, bounds) => {
    const { minPlayers, maxPlayers } = toBoardgameIo(variant, options);
    expect([minPlayers, maxPlayers]).toEqual(bounds);
  });

  it('is checked on every way to a new match', async () => {
    const { server, matchID, seats } = await seatTable('classic', {});
    for (const numPlayers of [undefined, 2, 14, 50, -1, 5_000_000]) {
      expect(await statusOf(server, 'classic/create', { numPlayers })).toBe(400);
    }
    const again = { ...signedBy(seats[0]), numPlayers: 5_000_000 };
    expect(await statusOf(server, `classic/${matchID}/playAgain`, again)).toBe(400);
    expect(server.db.listMatches()).toEqual([matchID]);
    expect(await statusOf(server, 'classic/create', { numPlayers: 13 })).toBe(200);
  });
});

describe.each([
  ['a secret', 'staff room'],
  ['a callback', async ({ headers }) => headers['host-secret'] === 'staff room'],
])('where %s says who may host', (_, mayHost) => {
  const teacher = { 'host-secret': 'staff room' };
  const school = () => seatTable('quiz', {}, PUPILS, { guard: { mayHost }, secret: 'staff room' });

  it('a pupil can open no match, and gets a player’s seat in the teacher’s', async () => {
    const { server } = await school();
    for (const headers of [{}, { 'host-secret': 'staff' }]) {
      expect(await statusOf(server, 'quiz/create', { numPlayers: 2 }, headers)).toBe(403);
    }
    const { matchID } = await answerTo(server, 'quiz/create', { numPlayers: 2 }, teacher);
    const join = (playerID, headers) =>
      post(server, `quiz/${matchID}/join`, { playerID, playerName: 'Cy' }, headers);
    expect((await join('0')).status).toBe(403);
    expect((await join(0)).status).toBe(403);
    expect((await join(['0'])).status).toBe(404);
    expect(await (await join()).json()).toMatchObject({ playerID: '1' });
    expect((await join()).status).toBe(409);
    expect(await (await join(undefined, teacher)).json()).toMatchObject({ playerID: '0' });
  });

  it('the teacher can leave and come back', async () => {
    const { server, matchID, seats, start } = await school();
    await start();
    await post(server, `quiz/${matchID}/leave`, signedBy(seats[0]));
    const request = [server, `quiz/${matchID}/join`, { playerID: '0', playerName: 'Miss' }];
    expect(await statusOf(...request)).toBe(403);
    expect(await statusOf(...request, teacher)).toBe(200);
  });
});

it('a callback is told the game and the match, and only `true` admits', async () => {
  const asked = [];
  const mayHost = ({ gameName, matchID }) => asked.push([gameName, matchID]) <= 2 || 'yes';
  const { server, matchID } = await seatTable('quiz', {}, PUPILS, { guard: { mayHost } });
  expect(asked).toEqual([
    ['quiz', undefined],
    ['quiz', matchID],
  ]);
  expect(await statusOf(server, 'quiz/create', { numPlayers: 2 })).toBe(403);
});

it('pupils who join at once, before the host, each get a seat', async () => {
  const mayHost = ({ headers }) => sleep(20, headers['host-secret'] === 'x');
  const { server } = await seatTable('quiz', {}, PUPILS, { guard: { mayHost }, secret: 'x' });
  const teacher = { 'host-secret': 'x' };
  const { matchID } = await answerTo(server, 'quiz/create', { numPlayers: 4 }, teacher);
  const join = (playerName) => answerTo(server, `quiz/${matchID}/join`, { playerName });
  const seats = await Promise.all(['Ada', 'Bo', 'Cy'].map(join));
  expect(seats.map(({ playerID }) => playerID).sort()).toEqual(['1', '2', '3']);
});

it.each([undefined, '', 'clé', true])('mayHost cannot be %j', async (mayHost) => {
  const { Server } = await import('boardgame.io/dist/cjs/server.js');
  expect(() => guardServer(Server({ games: [], origins: [] }), [], { mayHost })).toThrow(
    expect.objectContaining({ code: 'invalid-options', path: 'options.mayHost' }),
  );
});

describe('on every server', () => {
  it.each([true, false])('a host’s seat stays shut once left (started: %s)', async (started) => {
    const { server, matchID, seats, start } = await seatTable('quiz', {}, PUPILS);
    if (started) await start();
    for (const seat of [seats[0], seats[2]]) {
      expect(await statusOf(server, `quiz/${matchID}/leave`, signedBy(seat))).toBe(200);
    }
    const join = (playerID) => [server, `quiz/${matchID}/join`, { playerID, playerName: 'Bo' }];
    expect(await statusOf(...join('0'))).toBe(403);
    const asHost = { 'host-credentials': seats[0].credentials };
    expect(await statusOf(...join(), asHost)).toBe(started ? 403 : 200);
    expect(server.db.fetch(matchID, { metadata: true }).metadata.players[0].name).toBeUndefined();
  });

  it('so does one that was left before the server had this guard', async () => {
    const { server, matchID, start } = await seatTable('quiz', {}, PUPILS);
    await start();
    server.db.fetch(matchID, { metadata: true }).metadata.players[0] = { id: 0 };
    const body = { playerID: '0', playerName: 'Bo' };
    expect(await statusOf(server, `quiz/${matchID}/join`, body)).toBe(403);
  });

  it('nobody learns of the next match until its host is seated', async () => {
    const { server, matchID, seats, lobby } = await seatTable('quiz', {}, PUPILS);
    const again = (seat) => [server, `quiz/${matchID}/playAgain`, signedBy(seat)];
    expect(await statusOf(...again(seats[1]))).toBe(409);
    expect(await statusOf(...again({ ...seats[1], playerID: '0' }))).toBe(403);
    expect(server.db.listMatches()).toEqual([matchID]);

    const { nextMatchID } = await answerTo(...again(seats[0]));
    expect(await statusOf(...again(seats[1]))).toBe(409);
    expect(JSON.stringify(await lobby())).not.toContain(nextMatchID);

    const body = { playerID: '0', playerName: 'Miss' };
    expect(await statusOf(server, `quiz/${nextMatchID}/join`, body)).toBe(200);
    expect(await answerTo(...again(seats[1]))).toEqual({ nextMatchID });
    expect((await lobby())[1].nextMatchID).toBe(nextMatchID);
  });

  it('the lobby knows a match only under its own game, and a seat only by its number', async () => {
    const others = [toBoardgameIo('quiz', { name: 'open' })];
    const { server, matchID, seats } = await seatTable('quiz', {}, PUPILS, { others });
    const body = { ...signedBy(seats[0]), playerName: 'Bo', newName: 'Bo' };
    for (const route of ['join', 'leave', 'playAgain', 'update', 'rename']) {
      expect(await statusOf(server, `open/${matchID}/${route}`, body)).toBe(404);
    }
    expect((await fetch(`${server.url}/games/open/${matchID}`)).status).toBe(404);
    const stray = { playerID: '__proto__', playerName: 'Bo' };
    expect(await statusOf(server, `quiz/${matchID}/join`, stray)).toBe(404);
    expect({}.name).toBeUndefined();
  });

  it('seat 0 of a game that is not ours is a seat like any other', async () => {
    const more = { others: [{ name: 'noughts' }], guard: { mayHost: 'x' }, secret: 'x' };
    const { server } = await seatTable('quiz', {}, PUPILS, more);
    const { matchID } = await answerTo(server, 'noughts/create', {});
    expect(await answerTo(server, `noughts/${matchID}/join`, { playerName: 'Bo' })).toMatchObject({
      playerID: '0',
    });
  });
});
