import { END_TURN, ROLL } from '../../classic/model/context.js';
import type { ClassicMove } from '../../classic/model/moves.js';
import type { Debt } from '../../classic/model/phases.js';
import type { ClassicTypes, ClassicView } from '../../classic/model/state.js';
import type { Place } from '../../classic/model/tables.js';
import { playerOf } from '../../core/kit/players.js';
import { BoardRulesError, refuse } from '../../core/model/errors.js';
import type { Bot } from '../bot.js';
import { bidOrPass } from './bidding.js';
import { layoutOf } from './layout.js';
import { canRaise, raise, raiseFrom } from './raising.js';
import { ride } from './riding.js';
import { roll } from './rolling.js';
import { surveyOf } from './survey.js';
import type { Desk, Tactics } from './tactics.js';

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
  return raiseFrom(view, desk.estate.loose, desk, tactics) ?? { type: 'decline', player };
}

function meetDebt(view: ClassicView, debt: Debt, desk: Desk, tactics: Tactics): ClassicMove {
  const { player } = desk;
  const lacking = debt.amount - playerOf(view, player).cash;
  if (lacking <= 0) return { type: 'payDebt', player };
  const move = canRaise(view, lacking, desk) ? raise(view, desk, tactics) : undefined;
  return move ?? { type: 'declareBankruptcy', player };
}

function closeTurn(view: ClassicView, desk: Desk, tactics: Tactics): ClassicMove {
  return tactics.invest(view) ?? { type: 'endTurn', player: desk.player };
}

function answer(view: ClassicView, desk: Desk, tactics: Tactics): ClassicMove {
  const { phase } = view;
  const { player, book } = desk;
  switch (phase.type) {
    case 'debt':
      return meetDebt(view, phase, desk, tactics);
    case 'auction':
      return bidOrPass(view, phase, desk, tactics);
    case 'buy':
      return buyOrDecline(view, book.tables.places[phase.square], desk, tactics);
    case 'trade': {
      const type = tactics.accepts(view, phase) ? 'acceptTrade' : 'rejectTrade';
      return { type, player, id: phase.id };
    }
    case 'roll':
      return leaveJail(view, desk, tactics) ?? roll(view, player, book, desk.random);
    case 'endTurn':
      return closeTurn(view, desk, tactics);
    case 'rentRoll':
      return roll(view, player, book, desk.random);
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
}

/** Makes a whole player of classic out of a set of judgements. */
export function playBy(tacticsFor: (desk: Desk) => Tactics): Bot<ClassicTypes> {
  return ({ player, rules, random }) => {
    const layout = layoutOf(rules);
    const { book } = layout;
    const survey = surveyOf(layout);
    const desk = { player, book, layout, register: survey, estate: survey.estates[player], random };
    const tactics = tacticsFor(desk);
    return (view) => {
      // Quicker than reading `type` off so many shapes of phase. A copied view takes the long way.
      const { phase } = view;
      if (phase === ROLL && !playerOf(view, player).inJail) return roll(view, player, book, random);
      survey.follow(view);
      return phase === END_TURN ? closeTurn(view, desk, tactics) : answer(view, desk, tactics);
    };
  };
}
