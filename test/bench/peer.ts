// A small roll-buy-rent game for boardgame.io, played through its reducer with no client or log.
import { createRequire } from 'node:module';

const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  'boardgame.io/internal',
);

const SQUARES = 40;
const PLAYERS = 4;
const PRICE = 200;

const game = ProcessGameConfig({
  seed: 1,
  disableUndo: true,
  setup: () => ({
    players: Array.from({ length: PLAYERS }, () => ({ square: 0, cash: 1500 })),
    owners: Array(SQUARES).fill(null),
    rolled: false,
  }),
  moves: {
    roll({ G, playerID, random }) {
      const player = G.players[playerID];
      const reach = player.square + random.D6() + random.D6();
      if (reach >= SQUARES) player.cash += 200;
      player.square = reach % SQUARES;
      G.rolled = true;
      const owner = G.owners[player.square];
      if (owner === null) return;
      player.cash -= 20;
      G.players[owner].cash += 20;
    },
    buy({ G, playerID }) {
      G.players[playerID].cash -= PRICE;
      G.owners[G.players[playerID].square] = playerID;
    },
    finish({ G, events }) {
      G.rolled = false;
      events.endTurn();
    },
  },
});

function choose({ G, ctx }) {
  const { square, cash } = G.players[ctx.currentPlayer];
  if (!G.rolled) return 'roll';
  return G.owners[square] === null && cash >= PRICE ? 'buy' : 'finish';
}

/** Plays games of 500 moves, and gives how many moves were accepted. */
export function playPeer(games) {
  const reducer = CreateGameReducer({ game });
  let moves = 0;
  for (let played = 0; played < games; played++) {
    let state = InitializeGame({ game, numPlayers: PLAYERS });
    for (let move = 0; move < 500; move++) {
      const payload = { type: choose(state), args: [], playerID: state.ctx.currentPlayer };
      state = reducer(state, { type: 'MAKE_MOVE', payload });
    }
    moves += state._stateID;
  }
  return moves;
}
