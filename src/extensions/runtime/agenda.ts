// The steps and the fields that a game needs as soon as it has any extension.

import { isRight } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import { wholeNumber } from '../../core/model/shape.js';
import type { PlayerId } from '../../core/model/state.js';
import { isPlaying } from '../../games/classic/operations/holdings.js';
import type { Game as ClassicGame, Context, StepRule } from '../../games/classic/model/game.js';
import type { HouseRule } from '../../games/classic/model/house-rule.js';
import type { ClassicPhase } from '../../games/classic/model/phases.js';
import type { Step } from '../../games/classic/model/state.js';
import { resume } from '../../games/classic/turn/phase.js';
import type { Suspended } from '../../games/classic/turn/steps.js';
import { putOffToLast } from '../../games/classic/turn/steps.js';
import { nextTurn, startTurn } from '../../games/classic/turn/turn.js';
import { tell } from './actions.js';
import type { Action } from './game.js';
import { actionRule, gameFor, parseAction } from './game.js';
import type { Loaded } from './loaded.js';
import { extended } from './loaded.js';
import { addExtensionState, extensionFields } from './storage.js';

function actionStep(extensions: readonly Loaded[]): StepRule<Action> {
  const named = new Map(extensions.map((extension) => [extension.name, extension]));
  return {
    objectOf: v.looseObject,
    take(game, { by, name, fields }, context) {
      const { player, phase, step } = fields;
      const extension = named.get(by);
      if (phase) return resume(game, phase, context);
      if (step)
        return void extension?.steps?.[step.type].play(gameFor(extension, game, context), step);
      return player === undefined || isPlaying(game, player)
        ? actionRule(name)?.take(game, fields, context)
        : undefined;
    },
    holds(view, { by, name, fields }) {
      const extension = named.get(by);
      return extension !== undefined && isRight(parseAction(extension, view, name, fields));
    },
  };
}

/** Its phase is checked when it is taken up, as a phase is after any interruption. */
function resumeStep(phases: () => v.GenericSchema<unknown, ClassicPhase>): StepRule<Suspended> {
  return {
    fields: () => ({ phase: v.lazy(phases) }),
    take: (game, { phase }, context) => resume(game, phase, context),
    holds: () => true,
  };
}

const playerStep = (
  take: (game: ClassicGame, context: Context) => undefined,
): StepRule<Step & Record<'player', PlayerId>> => ({
  fields: () => ({ player: wholeNumber(1) }),
  take: (game, { player }, context) => (player === game.current ? take(game, context) : undefined),
  holds: ({ players }, { player }) => player <= players.length,
});

/** A turn that is missed never starts. */
function onTurnStarted(
  extensions: readonly Loaded[],
  game: ClassicGame,
  player: PlayerId,
  context: Context,
): void {
  const { turnsToMiss } = extended(game);
  if (turnsToMiss.includes(player)) {
    turnsToMiss.splice(turnsToMiss.indexOf(player), 1);
    tell(context, { type: 'turnMissed', player });
    putOffToLast(game, { type: 'passTurn', player });
    return;
  }
  for (const extension of extensions)
    extension.onTurnStarted?.(gameFor(extension, game, context), player);
}

/** It comes before the extensions themselves, whose hooks need its fields. */
export function supportFor(
  extensions: readonly Loaded[],
  phases: () => v.GenericSchema<unknown, ClassicPhase>,
): HouseRule {
  return {
    steps: {
      action: actionStep(extensions),
      resume: resumeStep(phases),
      passTurn: playerStep(nextTurn),
      firstTurn: {
        take: (game, _, context) =>
          isPlaying(game, game.current) ? startTurn(game, context) : undefined,
        holds: () => true,
      },
    },
    setUp: (game, position) => addExtensionState(game, extensions, position),
    onGameStarted: (game) => putOffToLast(game, { type: 'firstTurn' }),
    onTurnStarted: (game, player, context) => onTurnStarted(extensions, game, player, context),
    onBankrupt(game, player) {
      extended(game).turnsToMiss = extended(game).turnsToMiss.filter((id) => id !== player);
    },
    ...extensionFields(extensions),
  };
}
