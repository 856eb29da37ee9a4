import { applyMove } from '../../core/engine/moves.js';
import type { GameState } from '../../core/model/state.js';
import { isBranch, shown, unlike } from '../compare.js';
import type { Check, Complaint } from '../trial.js';

const DEFAULT_MAX_GROWTH = 2000;

/**
 * Visits what `value` has that `old` has not in the same place. States share most of their parts,
 * so this costs what the move changed, whatever the size of the state.
 */
function walkChanges(
  value: unknown,
  old: unknown,
  complaintOf: (value: unknown) => Complaint,
): Complaint {
  const complaint = complaintOf(value);
  if (complaint) return ` ${complaint}`;
  if (Array.isArray(value)) {
    const olds = Array.isArray(old) ? old : [];
    for (let at = 0; at < value.length; at++) {
      const below = isNew(value[at], olds[at]) && walkChanges(value[at], olds[at], complaintOf);
      if (below) return `.${at}${below}`;
    }
  } else if (isBranch(value)) {
    const olds = isBranch(old) ? old : {};
    for (const key in value) {
      const below = isNew(value[key], olds[key]) && walkChanges(value[key], olds[key], complaintOf);
      if (below) return `.${key}${below}`;
    }
  }
  return undefined;
}

function isNew(value: unknown, old: unknown): boolean {
  return value !== old || value === undefined;
}

function thawOf(value: unknown): Complaint {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (Number.isFinite(value) && !Object.is(value, -0)) return undefined;
  const plain =
    Array.isArray(value) || (isBranch(value) && Object.getPrototypeOf(value) === Object.prototype);
  if (!plain) return `is ${shown(value)}, which JSON cannot hold.`;
  return Object.isFrozen(value) ? undefined : 'is not frozen.';
}

/** A state is plain JSON and frozen throughout, so no later move can alter it. */
export const frozen: Check = () => {
  let last: GameState | undefined;
  return {
    state(state) {
      const complaint = walkChanges(state, last, thawOf);
      last = state;
      return complaint && `state${complaint}`;
    },
  };
};

/** No object is in a state twice: an edit in place would change both, and a draft only one. */
export const unshared: Check = () => {
  const present = new Set<unknown>();
  let last: GameState | undefined;
  const leave = (value: unknown) => void (isBranch(value) && present.delete(value));
  const enter = (value: unknown) => {
    if (!isBranch(value)) return undefined;
    if (present.has(value)) return 'is an object that the state holds elsewhere too.';
    return void present.add(value);
  };
  return {
    state(state) {
      walkChanges(last, state, leave);
      const complaint = walkChanges(state, last, enter);
      last = state;
      return complaint && `state${complaint}`;
    },
  };
};

/** The state that a move was played in reads as it did before, and so does the first at the end. */
export const untouched: Check = ({ variant, first }) => {
  const firstText = JSON.stringify(first);
  const changeSince = (text: string, state: GameState) => {
    const now = JSON.stringify(state);
    return now === text ? undefined : unlike('An old state', JSON.parse(now), JSON.parse(text));
  };
  let kept = { state: first, text: firstText };
  return {
    step({ before, move, after }) {
      if (kept.state !== before) {
        // The last move was not audited, so this one is played again with the text in hand.
        kept = { state: before, text: JSON.stringify(before) };
        applyMove(variant, before, move);
      }
      const complaint = changeSince(kept.text, before);
      kept = { state: after, text: JSON.stringify(after) };
      return complaint;
    },
    end: () => changeSince(firstText, first),
  };
};

/** A state does not grow with the length of the game. */
export const growth: Check = ({ first, hints: { maxGrowth = DEFAULT_MAX_GROWTH } }) => {
  const sizeOf = (state: GameState) => JSON.stringify({ ...state, events: [] }).length;
  const firstSize = sizeOf(first);
  function weigh(state: GameState): Complaint {
    const gain = sizeOf(state) - firstSize;
    if (gain <= maxGrowth) return undefined;
    return `The state has grown by ${gain} characters, and maxGrowth is ${maxGrowth}.`;
  }
  return { state: weigh, end: weigh };
};
