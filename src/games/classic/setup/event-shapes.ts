import * as v from 'valibot';
import type { CoreEvent, References } from '../../../core/model/events.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { DECK_NAMES } from '../model/board.js';
import type { ClassicEvent } from '../model/events.js';
import { debtFields, goodsShape } from '../model/shapes.js';

type Own = Exclude<ClassicEvent['type'], CoreEvent['type']> | 'rolled';

/** The fields that the narrator needs in each of classic's own events. */
export function eventFields({
  player,
  playerOrBank,
  square,
}: References): Record<Own, v.ObjectEntries> {
  const amount = wholeNumber();
  const word = v.string();
  const dice = v.array(amount);
  const goods = goodsShape();
  const onSquare = { player, square };
  const parties = { from: playerOrBank, to: playerOrBank };
  const debt = debtFields();
  return {
    rolled: { player, dice, speedDie: v.nullable(v.union([amount, word])) },
    rolledForRent: { player, dice },
    cardDrawn: { player, deck: v.picklist(DECK_NAMES), card: amount },
    jailed: { player },
    stayedInJail: { player },
    released: { player, by: v.picklist(['fine', 'card', 'double', 'extension']) },
    declined: onSquare,
    auctionStarted: { square, prize: word },
    bidPlaced: { player, amount },
    bidderPassed: { player },
    auctionEnded: { square, prize: word, leader: playerOrBank },
    deedTransferred: { ...parties, square },
    jailCardTransferred: parties,
    buildingsChanged: { square, to: amount },
    mortgaged: onSquare,
    unmortgaged: onSquare,
    tradeOffered: { ...parties, give: goods, take: goods },
    tradeClosed: { ...parties, result: word },
    debtOpened: debt,
    debtLapsed: debt,
    bankrupted: { player, creditor: playerOrBank },
  };
}
