// What classic tells the mechanism that it shares with the quiz.

import type { Draft } from 'immer';
import { leadersOf, playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { SHARED_ACTIONS } from '../../../core/play/actions.js';
import type { BaseGame } from '../../../core/rules/game.js';
import { composeRules, tableOf } from '../../../core/rules/rulebook.js';
import type { Family, Runtime } from '../../../core/rules/runtime.js';
import type { ClassicRule, ClassicRulebook, Game, Reader, Tables } from '../model/game.js';
import type { PaymentReason } from '../model/payments.js';
import { placesOf } from '../model/places.js';
import type { ClassicState, ClassicView } from '../model/state.js';
import { leaveGame } from '../operations/bankruptcy.js';
import { demand, owed } from '../operations/charges.js';
import { isIn, isPlaying } from '../operations/holdings.js';
import { standings } from '../operations/worth.js';
import { AWAITED } from '../words/phases.js';
import { ACTIONS } from './actions.js';
import { Now } from './context.js';
import { classicHooks } from './hooks.js';

// Three moves in four are made in one of these two phases, so all games share one object for each.
export const ROLL = /* @__PURE__ */ Object.freeze({ type: 'roll' } as const);
const END_TURN = /* @__PURE__ */ Object.freeze({ type: 'endTurn' } as const);

export const freshTurn = () => ({ rollDue: true, doubles: 0, diceTotal: 0, offers: [] });

export const classicBase: BaseGame = {
  family: 'classic',
  awaited: AWAITED,
  actions: { ...SHARED_ACTIONS, ...ACTIONS },
  amountShape: () => wholeNumber(),
  isIn: isPlaying,
  playerOut: (view, player) =>
    refuseWith('player-out', { player }, `${playerOf(view, player).name} is bankrupt.`),
  isAtRest: ({ type }) => type === 'roll' || type === 'endTurn',
  restPhase: ({ turn }: ClassicView) => (turn.rollDue ? ROLL : END_TURN),
  resetTurn({ now }: Game) {
    now.state.turn = freshTurn();
  },
  addMoney({ now }: Game, player, amount) {
    playerOf(now.state, player).cash += amount;
  },
  demand: (game: Game, from, to, amount, reason: PaymentReason, square) =>
    demand(game, owed(from, to, amount, reason, square)),
  removePlayer: (game: Game, player) => leaveGame(game, player),
  standings,
  winners: (game: Reader) => leadersOf(standings(game)),
  canGoOn: ({ view }: Reader) => view.players.filter(isIn).length > 1,
};

export type ClassicRuntime = Runtime<ClassicView, Draft<ClassicState>, Tables, Game>;

export const classicFamily: Family<ClassicRule, ClassicView, ClassicState, Tables, Game> = {
  compose(rules, enabled) {
    const shared = composeRules(classicBase, rules, enabled);
    const dice = tableOf(
      enabled,
      (rule) => rule.dice,
      (die, _: ClassicRulebook['dice'][number] | undefined, name) => ({ ...die, name }),
    );
    const hooks = { ...shared.hooks, ...classicHooks(enabled) };
    return { ...shared, rules, hooks, dice: [...dice.values()] };
  },
  derive: (setup, gameOf) => ({ ...setup, ...placesOf(setup.rules), gameOf }),
  operate: (view, tables) => new Now(view, tables),
};
