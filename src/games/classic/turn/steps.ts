// Ways to put something on the agenda, which is a stack.
import type { Tagged } from '../../../core/model/state.js';
import type { Game } from '../model/game.js';
import type { ClassicPhase } from '../model/phases.js';
import type { Step } from '../model/state.js';

/** A phase that waits on the agenda while an extension's move is played out. */
export interface Suspended extends Tagged<'resume'> {
  readonly phase: ClassicPhase;
}

/** It is taken up when the phase in hand is over. */
export function putOff<Taken extends Step>(game: Game, step: Taken): void {
  game.hidden.agenda.push(step);
}

/** It is taken up after everything that is already on the agenda. */
export function putOffToLast<Taken extends Step>(game: Game, step: Taken): void {
  game.hidden.agenda.unshift(step);
}

const isSuspended = (step: Step): step is Suspended => step.type === 'resume';

/** The latest first. */
export function suspendedPhases({ hidden }: Game): ClassicPhase[] {
  const steps: readonly Step[] = hidden.agenda;
  return steps
    .filter(isSuspended)
    .map(({ phase }) => phase)
    .reverse();
}
