import { createRequire } from 'node:module';
import { guardServer, toBoardgameIo, withRefusals } from 'board-rules/boardgame-io';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { listenOnLoopback } from '../../examples/multiplayer/server.js';
import { post, seatTable } from './table.js';

const require = createRequire(import.meta.url);
const { Server } = require('boardgame.io/server');
const { Client, LobbyClient } = require('boardgame.io/client');
const { Local, SocketIO } = require('boardgame.io/multiplayer');

const questions = [{ kind: 'text', prompt: 'The capital of Peru?', accepted: ['Lima'] }];
const refusedWith = (path, words) =>
  expect.objectContaining({ code: 'invalid-options', path, message: expect.stringMatching(words) });

function silenceConsole() {
  for (const level of ['log', 'error']) vi.spyOn(console, level).mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
}

async function run(server) {
  silenceConsole();
  const running = await listenOnLoopback(server);
  onTestFinished(running.stop);
  return running;
}

function startClient(options) {
  const client = Client({ debug: false, ...options });
  client.start();
  onTestFinished(() => client.stop());
  return client;
}

/** A stock client that may never be sent a state. */
function visit(url, ticket, name = 'quiz') {
  const codes = [];
  const multiplayer = withRefusals(SocketIO({ server: url }), ({ code }) => codes.push(code));
  return { codes, client: startClient({ game: toBoardgameIo(name), multiplayer, ...ticket }) };
}

describe('guardServer throws', () => {
  it('for a bank in the server’s rules without mayHost', () => {
    const games = [
      toBoardgameIo('classic'),
      { ...toBoardgameIo('quiz', { rules: { questions } }) },
    ];
    const server = Server({ games, origins: [] });
    expect(() => guardServer(server, games)).toThrow(refusedWith('options.mayHost', /mayHost: /));
    guardServer(server, games, { mayHost: 'staff room' });
  });

  it('after run, even if run was not awaited', async () => {
    const games = [toBoardgameIo('quiz')];
    const server = Server({ games, origins: [] });
    const running = run(server);
    const guard = () => guardServer(server, games, { mayHost: 'x' });
    expect(guard).toThrow(refusedWith('server', /before server\.run/));
    await running;
    expect(guard).toThrow(refusedWith('server', /before server\.run/));
  });

  it('when a game of the server is left out', () => {
    const games = [toBoardgameIo('quiz')];
    const server = Server({ games: [...games, { name: 'noughts' }], origins: [] });
    expect(() => guardServer(server, games)).toThrow(refusedWith('games', /lacks noughts/));
  });

  it('when it is called twice', () => {
    const server = Server({ games: [], origins: [] });
    guardServer(server, []);
    expect(() => guardServer(server, [])).toThrow(refusedWith('server', /once/));
  });
});

describe('without the guard', () => {
  it('the lobby creates no match, and says why', async () => {
    const { url } = await run(Server({ games: [toBoardgameIo('quiz')], origins: [] }));
    const answer = await post({ url }, 'quiz/create', { numPlayers: 3 });
    expect([answer.status, await answer.text()]).toEqual([
      400,
      expect.stringMatching(/guardServer/),
    ]);
  });

  it('a game does not start, although another server guards the same game', async () => {
    const games = [toBoardgameIo('quiz')];
    guardServer(Server({ games, origins: [] }), games);
    const { url, db } = await run(Server({ games, origins: [] }));
    const { matchID } = await new LobbyClient({ server: url }).createMatch('quiz', {
      numPlayers: 2,
    });
    const { client } = visit(url, { matchID, playerID: '0' });
    await expect.poll(() => client.getState()).not.toBeNull();
    // The second argument looks like the one that the guard adds.
    client.moves.start({}, { seen: 0 });
    await expect.poll(() => console.error.mock.calls.join()).toMatch(/guardServer/);
    expect(db.fetch(matchID, { state: true }).state.G.game).toBeNull();
  });

  function playLocally(game) {
    silenceConsole();
    const multiplayer = Local();
    const [host, ada] = ['0', '1'].map((playerID) => startClient({ game, multiplayer, playerID }));
    if (host.getState()) host.moves.start();
    if (ada.getState()) ada.moves.play({ type: 'roll' });
    return ada.getState()?.G.game;
  }

  it('Local() plays a game that is marked as local', () => {
    expect(playLocally(toBoardgameIo('quiz', { local: true })).moveNumber).toBe(1);
  });

  it('Local() needs no option in a browser', () => {
    vi.stubGlobal('process', undefined);
    const game = toBoardgameIo('quiz');
    vi.unstubAllGlobals();
    expect(playLocally(game).moveNumber).toBe(1);
  });

  it('Local() in Node says which option it needs', () => {
    expect(playLocally(toBoardgameIo('quiz'))).toBeUndefined();
    expect(console.error.mock.calls.join()).toContain('local: true');
  });
});

