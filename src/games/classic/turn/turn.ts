import { passTurn } from '../../../core/kit/turns.js';
import { checkDue } from '../operations/checks.js';
import { finish } from '../operations/worth.js';
import { isIn } from '../operations/holdings.js';
import type { Context, Game, PhaseRule, RuleOf } from '../model/game.js';
import { awaitCurrent } from './phase.js';

export function freshTurn(): Game['turn'] {
  return { rollDue: true, doubles: 0, diceTotal: 0, offers: [] };
}

export function startTurn(game: Game, context: Context): undefined {
  for (const onTurnStarted of context.tables.hooks.onTurnStarted)
    onTurnStarted(game, game.current, context);
}

export function nextTurn(game: Game, context: Context): undefined {
  if (!passTurn(game, context, context.rules.maxRounds, isIn, game.firstPlayer)) {
    return finish(game, 'max-rounds', context);
  }
  game.turn = freshTurn();
  return startTurn(game, context);
}

export const endTurnPhase: PhaseRule = {
  awaiting: awaitCurrent,
  answers: (_view, _phase, player) => [{ type: 'endTurn', player }],
  holds: ({ turn }) => !turn.rollDue,
};

export const endTurn: RuleOf<'endTurn'> = {
  check: (view, { player }) => checkDue(view, player, 'endTurn'),
  play: (game, _, context) => nextTurn(game, context),
};
