import { BANK } from '../../core/model/state.js';
import { playersFrom } from '../ledger/holdings.js';
import { charge, chargeNext, owed, pay } from '../ledger/money.js';
import { type Card, type ClassicSite, type DeckName, HOTEL, type Money } from '../model/board.js';
import type { Context, Game, NextPhase, PlayerDraft } from '../model/context.js';
import { wrap } from '../model/places.js';
import { sendToJail } from './jail.js';
import { stepsToNext } from './movement.js';

/** A drawn card goes to the bottom, but a jail card stays out while it is held. */
export function drawCard(
  game: Game,
  drawer: PlayerDraft,
  deck: DeckName,
  context: Context,
): Card | undefined {
  const pile = game.hidden.decks[deck];
  const index = pile.shift();
  if (index === undefined) return undefined;
  const card = context.rules.decks[deck][index];
  if (card.type === 'getOutOfJail') drawer.jailCards.push(deck);
  else pile.push(index);
  context.emit({ type: 'cardDrawn', player: drawer.id, deck, card: index });
  return card;
}

/** How far a card moves a token along the board: below zero for back, `undefined` for not at all. */
export function stepsFor(
  card: Card,
  from: number,
  board: readonly Pick<ClassicSite, 'kind'>[],
): number | undefined {
  const size = board.length;
  const { type } = card;
  if (type === 'advanceTo') return wrap(card.to - from, size);
  if (type === 'moveBackTo') return 0 - wrap(from - card.to, size);
  if (type === 'moveBack') return -card.spaces;
  if (type !== 'nearestStation' && type !== 'nearestUtility') return undefined;
  const kind = type === 'nearestStation' ? 'station' : 'utility';
  return stepsToNext(from, size, (square) => board[square].kind === kind);
}

/** A hotel is not also four houses. */
function repairBill(
  game: Game,
  owner: PlayerDraft,
  perHouse: Money,
  perHotel: Money,
  context: Context,
): Money {
  let bill = 0;
  for (const { square } of context.tables.streets) {
    const deed = game.squares[square];
    if (deed.owner === owner.id) bill += deed.houses === HOTEL ? perHotel : deed.houses * perHouse;
  }
  return bill;
}

/** Obeys a card that does not move its drawer along the board. */
export function obey(game: Game, drawer: PlayerDraft, card: Card, context: Context): NextPhase {
  const { id } = drawer;
  const { type } = card;
  if (type === 'goToJail') return sendToJail(game, drawer, 'card', context);
  if (type === 'payOrDrawChance') return { type: 'payOrDraw', amount: card.amount };
  if (type === 'pay') return charge(game, owed(id, BANK, card.amount, 'card'), context);
  if (type === 'repairs') {
    const bill = repairBill(game, drawer, card.perHouse, card.perHotel, context);
    return charge(game, owed(id, BANK, bill, 'repairs'), context);
  }
  if (type === 'collect') pay(game, BANK, id, card.amount, 'card', null, context);
  if (type === 'payEach' || type === 'collectFromEach') {
    // The agenda is a stack, so the last in turn order goes on first.
    for (const other of playersFrom(game, id).slice(1).reverse()) {
      const [debtor, creditor] = type === 'payEach' ? [id, other] : [other, id];
      chargeNext(game, owed(debtor, creditor, card.amount, 'card'));
    }
  }
  return undefined;
}
