import { createEngine, unwrap } from 'board-rules';
import { createNarrator, en, es } from 'board-rules/display';
import { junior, juniorOptions, mega, megaOptions } from 'board-rules/editions';
import { extendClassic } from 'board-rules/extensions';
import { roomsFor } from 'board-rules/room';
import { simulate, transcribeGame } from 'board-rules/sim';
import { checkConformance } from 'board-rules/testing';
import { describe, expect, test } from 'vitest';
import { exchange } from '../../examples/stock-exchange/exchange.js';
import { seatTable } from '../adapters/table.js';
import { openRoom } from '../room/table.js';
import { ada, bo, cy, inTeams, pairs, tickets } from './table.js';

const traders = Array(4).fill('trader');
const megaTeams = inTeams(megaOptions);
const wallStreet = extendClassic({ name: 'wallStreet', extensions: [exchange] });

const lateMega = {
  players: [{ cash: 900 }, { cash: 600 }, { cash: 300 }],
  squares: {
    ...ada.owns([1, 3, 4], 5),
    ...bo.owns([21, 23, 24], 3),
    ...cy.owns([6, 20], 1),
    ...cy.owns([25]),
  },
  extensions: tickets({ 1: 2, 2: 2 }, 4, 2),
};

const itemOffers = (item) => (state, player, draw) =>
  player > 0 && draw(6) === 0
    ? [
        {
          type: 'offerTrade',
          player,
          to: 1 + draw(state.players.length),
          give: { items: { [item]: 1 } },
        },
      ]
    : [];

test.each([
  ['junior', junior, [{ players: 2 }, { players: 4 }]],
  ['junior in teams', inTeams(juniorOptions), [{}]],
  [
    'mega',
    mega,
    [{ players: 8 }, { players: 3, position: lateMega, rules: { manualDice: true } }],
    itemOffers('busTicket'),
  ],
  ['mega in teams', megaTeams, [{ position: lateMega }]],
  ['pairs', pairs, [{ rules: { startingCash: 300 } }]],
  [
    'the stock exchange',
    wallStreet,
    [{ players: 3, rules: { startingCash: 400 } }],
    itemOffers('share'),
  ],
])('%s conforms', (_, variant, setups, extraMoves = undefined) => {
  const moves = Number(process.env.CONFORMANCE_MOVES ?? 1200);
  const report = checkConformance(variant, {
    setups,
    extraMoves,
    seed: 1,
    moves,
    movesPerGame: 300,
    auditEvery: 100,
  });
  expect(report.moves).toBeGreaterThanOrEqual(moves);
});

describe.each([
  ['junior', junior, 6, ['chooseSteps', 'freeLot', 'seatCard']],
  ['mega', megaTeams, 2, ['busStop', 'birthdayGift', 'pickLot', 'triples']],
])('whole games of %s', (_, variant, games, ownPhases) => {
  const engine = createEngine([variant]);
  const options = { variant, bots: traders, games, seed: 1, rules: { maxRounds: 30 } };
  const played = () =>
    Array.from({ length: games }, (_, number) => {
      const { setup, moves } = transcribeGame(options, number);
      const states = [engine.createGame(setup)];
      for (const move of moves) states.push(unwrap(engine.applyMove(states.at(-1), move)));
      return { states, moves };
    });

  test('are told in both languages, and are saved in every phase', () => {
    const narrators = [en, es].map((locale) => createNarrator(locale, [variant]));
    const byPhase = new Map();
    const untold = new Set();
    for (const { states, moves } of played()) {
      for (const [at, game] of states.entries()) {
        byPhase.set(game.phase.type, game);
        const [english, spanish] = narrators.map((narrator) => [
          narrator.describePhase(game),
          ...(moves[at] ? [narrator.describeMove(game, moves[at])] : []),
          ...game.events.map((event) => narrator.describeEvent(game, event)),
        ]);
        // Whatever has no words is shown by its name, which is the same in both languages.
        for (const [line, text] of english.entries()) {
          if (text === spanish[line] || /\b[a-z]+[A-Z]|skyscraper|depot/.test(spanish[line]))
            untold.add(spanish[line]);
        }
      }
    }
    expect([...untold]).toEqual([]);
    expect([...byPhase.keys()]).toEqual(expect.arrayContaining(ownPhases));
    for (const game of byPhase.values())
      expect(unwrap(engine.loadGame(engine.saveGame(game)))).toEqual(game);
  });

  test('can be stored as a history, and undone', () => {
    const [{ states, moves }] = played();
    const history = moves.reduce(
      (so, move) => unwrap(engine.recordMove(so, move)),
      engine.createHistory(states[0]),
    );
    const loaded = unwrap(engine.loadHistory(engine.saveHistory(history)));
    expect(engine.undo(loaded).present).toEqual(states.at(-2));
  });

  test('are played in a room, by bots and by the clock', () => {
    const rooms = roomsFor([variant]);
    const game = engine.createGame({
      variant: variant.name,
      players: 4,
      seed: 1,
      rules: { maxRounds: 4 },
    });
    const table = openRoom(game, { players: ['ada', ...Array(3).fill({ bot: 'trader' })] }, rooms);
    for (let minute = 1; minute < 500 && !table.room.game.outcome; minute++)
      table.tick(61 * minute);
    expect(table.room.game.outcome).not.toBeNull();
    expect(unwrap(rooms.loadRoom(rooms.saveRoom(table.room)))).toEqual(table.room);
  });
});

test.each([
  ['junior', junior, { extensions: { seatCards: [1] } }, 'buyLot'],
  ['mega', mega, { extensions: tickets({ 1: 1 }) }, 'useTicket'],
  ['mega in teams', megaTeams, { extensions: tickets({ 1: 1 }) }, 'useTicket'],
])('%s is played over boardgame.io', async (_, variant, position, type) => {
  const { seats, start, play, spectator } = await seatTable(variant, { position }, [
    'Ada',
    'Bo',
    'Cy',
    'Di',
  ]);
  await start();
  await play(seats[1], { type, square: 4 });
  const seen = await spectator.view((view) => view.moveNumber === 1);
  expect([seen.players[0].square, seen.hidden]).toEqual([4, undefined]);
});

test.each([junior, megaTeams])('every built-in bot plays $name', (variant) => {
  const bots = ['expert', 'trader', 'passive', 'random'];
  const report = simulate({
    variant,
    bots,
    games: 8,
    seed: 1,
    rotateSeats: true,
    rules: { maxRounds: 60 },
  });
  expect(report.stopped + report.noWinner).toBe(0);
});

test.each([junior, mega])('four traders finish 95% of $name games within 500 rounds', (variant) => {
  const { finished } = simulate({
    variant,
    bots: traders,
    games: 200,
    seed: 'endings',
    rules: { maxRounds: 500 },
  });
  expect(finished).toBeGreaterThanOrEqual(190);
});
