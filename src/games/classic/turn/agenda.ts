import { isPlaying } from '../operations/holdings.js';
import type { Context, Game, NextPhase } from '../model/game.js';
import { END_TURN, ROLL } from './phase.js';
import { nextTurn } from './turn.js';

/** What extensions have just asked for comes next, in the order that they asked. */
function takeInQueued({ hidden, outcome }: Game): void {
  const asked = hidden.queued?.splice(0);
  if (asked && !outcome) hidden.agenda.push(...asked.reverse());
}

/** After a move, sets the phase: what the move waits for, or else the agenda, or else the turn. */
export function carryOn(game: Game, first: NextPhase, context: Context): void {
  let next = first;
  takeInQueued(game);
  while (!next && !game.outcome) {
    const step = game.hidden.agenda.pop();
    if (step) next = context.tables.steps[step.type].take(game, step, context);
    else if (isPlaying(game, game.current)) next = game.turn.rollDue ? ROLL : END_TURN;
    else nextTurn(game, context);
    takeInQueued(game);
  }
  if (next && !game.outcome) game.phase = next;
}
