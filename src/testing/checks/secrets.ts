import { viewFor } from '../../core/engine/queries.js';
import type { GameState, Viewer } from '../../core/model/state.js';
import { isBranch, unlike } from '../compare.js';
import { type Check, firstComplaint } from '../trial.js';

/** A shorter number might be in a view by chance. */
const TELLING = 1e7;

/** A copy of the same shape in which every value differs, but for those at the paths `known`. */
function disguise<Value>(value: Value, known: readonly string[], path?: string): Value;
function disguise(value: unknown, known: readonly string[], path = ''): unknown {
  if (known.includes(path)) return value;
  if (typeof value === 'number') return value + 1;
  if (typeof value === 'string') return `${value}?`;
  if (typeof value === 'boolean') return !value;
  const inner = (item: unknown, key: string | number) =>
    disguise(item, known, path ? `${path}.${key}` : `${key}`);
  if (Array.isArray(value)) return value.map(inner);
  if (!isBranch(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item, key)]));
}

/** A view has no `hidden` and none of the generator, and is the same whatever `hidden` holds. */
export const secrets: Check = ({ variant, hints }) => {
  function leakTo(viewer: Viewer, state: GameState, disguised: GameState) {
    const whose = typeof viewer === 'number' ? `Player ${viewer}'s view` : `The ${viewer}'s view`;
    const view = viewFor(variant, state, viewer);
    if ('hidden' in view) return `${whose} has a field "hidden".`;
    const text = JSON.stringify({ ...view, rules: null });
    const word = state.hidden.random.find((it) => Math.abs(it) > TELLING && text.includes(`${it}`));
    if (word) return `${whose} holds ${word}, a word of the generator.`;
    return unlike(`${whose}, with other secrets,`, viewFor(variant, disguised, viewer), view);
  }

  return {
    state(state) {
      const { hidden, players } = state;
      const unknown = disguise(hidden, []);
      const viewers: Viewer[] = ['spectator', ...players.map(({ id }) => id)];
      return (
        firstComplaint(viewers, (viewer) => {
          const known = hints.mayKnow?.(state, viewer) ?? [];
          const other = known.length > 0 ? disguise(hidden, known) : unknown;
          return leakTo(viewer, state, { ...state, hidden: other });
        }) ??
        // The host may know answers, but no more of the dice to come than anyone.
        leakTo('host', state, { ...state, hidden: { ...hidden, random: unknown.random } })
      );
    },
  };
};
