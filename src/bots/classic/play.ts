import { canCover } from '../../classic/debt.js';
import type { ClassicMove } from '../../classic/moves.js';
import type { Debt } from '../../classic/phases.js';
import { bookOf } from '../../classic/queries.js';
import type { Place } from '../../classic/tables.js';
import type { ClassicTypes, ClassicView } from '../../classic/types.js';
import { BoardRulesError, refuse } from '../../core/errors.js';
import { playerOf } from '../../core/players.js';
import type { Bot } from '../bot.js';
import { bidOrPass } from './bidding.js';
import { layoutOf } from './groups.js';
import { creditOf, raise, raiseFrom } from './raising.js';
import { ride } from './riding.js';
import { roll } from './rolling.js';
import { surveyOf } from './survey.js';
import { type Desk, estateOf, type Tactics } from './tactics.js';

function leaveJail(view: ClassicView, desk: Desk, tactics: Tactics): ClassicMove | undefined {
  const { player, book } = desk;
  const { inJail, jailCards, cash } = playerOf(view, player);
  if (!inJail || !tactics.leavesJail(view)) return undefined;
  if (jailCards.length > 0) return { type: 'useJailCard', player };
  return cash >= book.rules.jailFine ? { type: 'payFine', player } : undefined;
}

function buyOrDecline(view: ClassicView, lot: Place, desk: Desk, tactics: Tactics): ClassicMove {
  const { player } = desk;
  if (!tactics.buys(view, lot)) return { type: 'decline', player };
  if (playerOf(view, player).cash >= lot.price) return { type: 'buy', player };
  return raiseFrom(view, estateOf(view, desk).loose, desk, tactics) ?? { type: 'decline', player };
}

function meetDebt(view: ClassicView, debt: Debt, desk: Desk, tactics: Tactics): ClassicMove {
  const { player, book } = desk;
  const lacking = debt.amount - playerOf(view, player).cash;
  if (lacking <= 0) return { type: 'payDebt', player };
  const hasMeans = creditOf(view, desk) >= lacking || canCover(view, debt, book);
  const move = hasMeans ? raise(view, desk, tactics) : undefined;
  return move ?? { type: 'declareBankruptcy', player };
}

/** Makes a whole player of classic out of a set of judgements. */
export function playBy(tacticsFor: (desk: Desk) => Tactics): Bot<ClassicTypes> {
  return ({ player, rules, random }) => {
    const book = bookOf({ rules });
    const layout = layoutOf(rules);
    const desk = { player, book, layout, survey: surveyOf(layout) };
    const tactics = tacticsFor(desk);
    return (view) => {
      const { phase } = view;
      switch (phase.type) {
        case 'roll':
          return leaveJail(view, desk, tactics) ?? roll(view, player, book, random);
        case 'endTurn':
          return tactics.invest(view) ?? { type: 'endTurn', player };
        case 'buy':
          return buyOrDecline(view, book.tables.places[phase.square], desk, tactics);
        case 'auction':
          return bidOrPass(view, phase, desk, tactics);
        case 'debt':
          return meetDebt(view, phase, desk, tactics);
        case 'trade': {
          const type = tactics.accepts(view, phase) ? 'acceptTrade' : 'rejectTrade';
          return { type, player, id: phase.id };
        }
        case 'rentRoll':
          return roll(view, player, book, random);
        case 'payOrDraw': {
          const canPay = playerOf(view, player).cash >= phase.amount;
          return { type: canPay ? 'payCard' : 'drawChance', player };
        }
        case 'bus':
        case 'triples':
          return ride(view, desk, tactics);
        case 'over':
          throw new BoardRulesError(refuse('game-over', 'The game is over.'));
      }
    };
  };
}
