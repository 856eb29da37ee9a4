import type { Paid } from '../../core/model/events.js';
import { BANK } from '../../core/model/state.js';
import { DECK_NAMES, HOTEL } from '../../games/classic/model/board.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { ClassicSquare, ClassicState } from '../../games/classic/model/state.js';
import type { ClassicTypes } from '../../games/classic/model/types.js';
import { inStock } from '../../games/classic/operations/sites.js';
import { raisableBy } from '../../games/classic/operations/worth.js';
import { countFlaw } from '../../games/classic/setup/state-flaws.js';
import { unlike } from '../compare.js';
import { firstComplaint } from '../trial.js';
import type { Invariant } from '../types.js';

type ClassicInvariant = Invariant<ClassicTypes>;

const cashIsWhole: ClassicInvariant = {
  name: 'cash is whole and never below zero',
  check: ({ after }) =>
    firstComplaint(after.players, ({ id, cash }) =>
      Number.isInteger(cash) && cash >= 0 ? undefined : `Player ${id} has ${cash}.`,
    ),
};

const deedsFollowEvents: ClassicInvariant = {
  name: 'deeds and buildings change as the events say',
  check({ before, after }) {
    const due = [...before.squares];
    const change = (square: number, changes: Partial<ClassicSquare>) => {
      due[square] = { ...due[square], ...changes };
    };
    for (const event of after.events) {
      if (event.type === 'buildingsChanged') change(event.square, { houses: event.to });
      else if (event.type === 'mortgaged') change(event.square, { mortgaged: true });
      else if (event.type === 'unmortgaged') change(event.square, { mortgaged: false });
      else if (event.type === 'deedTransferred') {
        // The bank holds no mortgages.
        change(event.square, event.to ? { owner: event.to } : { owner: 0, mortgaged: false });
      }
    }
    return unlike('The board', after.squares, due);
  },
};

const buildingsAreConserved: ClassicInvariant = {
  name: 'houses and hotels are conserved',
  check({ before, after }, { rules, tables }) {
    const { squares } = after;
    if (squares === before.squares || rules.unlimitedBuildings) return undefined;
    const overbuilt = rules.buildings?.find(({ name }) => inStock(tables.gameOf(after), name) < 0);
    if (overbuilt) return `More than ${overbuilt.stock} of the building "${overbuilt.name}" stand.`;
    const built = tables.streets.map(({ square }) => squares[square].houses);
    const hotels = built.filter((level) => level === HOTEL).length;
    const houses = built.reduce((sum, level) => sum + (level < HOTEL ? level : 0), 0);
    if (houses <= rules.houses && hotels <= rules.hotels) return undefined;
    return `${houses} houses and ${hotels} hotels stand, of ${rules.houses} and ${rules.hotels}.`;
  },
};

/** Rules and bots trust these counts, so a variant that edits squares must keep them too. */
const countsFollowSquares: ClassicInvariant = {
  name: 'the counts follow the squares',
  check({ before, after }, { tables }) {
    const flaw = countFlaw(tables.gameOf(after));
    if (flaw) return flaw.message;
    if (after.squares === before.squares) return undefined;
    const moved = after.squares.filter(
      ({ owner }, at) => owner !== before.squares[at].owner,
    ).length;
    const counted = after.deedChanges - before.deedChanges;
    if (counted < moved) return `${moved} deeds changed hands, but deedChanges rose by ${counted}.`;
    return firstComplaint([...after.squares.keys()], (square) => {
      const { owner, houses, mortgaged } = after.squares[square];
      const was = before.squares[square];
      if (owner === was.owner && houses === was.houses && mortgaged === was.mortgaged)
        return undefined;
      const unaware = after.players.find(
        ({ id, estateChanges }, at) =>
          (id === owner || id === was.owner) && estateChanges <= before.players[at].estateChanges,
      );
      return (
        unaware &&
        `Square ${square} changed, but player ${unaware.id}’s estateChanges did not rise.`
      );
    });
  },
};

const cardsAreConserved: ClassicInvariant = {
  name: 'cards are conserved',
  check({ before, after: { players, hidden } }, { rules }) {
    const sameHands = players.every(
      ({ jailCards }, at) => jailCards === before.players[at].jailCards,
    );
    if (sameHands && hidden.decks === before.hidden.decks) return undefined;
    const inHands = players.flatMap(({ jailCards }) => jailCards);
    return firstComplaint(DECK_NAMES, (deck) => {
      const pile = hidden.decks[deck];
      const missing = rules.decks[deck].filter((_, at) => !pile.includes(at));
      const held = inHands.filter((name) => name === deck).length;
      const whole = pile.length + held === rules.decks[deck].length && missing.length === held;
      if (whole && missing.every(({ type }) => type === 'getOutOfJail')) return undefined;
      return `The ${deck} pile is [${pile}], and players hold ${held} of its cards.`;
    });
  },
};

/** The moves that players can repeat without the dice. */
const DEALINGS = new Set<ClassicMove['type']>([
  'build',
  'sell',
  'mortgage',
  'unmortgage',
  'offerTrade',
  'acceptTrade',
  'rejectTrade',
  'cancelTrade',
]);

/** What extensions had the bank pay in the last move, which is their own affair. */
function grantsIn({ events }: ClassicState): number {
  const isGrant = ({ from, reason }: Paid) =>
    from === BANK && reason !== 'sale' && reason !== 'mortgage';
  return events.reduce(
    (sum, event) => sum + (event.type === 'paid' && isGrant(event) ? event.amount : 0),
    0,
  );
}

/** If no dealing adds to what the players could raise between them, no cycle of them can. */
const dealingMakesNoMoney: ClassicInvariant = {
  name: 'dealing makes no money',
  check({ before, move, after }, lookup) {
    if (!DEALINGS.has(move.type)) return undefined;
    const meansIn = (state: ClassicState) =>
      state.players.reduce(
        (sum, { id, cash }) => sum + cash + raisableBy(lookup.tables.gameOf(state), id),
        0,
      );
    const gain = meansIn(after) - meansIn(before) - grantsIn(after);
    return gain > 0 ? `The players can raise ${gain} more than before.` : undefined;
  },
};

export const classicInvariants = [
  cashIsWhole,
  buildingsAreConserved,
  cardsAreConserved,
  dealingMakesNoMoney,
  deedsFollowEvents,
  countsFollowSquares,
];
