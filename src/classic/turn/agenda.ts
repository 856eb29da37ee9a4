import { BoardRulesError, refuse } from '../../core/model/errors.js';
import { isPlaying } from '../ledger/holdings.js';
import type { Context, Game, NextPhase } from '../model/context.js';
import { END_TURN, ROLL } from './phase.js';
import { nextTurn } from './turn.js';

/** Far more than any one move sets off, unless an extension's effects call one another for ever. */
export const MAX_STEPS = 10_000;

export function runaway(extension: string): BoardRulesError {
  const message = `The ${extension} extension has set off more than ${MAX_STEPS} steps in one move.`;
  return new BoardRulesError(refuse('runaway-extension', message));
}

/** What extensions have just asked for comes next, in the order that they asked. */
function takeInQueued({ hidden, outcome }: Game): void {
  const asked = hidden.queued?.splice(0);
  if (asked && !outcome) hidden.agenda.push(...asked.reverse());
}

/** After a move, sets the phase: what the move waits for, or else the agenda, or else the turn. */
export function carryOn(game: Game, first: NextPhase, context: Context): void {
  let next = first;
  let asked = 0;
  takeInQueued(game);
  while (!next && !game.outcome) {
    const step = game.hidden.agenda.pop();
    if (step?.by && ++asked > MAX_STEPS) throw runaway(step.by);
    if (step) next = context.tables.steps[step.type].take(game, step, context);
    else if (isPlaying(game, game.current)) next = game.turn.rollDue ? ROLL : END_TURN;
    else nextTurn(game, context);
    takeInQueued(game);
  }
  if (next && !game.outcome) game.phase = next;
}
