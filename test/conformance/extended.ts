import {
  extendClassic,
  highestThrowStarts,
  hostControls,
  incomeTaxChoice,
  timeLimitDeeds,
} from 'board-rules/extensions';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { townExtensions } from '../../examples/our-town/words.js';
import { classicSetups } from './classic-setups.js';

/** Takes an action at random, on anyone, whether or not it can be done. */
function act(game) {
  const { players, squares } = game.view;
  const anyone = () => 1 + game.random(players.length);
  const party = () => game.random(players.length + 1);
  const square = () => game.random(squares.length);
  const actions = [
    () => game.grant(anyone(), game.random(200), 'luck'),
    () => game.charge(party(), party(), game.random(400), 'luck'),
    () => game.advance(anyone(), game.random(30) - 5),
    () => game.place(anyone(), square()),
    () => game.transferDeed(square(), party()),
    () => game.sendToJail(anyone()),
    () => game.missTurn(anyone()),
    () => game.endTurn(),
    () => game.ask({ type: 'dare', player: anyone() }),
    () => game.later({ type: 'more' }),
    () => game.emit({ type: 'omen', draws: ++game.hidden }),
    () => game.random(40) === 0 && game.removePlayer(anyone()),
  ];
  actions[game.random(actions.length)]();
}

const sometimes = (odds) => (game) => void (game.random(odds) === 0 && act(game));

/** Uses every hook and every action, at the worst moments that chance can find. */
const mischief = {
  name: 'mischief',
  version: 1,
  data: { shape: v.number(), initial: () => 0 },
  hidden: { shape: v.number(), initial: () => 0 },
  cards: { mischief: { play: act } },
  squares: { mischief: { land: act } },
  phases: { dare: { shape: v.object({ player: v.number() }), awaiting: ({ player }) => [player] } },
  steps: { more: { play: act } },
  moves: {
    dare: { during: 'dare', play: act },
    meddle: {
      during: 'any',
      // Once a round, or the interruptions would pile up without end.
      check: ({ view, data }) => (data === view.round ? 'once-a-round' : undefined),
      play(game) {
        game.data = game.view.round;
        act(game);
        act(game);
      },
    },
  },
  rent: (amount, { visitor }) => amount + visitor,
  salary: (amount, { to }) => amount + to,
  collectsRent: (owner, { data }) => (owner + data) % 7 > 0,
  mayBuy: (player, _, { data }) => (player + data) % 9 > 0,
  interceptCharge: (game) => game.random(12) === 0 && !act(game),
  interceptMove: (game) => game.random(20) === 0 && !act(game),
  onGameStarted: act,
  onTurnStarted: sometimes(10),
  onLanded: sometimes(10),
  // Not for a deal, which must make no money.
  onPaid: (game, { reason }) =>
    ['rent', 'tax', 'auction', 'purchase'].includes(reason) && sometimes(10)(game),
  onBankrupt: sometimes(2),
};

export const EXTENSIONS = [
  ...townExtensions,
  highestThrowStarts,
  incomeTaxChoice,
  timeLimitDeeds,
  hostControls,
  mischief,
];

/** Puts the extensions' squares where Community Chest was, and their cards in Chance. */
function withPieces(variant, extensions, setup) {
  const has = (name) => extensions.some((extension) => extension.name === name);
  const { board, decks } = variant.parseRules(setup.rules).right;
  const sites = [
    ...(has('subway') ? [{ kind: 'subway', name: 'Subway', to: 1, fare: 30 }] : []),
    ...(has('mischief') ? [{ kind: 'mischief', name: 'Mischief' }] : []),
  ];
  const cards = ['swapPlaces', 'mischief'].filter(has).map((type) => ({ type }));
  const rules = {
    ...setup.rules,
    board: board.map((site) => (site.kind === 'communityChest' && sites.pop()) || site),
    decks: { ...decks, chance: [...decks.chance, ...cards] },
  };
  return { ...setup, rules };
}

/** Classic with some extensions, over any mix of its own rules, boards and positions. */
export function extendedBy(extensions) {
  const variant = extendClassic({ name: 'extended', extensions });
  const { mixed, shortage, chains, smallBoards } = classicSetups;
  const setups = fc
    .oneof(mixed, mixed, shortage, chains, smallBoards)
    .map((setup) => withPieces(variant, extensions, setup));
  return { name: `classic with ${extensions.map(({ name }) => name).join(', ')}`, variant, setups };
}

/** Any number of the extensions, in any order. */
export const randomMixes = (seed, numRuns) =>
  fc
    .sample(fc.noBias(fc.shuffledSubarray(EXTENSIONS, { minLength: 1 })), { seed, numRuns })
    .map(extendedBy);
