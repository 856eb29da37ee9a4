import { BANK, type PlayerId, type Tagged } from '../model/state.js';
import type { Game, Reader } from '../rules/game.js';
import type { ResumeStep, RuleView } from '../rules/state.js';

/** Whether an id is the bank's, the host's or that of a player who is still in the game. */
export function isPresent({ view, rulebook }: Reader, id: PlayerId): boolean {
  return id === BANK || rulebook.base.isIn(view, id);
}

/** The player that a phase names, or else the current player. */
export function playerIn(view: RuleView, phase: Tagged & { player?: unknown }): PlayerId {
  const { player } = phase;
  return typeof player === 'number' ? player : view.current;
}

/** A variant that is spread from a built-in game may have phases that no rule defines. */
export function awaitedIn(game: Reader, phase: Tagged): PlayerId[] {
  const rule = game.rulebook.phases.get(phase.type);
  if (!rule?.awaiting) return [playerIn(game.view, phase)];
  return rule.awaiting(phase, game.as(rule.owner)).filter((id) => isPresent(game, id));
}

/** Whether play can go on from a phase. */
export function isValidPhase(game: Reader, phase: Tagged): boolean {
  const rule = game.rulebook.phases.get(phase.type);
  const isSwitchedOff = !rule && game.rulebook.rules.some(({ phases }) => phases?.[phase.type]);
  if (isSwitchedOff) return false;
  const hasPlayerLeft = 'player' in phase && !isPresent(game, playerIn(game.view, phase));
  if (hasPlayerLeft || !awaitedIn(game, phase).some((id) => isPresent(game, id))) return false;
  return rule?.isValid?.(game.as(rule.owner), phase) ?? true;
}

/** Takes up what is left of a phase after something else, such as a resignation, has happened. */
export function resumePhase(game: Game, phase: Tagged): void {
  const rule = game.rulebook.phases.get(phase.type);
  if (rule?.resume) rule.resume(game.as(rule.owner), phase);
  else if (isValidPhase(game, phase)) game.now.ask(phase);
}

export const isResumeStep = (step: Tagged): step is ResumeStep => step.type === 'resume';
