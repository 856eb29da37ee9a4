import { playerOf } from '../../core/kit/players.js';
import { BANK } from '../../core/model/state.js';
import { mayBuy } from '../deals/auction.js';
import { checkDue } from '../ledger/checks.js';
import { charge, owed, pay } from '../ledger/money.js';
import type { Card, DeckName } from '../model/board.js';
import {
  type Game,
  phaseOf,
  type Rule,
  type Seat,
  type Table,
  type Wait,
} from '../model/context.js';
import type { MoveCause } from '../model/events.js';
import type { Place } from '../model/tables.js';
import { chargeRent, owesRent, rentOn } from '../property/rent.js';
import { drawCard, obey, stepsFor } from './cards.js';
import { rollForRent } from './dice.js';
import { sendToJail } from './jail.js';
import { moveToken } from './movement.js';

/** Moves a token and settles the square that it reaches. */
export function advance(
  game: Game,
  mover: Seat,
  steps: number,
  cause: MoveCause,
  table: Table,
): Wait {
  moveToken(game, mover, steps, cause, table);
  return settle(game, mover, table);
}

/** Settles the square that a player stands on. `card` is the one that sent them there, if any. */
export function settle(game: Game, visitor: Seat, table: Table, card?: Card): Wait {
  const place = table.tables.places[visitor.square];
  switch (place.kind) {
    case 'street':
    case 'station':
    case 'utility':
      return visitLot(game, visitor, place, table, card);
    case 'chance':
    case 'communityChest':
      return takeCard(game, visitor, place.kind, table);
    case 'tax':
      return charge(game, owed(visitor.id, BANK, place.tax, 'tax', place.square), table);
    case 'goToJail':
      return sendToJail(game, visitor, 'square', table);
    case 'freeParking':
      return park(game, visitor, table);
    case 'go':
    case 'jail':
      return undefined;
  }
}

function visitLot(
  game: Game,
  visitor: Seat,
  { square, kind }: Place,
  table: Table,
  card?: Card,
): Wait {
  if (game.squares[square].owner === BANK) {
    return mayBuy(visitor, table) ? { type: 'buy', square } : undefined;
  }
  if (!owesRent(game, visitor.id, square, table)) return undefined;
  if (card?.type === 'nearestUtility') {
    return rollForRent(game, square, card.diceMultiplier, undefined, table);
  }
  const { diceTotal } = game.turn;
  if (kind === 'utility' && diceTotal === 0) {
    // The host placed the token without a throw, and a card brought it on from there.
    return rollForRent(game, square, rentOn(game, square, table, 1), undefined, table);
  }
  const times = card?.type === 'nearestStation' ? card.rentMultiplier : 1;
  return chargeRent(
    game,
    visitor.id,
    square,
    times * rentOn(game, square, table, diceTotal),
    table,
  );
}

/** A square reached by a card is settled like any other. */
function takeCard(game: Game, drawer: Seat, deck: DeckName, table: Table): Wait {
  const card = drawCard(game, drawer, deck, table);
  if (!card) return undefined;
  const steps = stepsFor(card, drawer.square, table.tables.places);
  if (steps === undefined) return obey(game, drawer, card, table);
  moveToken(game, drawer, steps, 'card', table);
  return settle(game, drawer, table, card);
}

function park(game: Game, { id, square }: Seat, table: Table): undefined {
  pay(game, BANK, id, game.jackpot + table.rules.freeParkingBonus, 'freeParking', square, table);
  game.jackpot = 0;
}

export const payCard: Rule<'payCard'> = {
  check: (view, { player }) => checkDue(view, player, 'payOrDraw'),
  play(game, { player }, table) {
    const { amount } = phaseOf(game, 'payOrDraw');
    return charge(game, owed(player, BANK, amount, 'card'), table);
  },
};

export const drawChance: Rule<'drawChance'> = {
  check: (view, { player }) => checkDue(view, player, 'payOrDraw'),
  play: (game, { player }, table) => takeCard(game, playerOf(game, player), 'chance', table),
};
