// Extensions that change the built-in rules through every hook, at moments that chance picks.
import { extendClassic, extendQuiz, hostControls } from 'board-rules/extensions';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { classicSetups } from './classic-setups.js';

const sometimes = (odds, act) => (game) => void (game.random(odds) === 0 && act(game));

/** Takes one of the actions at random, on anyone, whether or not it can be done. */
const anyOf = (actions) => (game) => {
  const { players, squares } = game.view;
  const [player, square] = [1 + game.random(players.length), game.random(squares.length)];
  actions[game.random(actions.length)](game, player, square);
};

const SHARED_HOOKS = {
  version: 1,
  nextPlayer: (player, { after }, { view }) =>
    view.moveNumber % 11 === 0 ? 1 + ((after + 1) % view.players.length) : player,
  score: (amount, { player }) => amount + player,
  outcome: (proposed, { view }) => (proposed && view.moveNumber % 2 === 0 ? null : proposed),
};

const disturbClassic = anyOf([
  (game, _, square) => game.startAuction(square),
  (game, player) => game.releaseFromJail(player),
  (game, _, square) => game.mark(square, game.random(2) === 0 ? 'Road works' : null),
  (game, player) => game.charge(player, 0, game.random(300), 'luck'),
]);

const changedClassic = {
  ...SHARED_HOOKS,
  name: 'changed',
  checkMove: ({ view }, { type }) =>
    type === 'mortgage' && view.round === 2 ? 'not-now' : undefined,
  price: (amount, { player, item }) => amount + (item === 'lot' ? player : 2),
  mayBuild: (allowed, { player, square }, { view }) =>
    allowed || (square % 2 === 1 && view.squares[square].owner === player),
  onTurnStarted: sometimes(6, disturbClassic),
  onLanded: sometimes(6, disturbClassic),
};

const disturbQuiz = anyOf([
  (game, player) => game.grant(player, game.random(5), 'luck'),
  (game, player) => game.charge(player, 0, game.random(12), 'luck'),
  (game, player) => game.missTurn(player),
  (game, player) => game.ask({ type: 'dare', player }),
  (game, player) => game.random(20) === 0 && game.removePlayer(player),
  (game) => game.endTurn(),
]);

const changedQuiz = {
  ...SHARED_HOOKS,
  name: 'changed',
  extends: 'quiz',
  phases: { dare: { shape: v.object({ player: v.number() }) } },
  moves: { dare: { during: 'dare', play: disturbQuiz } },
  worth: (amount, { player }) => amount + player,
  rent: (amount, { visitor }) => amount * visitor,
  onTurnStarted: sometimes(6, disturbQuiz),
  onLanded: sometimes(6, disturbQuiz),
  onMarked: sometimes(3, disturbQuiz),
};

export const CHANGED_RULES = [
  {
    name: 'classic with changed rules',
    variant: extendClassic({ name: 'changed', extensions: [changedClassic, hostControls] }),
    share: 8,
    setups: fc.oneof(classicSetups.mixed, classicSetups.shortage, classicSetups.chains),
  },
  {
    name: 'the quiz with changed rules',
    variant: extendQuiz({ name: 'show', extensions: [changedQuiz] }),
    share: 6,
    setups: fc.record({
      players: fc.integer({ min: 1, max: 4 }),
      rules: fc.record({
        judge: fc.constantFrom('auto', 'host'),
        maxRounds: fc.constantFrom(null, 5),
        startingScore: fc.constantFrom(3, 60),
      }),
    }),
  },
];
