import type { Move, PlayerId } from '../../core/model/state.js';
import { HOST } from '../../core/model/state.js';
import { checkAtRest, checkAwaited, wrongPhase } from '../../games/classic/operations/checks.js';
import type { Lookup, MoveRule, Refusal } from '../../games/classic/model/game.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { isAtRest, ruleOf } from '../../games/classic/turn/phase.js';
import type { Suspended } from '../../games/classic/turn/steps.js';
import { putOff } from '../../games/classic/turn/steps.js';
import { gameFor, readerFor } from './game.js';
import type { Loaded, LoadedMove } from './loaded.js';
import { errorFor } from './words.js';

/** Whether a move answers no phase. */
export function isFreeMove({ during }: LoadedMove): boolean {
  return during === 'rest' || during === 'any';
}

function checkMoment(
  { during, by }: LoadedMove,
  view: ClassicView,
  player: PlayerId,
  { tables }: Lookup,
): Refusal {
  if (during === 'any') return undefined;
  if (during === 'rest') return checkAtRest(view);
  const { phase } = view;
  if (phase.type !== during) return wrongPhase(view);
  // The host may answer in the place of whoever is awaited.
  return by === 'host'
    ? undefined
    : checkAwaited(view, player, ruleOf(phase, tables).awaiting(view, phase));
}

export function moveRule(extension: Loaded, rule: LoadedMove): MoveRule {
  return {
    shape: rule.shape,
    by: rule.by,
    check(view, move, lookup) {
      const refusal =
        checkMoment(rule, view, move.player, lookup) ??
        rule.check?.(readerFor(extension, view, lookup), move, view.phase);
      return typeof refusal === 'string' ? errorFor(extension, refusal, view) : refusal;
    },
    play(game, move, context) {
      const { phase } = game;
      // The business in hand waits for what the move sets off, and is then looked at again.
      if (rule.during === 'any' && !isAtRest(game))
        putOff<Suspended>(game, { type: 'resume', phase });
      rule.play(gameFor(extension, game, context), move, phase);
      return undefined;
    },
  };
}

/** The moves worth checking, of those whose rules are `wanted`. */
export function listMoves(
  extension: Loaded,
  wanted: (rule: LoadedMove) => boolean,
  view: ClassicView,
  player: PlayerId,
  lookup: Lookup,
): Move[] {
  return Object.entries(extension.moves ?? {}).flatMap(([type, rule]) => {
    const isOpen = wanted(rule) && (rule.by === 'host') === (player === HOST);
    if (!isOpen) return [];
    return (
      rule.examples?.(readerFor(extension, view, lookup), player) ??
      (rule.shape ? [] : [{ type, player }])
    );
  });
}
