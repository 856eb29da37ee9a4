import { playerOf, refuse } from 'board-rules';
import { isDraft } from 'immer';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';
import { CHECKS } from '../../src/testing/checks/index.js';
import {
  afterCamping,
  failureOf,
  goldRushWith,
  startingWith,
  withMoves,
  withoutHidden,
} from './broken.js';

const allowed = () => undefined;
const withDeck = startingWith((start) => ({ hidden: { ...start.hidden, deck: [4, 1, 3] } }));

/** Lends `loan` on the first square, and takes `repaid` to clear it. */
function pawnshop(loan, repaid) {
  const deal = (pawned, amount) => ({
    check: (view, { player }) =>
      player === 1 && view.pawned !== pawned ? undefined : refuse('no-deal', 'Not now.'),
    play(game, _, table) {
      game.pawned = pawned;
      game.players[0].cash += pawned ? amount : -amount;
      const [from, to] = pawned ? [0, 1] : [1, 0];
      table.emit({ type: 'paid', from, to, amount, reason: 'pawn', square: null });
    },
  });
  const moves = { pawn: deal(true, loan), redeem: deal(false, repaid) };
  return withMoves(
    moves,
    startingWith(() => ({ pawned: false })),
  );
}

let calls = 0;

// Each game has one fault: [the check that must find it, the fault, the game, what is said].
const FAULTS = [
  [
    'awaiting',
    'awaits nobody',
    goldRushWith({ awaiting: (view) => (view.pan > 6 ? [] : [view.current]) }),
    /nobody is awaited/,
  ],
  [
    'awaiting',
    'awaits a player with no move',
    goldRushWith({ awaiting: () => [1, 2] }),
    /Player 2 is awaited, and has no move/,
  ],
  [
    'awaiting',
    'has a malformed default move',
    goldRushWith({ legalMoves: (_, player) => [{ type: 'roll', player, hard: true }] }),
    /default move is refused/,
  ],
  [
    'legal-moves',
    'lists a malformed move',
    goldRushWith({
      legalMoves: (_, player) => [
        { type: 'roll', player },
        { type: 'camp', player, tent: 1 },
      ],
    }),
    /though listed, is refused .*move.tent/,
  ],
  [
    'legal-moves',
    'lists another player’s move',
    goldRushWith({ legalMoves: (view) => [{ type: 'roll', player: view.current }] }),
    /is listed for player 0/,
  ],
  [
    'legal-moves',
    'decides by what a view lacks',
    withMoves({
      peek: { check: (view) => ('hidden' in view ? undefined : refuse('blind', 'No.')), play() {} },
    }),
    /legalMoves on player 1's view differs/,
  ],
  [
    'frozen',
    'keeps a Map',
    afterCamping((game) => Object.assign(game, { camps: new Map() })),
    /state.camps is .*JSON cannot hold/,
  ],
  [
    'frozen',
    'keeps undefined',
    afterCamping((game) => Object.assign(game, { last: undefined })),
    /state.last is undefined/,
  ],
  [
    'frozen',
    'keeps NaN',
    afterCamping((game) => Object.assign(game.squares[3], { gold: 0 / 0 })),
    /state.squares.3.gold is Number.NaN/,
  ],
  [
    'frozen',
    'is frozen only on the surface',
    goldRushWith(startingWith(() => ({ map: Object.freeze({ marks: [] }) }))),
    /state.map.marks is not frozen/,
  ],
  [
    'unshared',
    'fills its board with one object',
    goldRushWith(startingWith(() => ({ squares: Array(12).fill({ owner: 0 }) }))),
    /state.squares.1 is an object/,
  ],
  [
    'unshared',
    'points at a player',
    afterCamping((game) => Object.assign(game, { best: game.players[1] })),
    /holds elsewhere too/,
  ],
  [
    'same-seed',
    'counts outside the state',
    afterCamping((game) => Object.assign(game, { stamp: calls++ })),
    /second try differs at stamp/,
  ],
  [
    'same-seed',
    'starts differently each time',
    goldRushWith(startingWith(() => ({ stamp: calls++ }))),
    /second game from the seed differs at stamp/,
  ],
  [
    'mutable-path',
    'plays otherwise on a plain copy',
    afterCamping((game) => Object.assign(game, { drafted: isDraft(game) })),
    /edited in place differs at drafted: false, not true/,
  ],
  [
    'payments',
    'pays in silence',
    afterCamping((game) => game.players[1].cash++),
    /Player 2 has \d+ in "cash", and the paid events make it/,
  ],
  [
    'payments',
    'tells of a payment never made',
    afterCamping((_, __, table) => table.emit({ type: 'paid', from: 1, to: 2, amount: 1 })),
    /the paid events make it/,
  ],
  [
    'payments',
    'tells of a payment of nothing',
    afterCamping((_, __, table) => table.emit({ type: 'paid', from: 1, to: 2, amount: 0 })),
    /must pay more than 0/,
  ],
  ['cycles', 'lends more than it takes back', pawnshop(3, 2), /made 1 and changed nothing else/],
  [
    'round-trip',
    'refuses its own states',
    goldRushWith({
      validate: ({ pan }) => (pan > 6 ? refuse('overflows', 'pan overflows.', 'pan') : undefined),
    }),
    /state.pan overflows/,
  ],
  [
    'round-trip',
    'goes by an object’s identity',
    (() => {
      const known = new WeakSet();
      const parseRules = goldRush.parseRules;
      const setup = (start) => known.add(start.rules) && goldRush.setup(start);
      return afterCamping(
        (game, _, { rules }) => Object.assign(game, { known: known.has(rules) }),
        { parseRules, setup },
      );
    })(),
    /JSON copy differs at known/,
  ],
  [
    'secrets',
    'shows the whole state',
    goldRushWith({ view: (state) => ({ ...state }) }),
    /has a field "hidden"/,
  ],
  [
    'secrets',
    'copies the generator into the open',
    goldRushWith(startingWith(({ hidden }) => ({ luck: [...hidden.random] }))),
    /a word of the generator/,
  ],
  [
    'secrets',
    'hints at the top card',
    goldRushWith({
      ...withDeck,
      view: (state, viewer) => ({
        ...withoutHidden(state),
        even: viewer === 2 && state.hidden.deck[0] % 2 === 0,
      }),
    }),
    /Player 2's view, with other secrets, differs at even/,
  ],
  [
    'secrets',
    'hints to the host at the next roll',
    goldRushWith({
      view: (state, viewer) => ({
        ...withoutHidden(state),
        omen: viewer === 'host' && state.hidden.random[0] % 2 === 0,
      }),
    }),
    /host's view, with other secrets/,
  ],
  [
    'junk',
    'throws on a square off the board',
    withMoves({
      survey: {
        shape: v.object({ square: v.optional(v.number(), 99) }),
        check: (view, { square }) =>
          view.squares[square].owner ? undefined : refuse('unclaimed', 'No.'),
        play() {},
      },
    }),
    /throws TypeError/,
  ],
  [
    'junk',
    'refuses without a code',
    withMoves({ sulk: { check: () => ({ code: 'Not Now', message: 'No.' }), play() {} } }),
    /not a kebab-case code/,
  ],
  [
    'junk',
    'accepts a move that wrecks the state',
    withMoves({
      jump: {
        shape: v.object({ square: v.optional(v.number(), 99) }),
        check: allowed,
        play: (game, { player, square }) => Object.assign(playerOf(game, player), { square }),
      },
    }),
    /is accepted, and a save after it is refused/,
  ],
  [
    'growth',
    'keeps a log',
    afterCamping(
      (game) => game.log.push('x'.repeat(500)),
      startingWith(() => ({ log: [] })),
    ),
    /has grown by \d+ characters/,
  ],
  [
    'legal-moves',
    'throws in a rule',
    afterCamping(() => JSON.parse('{')),
    /"camp".*though listed, throws SyntaxError/,
  ],
];

