import { playerOf } from '../../core/kit/players.js';
import { BANK } from '../../core/model/state.js';
import { mayBuy } from '../deals/auction.js';
import { checkDue } from '../ledger/checks.js';
import { charge, owed, pay } from '../ledger/money.js';
import type { Card, DeckName } from '../model/board.js';
import {
  type Context,
  type Game,
  type NextPhase,
  type PlayerDraft,
  phaseOf,
  type Rule,
} from '../model/context.js';
import type { MoveCause } from '../model/events.js';
import type { Place } from '../model/places.js';
import { chargeRent, owesRent, rentOn } from '../property/rent.js';
import { drawCard, obey, stepsFor } from './cards.js';
import { rollForRent } from './dice.js';
import { sendToJail } from './jail.js';
import { moveToken } from './movement.js';

/** Moves a token and settles the square that it reaches. */
export function advance(
  game: Game,
  mover: PlayerDraft,
  steps: number,
  cause: MoveCause,
  context: Context,
): NextPhase {
  moveToken(game, mover, steps, cause, context);
  return settle(game, mover, context);
}

/** Settles the square that a player stands on. `card` is the one that sent them there, if any. */
export function settle(game: Game, visitor: PlayerDraft, context: Context, card?: Card): NextPhase {
  const place = context.tables.places[visitor.square];
  switch (place.kind) {
    case 'street':
    case 'station':
    case 'utility':
      return visitLot(game, visitor, place, context, card);
    case 'chance':
    case 'communityChest':
      return takeCard(game, visitor, place.kind, context);
    case 'tax':
      return charge(game, owed(visitor.id, BANK, place.tax, 'tax', place.square), context);
    case 'goToJail':
      return sendToJail(game, visitor, 'square', context);
    case 'freeParking':
      return park(game, visitor, context);
    case 'go':
    case 'jail':
      return undefined;
  }
}

function visitLot(
  game: Game,
  visitor: PlayerDraft,
  { square, kind }: Place,
  context: Context,
  card?: Card,
): NextPhase {
  if (game.squares[square].owner === BANK) {
    return mayBuy(visitor, context) ? { type: 'buy', square } : undefined;
  }
  if (!owesRent(game, visitor.id, square, context)) return undefined;
  if (card?.type === 'nearestUtility') {
    return rollForRent(game, square, card.diceMultiplier, undefined, context);
  }
  const { diceTotal } = game.turn;
  if (kind === 'utility' && diceTotal === 0) {
    // The host placed the token without a throw, and a card brought it on from there.
    return rollForRent(game, square, rentOn(game, square, context, 1), undefined, context);
  }
  const times = card?.type === 'nearestStation' ? card.rentMultiplier : 1;
  return chargeRent(
    game,
    visitor.id,
    square,
    times * rentOn(game, square, context, diceTotal),
    context,
  );
}

/** A square reached by a card is settled like any other. */
function takeCard(game: Game, drawer: PlayerDraft, deck: DeckName, context: Context): NextPhase {
  const card = drawCard(game, drawer, deck, context);
  if (!card) return undefined;
  const steps = stepsFor(card, drawer.square, context.tables.places);
  if (steps === undefined) return obey(game, drawer, card, context);
  moveToken(game, drawer, steps, 'card', context);
  return settle(game, drawer, context, card);
}

function park(game: Game, { id, square }: PlayerDraft, context: Context): undefined {
  pay(
    game,
    BANK,
    id,
    game.jackpot + context.rules.freeParkingBonus,
    'freeParking',
    square,
    context,
  );
  game.jackpot = 0;
}

export const payCard: Rule<'payCard'> = {
  check: (view, { player }) => checkDue(view, player, 'payOrDraw'),
  play(game, { player }, context) {
    const { amount } = phaseOf(game, 'payOrDraw');
    return charge(game, owed(player, BANK, amount, 'card'), context);
  },
};

export const drawChance: Rule<'drawChance'> = {
  check: (view, { player }) => checkDue(view, player, 'payOrDraw'),
  play: (game, { player }, context) => takeCard(game, playerOf(game, player), 'chance', context),
};
