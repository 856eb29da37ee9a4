import { lookupFor } from '../../core/engine/lookup.js';
import { applyMove, mutableCopy, parseMove, playAndRecord } from '../../core/engine/moves.js';
import { createGame } from '../../core/engine/setup.js';
import type { GameState } from '../../core/model/state.js';
import type { AnyVariant, GameTypes } from '../../core/model/variant.js';
import { playAll } from '../../core/storage/history.js';
import { fromSave, toSave } from '../../core/storage/saves.js';
import { parseJson } from '../../core/storage/stored-text.js';
import { unlike } from '../compare.js';
import { type Check, type Complaint, onceAccepted } from '../trial.js';
import type { Step } from '../types.js';

/** The move, played on `copy` in place of the state before it, must give the same state. */
function playsAlike(
  variant: AnyVariant,
  what: string,
  copy: GameState,
  { move, after }: Step<GameTypes>,
): Complaint {
  return onceAccepted(applyMove(variant, copy, move), `The move on ${what}`, (next) =>
    unlike(`The state after the move on ${what}`, next, after),
  );
}

/** The simulator's way, editing one copy in place, gives the same states as `applyMove`. */
export const mutablePath: Check = ({ variant, first }) => {
  const twin = mutableCopy(first);
  const lookup = lookupFor(variant, first);
  const compare = (state: GameState, known?: GameState) =>
    unlike('The state edited in place', twin, state, known);
  return {
    step: ({ before, move, after }, audited) =>
      onceAccepted(parseMove(variant, move), 'The move', (parsed) => {
        playAndRecord(variant, twin, parsed, lookup);
        // An edit to the twin alone, where the move changed nothing, is still there at an audit.
        return compare(after, audited ? undefined : before);
      }),
    end: compare,
  };
};

/** Nothing but the seed and the moves decides a game. */
export const sameSeed: Check = ({ variant, setup, first, moves }) => ({
  step: (step) => playsAlike(variant, 'a second try', step.before, step),
  end(last) {
    const again = createGame(variant, setup);
    return (
      unlike('A second game from the seed', again, first) ??
      onceAccepted(playAll(variant, again, moves), 'The replay', (replayed) =>
        unlike('The replay', replayed, last),
      )
    );
  },
});

/** A game plays on alike from its JSON and from its save, which `validate` must accept. */
export const roundTrip: Check = ({ variant }) => {
  function reload(state: GameState, complaintOf: (loaded: GameState) => Complaint): Complaint {
    const save = parseJson(JSON.stringify(toSave(variant, state)), 'invalid-save', 'The save');
    return onceAccepted(save, 'The save', (parsed) =>
      onceAccepted(fromSave([variant], parsed), 'The save', complaintOf),
    );
  }

  let kept: { state: GameState; loaded: GameState } | undefined;
  return {
    step(step) {
      const playOn = (loaded: GameState) => playsAlike(variant, 'a loaded save', loaded, step);
      return (
        playsAlike(variant, 'a JSON copy', JSON.parse(JSON.stringify(step.before)), step) ??
        (kept?.state === step.before ? playOn(kept.loaded) : reload(step.before, playOn))
      );
    },
    state: (state) =>
      reload(state, (loaded) => {
        kept = { state, loaded };
        return unlike('The loaded save', loaded, state);
      }),
  };
};
