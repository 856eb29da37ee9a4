// The facts that a sentence about a move or a phase is given, beside that value's own fields.

import type { GameView, Move } from '../../core/model/state.js';
import type { AnyVariant } from '../../core/model/variant.js';
import { playerIn } from '../../core/play/phases.js';
import type { Money } from '../../games/classic/model/board.js';
import { HOTEL } from '../../games/classic/model/board.js';
import { isClassic } from '../../games/classic/model/family.js';
import { furtherBuilding, wrap } from '../../games/classic/model/places.js';
import type { ClassicQueries } from '../../games/classic/model/queries.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { buildingAt } from '../../games/classic/words/phrases.js';
import type { MoveFacts, PhaseFacts } from '../../games/classic/words/types.js';
import { isQuiz } from '../../games/quiz/model/family.js';
import type { QuizView } from '../../games/quiz/model/types.js';
import type { QuizFacts } from '../../games/quiz/words/types.js';
import { classicRules, type GameRules, quizRules } from '../game-rules.js';

type Rules = GameRules<ClassicQueries>;

function squareOf(
  view: ClassicView,
  move: Move & Partial<Record<'square' | 'steps', number>>,
): number {
  const { phase, players, squares } = view;
  const here = players[move.player - 1]?.square ?? 0;
  if (move.type === 'takeBus') return wrap(here + (move.steps ?? 0), squares.length);
  return move.square ?? ('square' in phase ? phase.square : undefined) ?? here;
}

function priceOf(
  view: ClassicView,
  { deedOf, saleOf }: Rules,
  { type, player }: Move,
  square: number,
): Money | undefined {
  const { phase, rules } = view;
  const buyer = view.players[player - 1]?.id ?? view.current;
  const deed = square in view.squares ? deedOf(view, square, buyer) : undefined;
  if (type === 'buy') return deed?.price;
  if (type === 'build') return deed?.houseCost;
  if (type === 'sell') return deed && saleOf(view, square)?.proceeds;
  if (type === 'mortgage') return deed?.mortgageValue;
  if (type === 'unmortgage') return deed?.unmortgageCost;
  if (type === 'payFine') return rules.jailFine;
  return 'amount' in phase && (type === 'payCard' || type === 'payDebt') ? phase.amount : undefined;
}

function prizeOf(view: ClassicView, { type }: Move, square: number): MoveFacts['prize'] {
  const { phase, squares, rules } = view;
  if (!(square in squares)) return 'lot';
  const { houses } = squares[square];
  if (type === 'sell') return buildingAt(view, square, houses);
  if (type !== 'build') return phase.type === 'auction' ? phase.prize : 'lot';
  const next = furtherBuilding(view, square, houses + 1);
  const isHotelNext = houses >= rules.housesPerHotel && houses < HOTEL;
  return next ?? buildingAt(view, square, isHotelNext ? HOTEL : houses);
}

function classicPhaseFacts(view: ClassicView, rules: Rules): PhaseFacts {
  const { phase } = view;
  const player = playerIn(view, phase) || view.current;
  const isOn = (type: string, rule: string) =>
    rules.refusalCode({ type, player, square: 0 }) !== `${rule}-off`;
  const isOnSale = phase.type === 'buy' || phase.type === 'auction';
  const allowed: PhaseFacts['allowed'][number][] = [];
  if (phase.type === 'buy' && !rules.refusalCode({ type: 'decline', player }))
    allowed.push('decline');
  if (phase.type === 'endTurn') {
    if (isOn('build', 'building')) allowed.push('build');
    if (isOn('mortgage', 'mortgages')) allowed.push('mortgage');
    if (rules.mayOfferTrade(view, player)) allowed.push('trade');
  }
  return {
    player,
    allowed,
    price: (isOnSale && rules.deedOf(view, phase.square, player)?.price) || 0,
  };
}

function quizFacts(view: QuizView, variant?: AnyVariant): QuizFacts {
  const { stakesFor, refusalCode } = quizRules(view, variant);
  const { phase, players, current: player } = view;
  const square = phase.type === 'choose' ? phase.square : players[player - 1].square;
  return { stakes: stakesFor(view, square), mayPass: !refusalCode({ type: 'pass', player }) };
}

/** Works for any move, even one that is illegal or that belongs to an extension. */
export function moveWithFacts(view: GameView, move: Move, variant?: AnyVariant): object {
  if (isQuiz(view)) return { ...quizFacts(view, variant), ...move };
  if (!isClassic(view)) return move;
  const rules = classicRules(view, 'createNarrator', variant);
  const at = squareOf(view, move);
  const price = priceOf(view, rules, move, at) ?? 0;
  const facts: MoveFacts = { at, price, prize: prizeOf(view, move, at) };
  return { ...facts, ...move };
}

export function phaseWithFacts(view: GameView, variant?: AnyVariant): object {
  const { phase, current } = view;
  if (isQuiz(view)) return { player: current, ...quizFacts(view, variant), ...phase };
  if (!isClassic(view)) return { player: current, ...phase };
  const rules = classicRules(view, 'createNarrator', variant);
  return { ...classicPhaseFacts(view, rules), ...phase };
}
