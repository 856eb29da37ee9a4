// Markov chains, solved by state reduction (Grassmann, Taksar and Heyman). The method never
// subtracts, so it loses no digits, and a path that does not exist is exactly zero.

/** The chance of going from one state to each state. */
export type Row = Float64Array;

/** A set of states that a walk never leaves once it is in. */
export interface ClosedClass {
  /** The chance that the walk ends up here. */
  readonly chance: number;
  /** In proportion to the time that it then spends in each state. */
  readonly visits: Float64Array;
}

/** A chain takes 8 bytes for each pair of states: 32 MB at this size. */
export const MAX_STATES = 2000;

/**
 * Takes `state` out of a chain, sending whatever entered it from `others` straight on to where it
 * leads. Gives its visits for each visit to the others, or `undefined` if nothing leaves it.
 */
export function bypass(state: number, row: Row, others: readonly Row[]): Float64Array | undefined {
  const exits: number[] = [];
  let leaving = 0;
  row[state] = 0;
  for (let to = 0; to < row.length; to++) {
    if (row[to] > 0) exits.push(to);
    leaving += row[to];
  }
  if (leaving === 0) return undefined;
  for (const to of exits) row[to] /= leaving;

  const entries = new Float64Array(others.length);
  for (let from = 0; from < others.length; from++) {
    const other = others[from];
    const entering = other[state];
    if (entering === 0) continue;
    entries[from] = entering / leaving;
    other[state] = 0;
    for (let exit = 0; exit < exits.length; exit++) {
      other[exits[exit]] += entering * row[exits[exit]];
    }
  }
  return entries;
}

/** Puts the bypassed states back, each visited as often as the states before it send a walk there. */
function visitsAround(root: number, entries: readonly (Float64Array | undefined)[]): Float64Array {
  const visits = new Float64Array(entries.length);
  visits[root] = 1;
  for (let state = root + 1; state < visits.length; state++) {
    visits[state] = entries[state]?.reduce((sum, each, from) => sum + each * visits[from], 0) ?? 0;
  }
  return visits;
}

/** Where a walk from state 0 spends its time in the long run, even a periodic one. Uses up `rows`. */
export function longRun(rows: readonly Row[]): ClosedClass[] {
  const start = new Float64Array(rows.length);
  start[0] = 1;
  const entries = new Array<Float64Array | undefined>(rows.length);
  for (let state = rows.length - 1; state >= 0; state--) {
    const others = [...rows.slice(0, state), start];
    entries[state] = bypass(state, rows[state], others)?.subarray(0, state);
  }
  // One state of each closed class is left, and the start now leads straight to those.
  return [...start].flatMap((chance, root) =>
    chance > 0 ? [{ chance, visits: visitsAround(root, entries) }] : [],
  );
}
