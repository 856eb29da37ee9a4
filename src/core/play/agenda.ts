// A debt, an auction or a question can interrupt work that must continue afterwards. The agenda is a
// stack of that work. After each move it is worked through until the game must wait for someone.

import * as v from 'valibot';
import { endGame } from '../kit/turns.js';
import { wholeNumber } from '../model/shape.js';
import type { Outcome, Tagged } from '../model/state.js';
import type { Ending, Game, Rule } from '../rules/game.js';
import type { NextTurnStep, PassTurnStep, ResumeStep } from '../rules/state.js';
import { takeAction } from './actions.js';
import { resumePhase } from './phases.js';
import { passTurn, proposeEnding, startTurn, takeNextTurn } from './turns.js';

const hasPlayer = ({ view }: Pick<Game, 'view'>, { player }: Tagged & { player: number }) =>
  player <= view.players.length;

/** The steps that both games need. It is the first rule of every list. */
export const agendaSteps = {
  name: 'agenda',
  version: 1,
  steps: {
    resume: {
      shape: v.strictObject({ phase: v.looseObject({ type: v.string() }) }),
      play: (game: Game, { phase }: ResumeStep) => resumePhase(game, phase),
    },
    passTurn: {
      shape: v.strictObject({ player: wholeNumber(1) }),
      play(game: Game, { player }: PassTurnStep) {
        if (player === game.view.current) passTurn(game);
      },
      isValid: hasPlayer,
    },
    nextTurn: {
      shape: v.strictObject({ player: wholeNumber(1), opensRound: v.boolean() }),
      play: (game: Game, { player, opensRound }: NextTurnStep) =>
        takeNextTurn(game, player, opensRound),
      isValid: hasPlayer,
    },
    firstTurn: {
      play(game: Game) {
        if (game.rulebook.base.isIn(game.view, game.view.current)) startTurn(game);
      },
    },
  },
} satisfies Rule;

/** The actions that were just queued are taken next, in the order that they were queued. */
function stackQueuedActions({ now: { state, progress } }: Game): void {
  if (progress.queued.length === 0) return;
  const depth = state.agenda.length;
  state.hidden.actions ??= [];
  for (const action of progress.queued.splice(0).reverse()) {
    state.hidden.actions.push({ ...action, depth });
  }
}

function takeNextStep(game: Game): void {
  const { now, rulebook } = game;
  const { state } = now;
  const { agenda, hidden } = state;
  const action = hidden.actions?.at(-1);
  if (action && action.depth >= agenda.length) {
    hidden.actions?.pop();
    if (hidden.actions?.length === 0) delete hidden.actions;
    takeAction(game, action);
    return;
  }
  const step = agenda.length > 0 ? agenda.pop() : undefined;
  const rule = step && rulebook.steps.get(step.type);
  if (step) rule?.play(game.as(rule.owner), step);
  else if (rulebook.base.isIn(state, state.current)) now.ask(rulebook.base.restPhase(state));
  else passTurn(game);
}

function runAgenda(game: Game): void {
  const { progress, state } = game.now;
  const { kept } = progress;
  progress.kept = undefined;
  if (kept) game.now.ask(kept);
  stackQueuedActions(game);
  while (!progress.asked && !progress.ending) {
    takeNextStep(game);
    stackQueuedActions(game);
  }
  if (progress.asked) state.phase = progress.asked;
}

function outcomeOf(game: Game, { reason, winners }: Ending): Outcome {
  return { reason, winners: winners ?? game.rulebook.base.winners(game) };
}

function end(game: Game, { reason, winners }: Outcome): void {
  const { now, rulebook } = game;
  rulebook.base.beforeEnding?.(game);
  now.state.agenda = [];
  delete now.state.hidden.actions;
  endGame(now.state, now, reason, [...new Set(winners)]);
}

/** Ends the game if it must end. It gives `false` if an ending was reached and then turned down. */
function settleOutcome(game: Game): boolean {
  const { progress } = game.now;
  const { base, hooks } = game.rulebook;
  // An extension's `endGame` outranks a built-in ending in the same move.
  const proposed = progress.ending
    ? outcomeOf(game, progress.requestedEnding ?? progress.ending)
    : null;
  const chosen = hooks.outcome ? hooks.outcome(proposed, game) : proposed;
  const outcome = chosen ?? (proposed && !base.canGoOn(game) ? proposed : null);
  if (outcome) end(game, outcome);
  progress.ending = undefined;
  progress.requestedEnding = undefined;
  return outcome !== null || proposed === null;
}

/** Works through the agenda after a move, and sets the next phase or the outcome. */
export function finishMove(game: Game): void {
  const { progress } = game.now;
  do {
    runAgenda(game);
    const reason = progress.ending ? undefined : game.rulebook.base.dueEnding?.(game);
    if (reason) proposeEnding(game, reason);
  } while (!settleOutcome(game) && !progress.asked);
}