describe('each check can fail', () => {
  it.each(FAULTS)('%s: a game that %s', (check, _, variant, said) => {
    const failure = failureOf(variant);
    expect(failure?.counterexample.check).toBe(check);
    expect(failure.message).toMatch(said);
  });

  it('untouched: a game that edits a date, which freezing does not protect', () => {
    const variant = afterCamping(
      (game) => game.clock.setTime(game.moveNumber),
      startingWith(() => ({ clock: new Date(0) })),
    );
    const skip = CHECKS.map(({ name }) => name).filter((name) => name !== 'untouched');
    expect(failureOf(variant, { skip }).message).toMatch(/"untouched".*differs at clock/);
  });

  it('and none is left without a broken game', () => {
    const proved = [...FAULTS.map(([check]) => check), 'untouched'];
    expect(proved).toEqual(expect.arrayContaining(CHECKS.map(({ name }) => name)));
  });
});

describe('what is no fault', () => {
  it('a loan that costs as much as it brings', () => {
    expect(failureOf(pawnshop(2, 2))).toBeUndefined();
  });

  it('a hand that only its holder sees, once `mayKnow` says so', () => {
    const showing = (handOf) =>
      goldRushWith({
        ...startingWith((start) => ({ hidden: { ...start.hidden, hands: [[7], [9]] } })),
        view: (state, viewer) => ({
          ...withoutHidden(state),
          hand: state.hidden.hands[handOf(viewer)] ?? null,
        }),
      });
    const mayKnow = (_, viewer) => (typeof viewer === 'number' ? [`hands.${viewer - 1}`] : []);
    const [own, rivals] = [showing((viewer) => viewer - 1), showing((viewer) => 2 - viewer)];
    expect(failureOf(own).counterexample.check).toBe('secrets');
    expect(failureOf(own, { mayKnow })).toBeUndefined();
    expect(failureOf(rivals, { mayKnow }).counterexample.check).toBe('secrets');
  });
});
