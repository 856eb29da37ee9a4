import { playerOf } from '../../core/kit/players.js';
import { BoardRulesError, refuse } from '../../core/model/errors.js';
import type { PlayerId } from '../../core/model/state.js';
import type { Card, Money } from '../../games/classic/model/board.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { Debt, Goods, Offer } from '../../games/classic/model/phases.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import type { ClassicTypes } from '../../games/classic/model/types.js';
import { priceOf } from '../../games/classic/operations/holdings.js';
import { itemsHeldBy } from '../../games/classic/operations/trade-terms.js';
import { assetsOf } from '../../games/classic/operations/worth.js';
import { ROLL } from '../../games/classic/runtime/base.js';
import type { Bot } from '../bot.js';
import { bidOrPass } from './bidding.js';
import { layoutOf, lookupIn } from './layout.js';
import { keepsFloat } from './offers.js';
import { ownershipOn } from './ownership.js';
import { acceptsFromPartner, partnerOffers } from './partners.js';
import { canRaise, raise, raiseFrom } from './raising.js';
import { ride } from './riding.js';
import { roll } from './rolling.js';
import { type BotContext, isPartner, rulesAt, type Tactics } from './tactics.js';

function leaveJail(view: ClassicView, bot: BotContext, tactics: Tactics): ClassicMove | undefined {
  const { player, lookup } = bot;
  const { inJail, jailCards, cash } = playerOf(view, player);
  if (!inJail || !tactics.leavesJail(view)) return undefined;
  if (jailCards.length > 0) return { type: 'useJailCard', player };
  return cash >= lookup.rules.jailFine ? { type: 'payFine', player } : undefined;
}

function buyOrDecline(
  view: ClassicView,
  listed: Place,
  bot: BotContext,
  tactics: Tactics,
): ClassicMove {
  const { player } = bot;
  const price = priceOf(rulesAt(view, bot), listed.square, player, 'lot');
  const lot = price === listed.price ? listed : { ...listed, price };
  if (!tactics.buys(view, lot)) return { type: 'decline', player };
  if (playerOf(view, player).cash >= lot.price) return { type: 'buy', player };
  return raiseFrom(view, bot.estate.loose, bot, tactics) ?? { type: 'decline', player };
}

function meetDebt(view: ClassicView, debt: Debt, bot: BotContext, tactics: Tactics): ClassicMove {
  const { player } = bot;
  const lacking = debt.amount - playerOf(view, player).cash;
  if (lacking <= 0) return { type: 'payDebt', player };
  const sale = assetsOf(rulesAt(view, bot), player).find(({ move }) => move)?.move;
  if (sale) return sale;
  const move = canRaise(view, lacking, bot) ? raise(view, bot, tactics) : undefined;
  return move ?? { type: 'declareBankruptcy', player };
}

/** It draws only if it lacks the cash, and only from a deck that has some other card to give. */
function payOrDraw(view: ClassicView, amount: Money, { player, lookup }: BotContext): ClassicMove {
  const isWayOut = ({ type }: Card) => type !== 'payOrDrawChance' && type !== 'getOutOfJail';
  const draws = playerOf(view, player).cash < amount && lookup.rules.decks.chance.some(isWayOut);
  return { type: draws ? 'drawChance' : 'payCard', player };
}

/** Tactics know only cash, deeds and jail cards, so they are shown any items as cash. */
function judgeOffer(view: ClassicView, offer: Offer, bot: BotContext, tactics: Tactics): boolean {
  if (isPartner(view, offer.from, bot)) return acceptsFromPartner(view, offer, bot);
  const { from, to, give, take } = offer;
  if (!give.items && !take.items) return tactics.accepts(view, offer);
  const asCash = (goods: Goods, giver: PlayerId): Goods => ({
    ...goods,
    cash: itemsHeldBy(rulesAt(view, bot), giver).reduce(
      (sum, { name, worth }) => sum + worth * (goods.items?.[name] ?? 0),
      goods.cash,
    ),
  });
  return (
    keepsFloat(view, offer, bot) &&
    tactics.accepts(view, { ...offer, give: asCash(give, from), take: asCash(take, to) })
  );
}

function answer(view: ClassicView, bot: BotContext, tactics: Tactics): ClassicMove | undefined {
  const { phase } = view;
  const { player, lookup } = bot;
  switch (phase.type) {
    case 'debt':
      return meetDebt(view, phase, bot, tactics);
    case 'auction':
      return bidOrPass(view, phase, bot, tactics);
    case 'buy':
      return buyOrDecline(view, lookup.tables.places[phase.square], bot, tactics);
    case 'trade': {
      const type = judgeOffer(view, phase, bot, tactics) ? 'acceptTrade' : 'rejectTrade';
      return { type, player, id: phase.id };
    }
    case 'roll':
      return leaveJail(view, bot, tactics) ?? roll(view, player, lookup, bot.random);
    case 'endTurn':
      return tactics.invest(view) ?? { type: 'endTurn', player };
    case 'rentRoll':
      return roll(view, player, lookup, bot.random);
    case 'payOrDraw':
      return payOrDraw(view, phase.amount, bot);
    case 'bus':
    case 'triples':
      return ride(view, bot, tactics);
    case 'over':
      throw new BoardRulesError(refuse('game-over', 'The game is over.'));
  }
}

/** Makes a whole player of classic out of a set of judgements. */
export function playBy(tacticsFor: (bot: BotContext) => Tactics): Bot<ClassicTypes> {
  return (seating) => {
    const { player, random, legalMoves, firstOfferRound = 0 } = seating;
    const lookup = lookupIn(seating);
    const layout = layoutOf(lookup);
    const ownership = ownershipOn(layout);
    const estate = ownership.estates[player];
    const bot = { player, lookup, layout, ownership, estate, random, firstOfferRound };
    const tactics = tacticsFor(bot);
    const offerToPartner = lookup.tables.rulebook.hooks.sideOf && partnerOffers(bot);
    return (view) => {
      // Two moves in three are a roll or the end of a turn, and a free player's roll takes no thought.
      if (view.phase === ROLL && !playerOf(view, player).inJail)
        return roll(view, player, lookup, random);
      ownership.follow(view);
      const offer = view.phase.type === 'endTurn' ? offerToPartner?.(view) : undefined;
      if (offer) return offer;
      // An extension's phase lists its safest answer first.
      return answer(view, bot, tactics) ?? legalMoves(view)[0];
    };
  };
}
