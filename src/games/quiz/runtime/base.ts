// What the quiz tells the mechanism that it shares with classic.

import type { Draft } from 'immer';
import * as v from 'valibot';
import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { SHARED_ACTIONS } from '../../../core/play/actions.js';
import { pay } from '../../../core/play/payments.js';
import { checkedAmount } from '../../../core/rules/faults.js';
import type { BaseGame } from '../../../core/rules/game.js';
import { chain, each } from '../../../core/rules/hooks.js';
import { composeRules } from '../../../core/rules/rulebook.js';
import type { Family, Runtime } from '../../../core/rules/runtime.js';
import { isAttempt, isIn } from '../model/context.js';
import type { Game, QuizRule, QuizRulebook, QuizSetup, Reader } from '../model/game.js';
import type { QuizState, QuizView } from '../model/types.js';
import { reasonToEnd, standings, winnersOf } from '../operations/ending.js';
import { dropAttempt, openAttempt, openPhases } from '../operations/marking.js';
import { disqualify } from '../operations/points.js';
import { revealTheRest } from '../operations/reveal.js';
import { AWAITED } from '../words/phrases.js';
import { Now } from './context.js';

/** A turn that the end of the game cuts short does not count toward a grade. */
function beforeEnding(game: Game): void {
  const { state } = game.now;
  const player = playerOf(state, state.current);
  const isCutShort = openPhases(game).some((phase) => phase.type === 'choose' || isAttempt(phase));
  if (isCutShort && isIn(player)) {
    player.record.turns--;
    dropAttempt(game, openAttempt(game));
  }
  revealTheRest(state, game.now);
}

export const quizBase: BaseGame = {
  family: 'quiz',
  awaited: AWAITED,
  actions: SHARED_ACTIONS,
  amountShape: () => v.pipe(v.number(), v.finite(), v.minValue(0)),
  isIn: ({ players }: QuizView, id) => players[id - 1]?.disqualified === false,
  playerOut: (view, player) =>
    refuseWith('player-out', { player }, `${playerOf(view, player).name} is out of the game.`),
  isAtRest: ({ type }) => type === 'roll',
  restPhase: () => ({ type: 'roll' }),
  resetTurn() {},
  addMoney({ now }: Game, player, amount) {
    playerOf(now.state, player).score += amount;
  },
  demand: pay,
  removePlayer: (game: Game, player) => disqualify(game, player, 'host'),
  standings,
  winners: winnersOf,
  dueEnding: (game: Game) => (openAttempt(game) ? undefined : reasonToEnd(game)),
  canGoOn: ({ view }: Reader) => view.players.some(isIn),
  beforeEnding,
};

export type QuizRuntime = Runtime<QuizView, Draft<QuizState>, QuizSetup, Game>;

export const quizFamily: Family<QuizRule, QuizView, QuizState, QuizSetup, Game> = {
  compose(rules, enabled) {
    const shared = composeRules(quizBase, rules, enabled);
    const amount =
      (hook: 'worth' | 'rent') =>
      (value: number, game: Reader): number =>
        checkedAmount(value, game, hook);
    const hooks: QuizRulebook['hooks'] = {
      ...shared.hooks,
      worth: chain(enabled, (rule) => rule.worth, amount('worth')),
      rent: chain(enabled, (rule) => rule.rent, amount('rent')),
      onMarked: each(enabled, (rule) => rule.onMarked),
    };
    return { ...shared, hooks };
  },
  derive: (setup) => setup,
  operate: (view, setup) => new Now(view, setup),
};
