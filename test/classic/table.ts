// The words in which the classic tests describe a situation at the table.
import { classic, createEngine, unwrap } from 'board-rules';
import { expect } from 'vitest';

/** Cards, by their place in the modern decks. */
export const CHANCE = {
  go: 0,
  kingsCross: 1,
  pallMall: 2,
  trafalgar: 3,
  mayfair: 4,
  station: 5,
  utility: 7,
  backThree: 8,
  jail: 9,
  pardon: 10,
  collect50: 11,
  pay15: 13,
  repairs: 14,
  payEach50: 15,
};
export const CHEST = {
  go: 0,
  jail: 1,
  pardon: 2,
  collect200: 3,
  collect10FromEach: 14,
  repairs: 15,
};

export const BROWNS = [1, 3];
export const LIGHT_BLUES = [6, 8, 9];
export const ORANGES = [16, 18, 19];
export const [PARK_LANE, MAYFAIR] = [37, 39];
export const DARK_BLUES = [PARK_LANE, MAYFAIR];

function seat(player) {
  const move = (type, fields = {}) => ({ type, player, ...fields });
  const on = (type) => (square) => move(type, { square });
  const answer = (type) => (game) => move(type, { id: game.phase.id });
  return {
    id: player,
    makes: move,
    rolls: (first, second, speedDie?) =>
      move('roll', { dice: [first, second], ...(speedDie && { speedDie }) }),
    endsTurn: move('endTurn'),
    buys: move('buy'),
    declines: move('decline'),
    bids: (amount, square?) => move('bid', { amount, ...(square && { square }) }),
    passes: move('pass'),
    builds: on('build'),
    sells: on('sell'),
    mortgages: on('mortgage'),
    lifts: on('unmortgage'),
    offers: (other, give, take = {}) => move('offerTrade', { to: other.id, give, take }),
    accepts: answer('acceptTrade'),
    rejects: answer('rejectTrade'),
    cancels: answer('cancelTrade'),
    paysFine: move('payFine'),
    usesCard: move('useJailCard'),
    paysCard: move('payCard'),
    drawsChance: move('drawChance'),
    takesBus: (steps) => move('takeBus', { steps }),
    movesTo: on('moveTo'),
    paysDebt: move('payDebt'),
    goesBankrupt: move('declareBankruptcy'),
    resigns: move('resign'),
    /** Squares for a position. `houses` is one number for all, or one for each. */
    owns: (squares, houses: number | number[] = 0) =>
      Object.fromEntries(
        squares.map((at, n) => [at, { owner: player, houses: houses[n] ?? houses }]),
      ),
    ownsMortgaged: (squares) =>
      Object.fromEntries(squares.map((at) => [at, { owner: player, mortgaged: true }])),
  };
}

export const [host, ada, bo, cy, di] = [0, 1, 2, 3, 4].map(seat);

const moveIn = (game, move) => (typeof move === 'function' ? move(game) : move);

/** The ways to start and play a game of classic, or of a variant that extends it. */
export function tableFor(variant) {
  const engine = createEngine([variant]);
  return {
    ...engine,
    variant,
    /** Ada, Bo and Cy at a position, with Ada to roll. `deeds` is a list of what each `owns`. */
    start: ({ seats = 3, rules = {}, deeds = undefined, ...position } = {}) =>
      engine.createGame({
        variant: variant.name,
        players: ['Ada', 'Bo', 'Cy', 'Di'].slice(0, seats),
        seed: 1,
        rules: { manualDice: true, ...rules },
        position: deeds ? { ...position, squares: Object.assign({}, ...deeds) } : position,
      }),
    /** Plays moves that must be accepted, and that must each leave a game that can be saved and loaded. */
    play: (game, ...moves) =>
      moves.reduce((before, move) => {
        const after = unwrap(engine.applyMove(before, moveIn(before, move)));
        expect(unwrap(engine.loadGame(engine.saveGame(after)))).toEqual(after);
        return after;
      }, game),
    refusal: (game, move) => engine.checkMove(game, moveIn(game, move))?.code,
  };
}

export const { start, play, refusal } = tableFor(classic);

export const cash = (game) => game.players.map((player) => player.cash);
export const owners = (game, squares) => squares.map((at) => game.squares[at].owner);
export const houses = (game, squares) => squares.map((at) => game.squares[at].houses);
export const told = (game, type) => game.events.filter((event) => event.type === type);

/** Whose turn it is, and what the game is waiting for. */
export const due = (game) => `${game.players[game.current - 1].name}: ${game.phase.type}`;
