import * as v from 'valibot';
import { firstFlaw, flawUnless } from '../../core/kit/flaws.js';
import { isRecord } from '../../core/model/json.js';
import { wholeNumber } from '../../core/model/shape.js';
import type { Flaw } from '../../core/model/variant.js';
import { speedDieFace } from '../house-rules/speed-die/roll.js';
import { DECK_NAMES } from '../model/board.js';
import type { ClassicEvent } from '../model/events.js';
import { fortune, MAX_LIST } from '../model/shapes.js';
import type { ClassicState } from '../model/state.js';

/** What each event must have, for a game of a given size. */
function eventFields(
  players?: number,
  squares = MAX_LIST,
): Record<ClassicEvent['type'], v.ObjectEntries> {
  const player = wholeNumber(1, players);
  const party = wholeNumber(0, players);
  const square = wholeNumber(0, squares - 1);
  const count = wholeNumber();
  const word = v.string();
  const amount = fortune();
  const dice = v.array(count);
  const deck = v.picklist(DECK_NAMES);
  const goods = v.object({ cash: amount, squares: v.array(square), jailCards: count });
  const parties = { from: party, to: party };
  const payment = { amount, reason: word, square: v.nullable(square) };
  const debt = { debtor: player, creditor: party, ...payment };
  const oneOf = (...words: string[]) => v.picklist(words);
  return {
    rolled: { player, dice, speedDie: v.nullable(speedDieFace()) },
    rolledForRent: { player, dice },
    moved: {
      player,
      from: square,
      to: square,
      direction: oneOf('forward', 'backward', 'direct'),
      cause: word,
    },
    paid: { ...parties, ...payment },
    cardDrawn: { player, deck, card: count },
    jailed: { player, cause: word },
    stayedInJail: { player },
    released: { player, by: oneOf('fine', 'card', 'double') },
    declined: { player, square },
    auctionStarted: { square, prize: word },
    bidPlaced: { player, amount, square },
    bidderPassed: { player },
    auctionEnded: { square, prize: word, bid: amount, leader: party },
    deedTransferred: { ...parties, square },
    jailCardTransferred: { ...parties, deck },
    buildingsChanged: { player, square, from: count, to: count },
    mortgaged: { player, square },
    unmortgaged: { player, square },
    tradeOffered: { ...parties, id: count, give: goods, take: goods },
    tradeClosed: { ...parties, id: count, result: word },
    debtOpened: debt,
    debtLapsed: debt,
    bankrupted: { player, creditor: party, resigned: v.boolean() },
    turnEnded: { player, square },
    gameEnded: { reason: word, winners: v.array(player) },
  };
}

/** Further fields and unknown types pass, as a game that is built on classic has its own. */
export function eventShape(players?: number, squares?: number): v.GenericSchema {
  const known = new Map<unknown, v.ObjectEntries>(Object.entries(eventFields(players, squares)));
  return v.lazy((event) =>
    v.object((isRecord(event) && known.get(event.type)) || { type: v.string() }),
  );
}

/** Finds an event that tells of a player, a square or a card that the game does not have. */
export function eventsFlaw({ events, players, squares, rules }: ClassicState): Flaw | undefined {
  const shape = eventShape(players.length, squares.length);
  const isDealt = (event: ClassicEvent) =>
    event.type !== 'cardDrawn' || event.card < rules.decks[event.deck].length;
  return firstFlaw(events, (event, at) =>
    flawUnless(
      v.safeParse(shape, event).success && isDealt(event),
      `events.${at}`,
      'does not fit the game',
    ),
  );
}