describe('a stranger', () => {
  it.each([
    ['quiz', {}, false],
    ['quiz', { listed: true, spectators: true }, true],
    ['classic', {}, true],
    ['classic', { listed: false, spectators: false }, false],
  ])('of %s with %j may list and watch: %s', async (name, options, allowed) => {
    const table = await seatTable(name, { spectators: undefined, ...options });
    const { server, matchID } = table;
    await table.start();
    const { matches } = await new LobbyClient({ server: server.url }).listMatches(name);
    expect(matches.map((match) => match.matchID)).toEqual(allowed ? [matchID] : []);

    const { client, codes } = visit(server.url, { matchID }, name);
    await expect.poll(() => client.getState() ?? codes[0]).toBeDefined();
    expect([codes, client.getState() !== null]).toEqual([allowed ? [] : ['not-seated'], allowed]);
  });

  it('is not shown a quiz match that was stored as listed', async () => {
    const { server, matchID, lobby } = await seatTable('quiz', {});
    server.db.fetch(matchID, { metadata: true }).metadata.unlisted = false;
    expect((await lobby())[0]).toEqual({ matches: [] });
  });
});

describe('wrong credentials are reported', () => {
  it.each([['guess'], [undefined]])('to a client that connects with %s', async (credentials) => {
    const { server, matchID } = await seatTable('quiz', {});
    const { client, codes } = visit(server.url, { matchID, playerID: '1', credentials });
    await expect.poll(() => codes).toEqual(['wrong-credentials']);
    expect(client.getState()).toBeNull();
  });

  it('for a move and a chat message from a seat that has been left', async () => {
    const { server, matchID, seats, start } = await seatTable('quiz', {});
    const { client, playerID, credentials, refusals, sync } = seats[1];
    await start();
    await sync();
    await post(server, `quiz/${matchID}/leave`, { playerID, credentials });
    client.moves.play({ type: 'roll' });
    client.sendChatMessage('Hello');
    await expect
      .poll(() => refusals.map(({ code }) => code))
      .toEqual(['wrong-credentials', 'wrong-credentials']);
  });
});

it('only the host hands over a seat mid-game, and the two holders see nothing of each other', async () => {
  const table = await seatTable('quiz', {});
  const { server, matchID, seats, play } = table;
  const [host, ada, bo] = seats;
  async function answer(seat, text) {
    await play(host, { type: 'resolveSquare', target: 1, square: 1 });
    await play(seat, { type: 'attempt' });
    const { phase } = await play(seat, { type: 'answer', answer: text });
    await play(host, { type: 'verdict', id: phase.id, result: 'void' });
    for (const _ of ['Bo', 'Cy']) await play(host, { type: 'skipTurn' });
  }
  await table.start({ rules: { questions, judge: 'host' } });
  await answer(ada, 'Ada-types-this');

  const lobby = new LobbyClient({ server: server.url });
  await lobby.leaveMatch('quiz', matchID, { playerID: '1', credentials: ada.credentials });
  const join = (playerID, headers) =>
    lobby.joinMatch('quiz', matchID, { playerID, playerName: 'Di' }, { headers });
  for (const playerID of ['1', undefined]) {
    for (const headers of [{}, { 'host-credentials': bo.credentials }]) {
      await expect(join(playerID, headers)).rejects.toThrow('403');
    }
  }
  const asHost = { 'host-credentials': host.credentials };
  await expect(join('2', asHost)).rejects.toThrow('409');
  const { playerCredentials } = await join('1', asHost);
  const di = await table.join({ playerID: '1', credentials: playerCredentials });
  expect(di.client.log).toEqual([]);

  await answer(di, 'Di-types-this');
  await di.sync();
  const typedIn = ({ heard }) => [...new Set(JSON.stringify(heard).match(/\w+-types-this/g))];
  expect([typedIn(ada), typedIn(di)]).toEqual([['Ada-types-this'], ['Di-types-this']]);
});
