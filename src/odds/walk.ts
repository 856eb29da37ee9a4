// One token's way round the board, as a Markov chain with a step for each roll.

import { BoardRulesError, refuseField } from '../core/model/errors.js';
import type { Decks } from '../games/classic/model/board.js';
import type { Lookup } from '../games/classic/model/game.js';
import { longRun, MAX_STATES } from './markov.js';
import { IN_JAIL, type Stop, stopsOf } from './stops.js';
import { type Throw, throwsOf } from './throws.js';
import type { LandingOddsOptions, OddsErrorCode, OddsOptions } from './types.js';

/** A token between two rolls. */
export interface Token {
  /** A square, or `IN_JAIL`. */
  readonly place: number;
  /** The doubles thrown in the turn in hand, or 0 if the turn is over. */
  readonly doubles: number;
  readonly jailRolls: number;
}

export interface Walk extends Lookup {
  readonly jail: OddsOptions['jail'];
  readonly jailSquare: number;
  readonly throws: readonly Throw[];
  /** By the square that a throw reaches. */
  readonly stops: readonly (readonly Stop[])[];
  /** The chain's states: the board once for each count of doubles, and then the jail. */
  readonly tokens: readonly Token[];
}

function checkSize(states: number): void {
  if (states <= MAX_STATES) return;
  const complaint = `make a chain of ${states} states, and at most ${MAX_STATES} can be solved`;
  throw new BoardRulesError(refuseField<OddsErrorCode>('too-large', 'rules', complaint));
}

function lessJailCards({ chance, communityChest }: Decks): Decks {
  const rest = (deck: typeof chance) => deck.filter(({ type }) => type !== 'getOutOfJail');
  return { chance: rest(chance), communityChest: rest(communityChest) };
}

/** Follows the ordinary dice, whether or not the rules have a Speed Die. */
export function walkOf(
  lookup: Lookup,
  { jail, jailCards }: Pick<OddsOptions, 'jail' | 'jailCards'>,
): Walk {
  const { rules, tables } = lookup;
  const { board, decks, doublesToJail, jailTurns } = rules;
  const jailSquare = tables.jail;
  const throws = throwsOf(rules.dice);
  // Where doubles cannot jail, it matters only whether another roll is due.
  const counted = jailSquare >= 0 && throws.some(({ double }) => double);
  const layers = counted ? Math.max(doublesToJail, 2) : 2;
  const cells = jailSquare < 0 ? 0 : jailTurns;
  checkSize(layers * board.length + cells);

  const tokens: Token[] = [];
  for (let doubles = 0; doubles < layers; doubles++) {
    for (const place of board.keys()) tokens.push({ place, doubles, jailRolls: 0 });
  }
  for (let jailRolls = 0; jailRolls < cells; jailRolls++) {
    tokens.push({ place: IN_JAIL, doubles: 0, jailRolls });
  }
  const stops = stopsOf(lookup, jailCards === 'held' ? lessJailCards(decks) : decks, checkSize);
  return { rules, tables, jail, jailSquare, throws, stops, tokens };
}

/** What a throw does: it moves the token to its `stops`, or leaves it in jail. */
type Effect =
  { readonly stops: readonly Stop[]; readonly doubles: number } | { readonly jailRolls: number };

export function effectOf(token: Token, { total, double }: Throw, walk: Walk): Effect {
  const { rules, jailSquare } = walk;
  const from = token.place === IN_JAIL ? jailSquare : token.place;
  const stops = walk.stops[(from + total) % rules.board.length];
  if (token.place === IN_JAIL && walk.jail === 'stay') {
    if (double) return { stops, doubles: rules.rollAgainAfterJailDouble ? 1 : 0 };
    const jailRolls = token.jailRolls + 1;
    return jailRolls < rules.jailTurns ? { jailRolls } : { stops, doubles: 0 };
  }
  if (!double) return { stops, doubles: 0 };
  if (jailSquare < 0) return { stops, doubles: 1 };
  const doubles = token.doubles + 1;
  return doubles < rules.doublesToJail ? { stops, doubles } : { jailRolls: 0 };
}

function rowOf(token: Token, walk: Walk): Float64Array {
  const { rules, tokens } = walk;
  const firstCell = tokens.length - rules.jailTurns;
  const row = new Float64Array(tokens.length);
  for (const thrown of walk.throws) {
    const effect = effectOf(token, thrown, walk);
    if ('jailRolls' in effect) {
      row[firstCell + effect.jailRolls] += thrown.chance;
      continue;
    }
    for (const { place, chance } of effect.stops) {
      const next = place === IN_JAIL ? firstCell : effect.doubles * rules.board.length + place;
      row[next] += thrown.chance * chance;
    }
  }
  return row;
}

/** The share of rolls, or of turns, that end in each of the walk's `tokens`, starting from GO. */
export function sharesOf(walk: Walk, per: LandingOddsOptions['per']): Float64Array {
  const { tokens } = walk;
  const shares = new Float64Array(tokens.length);
  for (const { chance, visits } of longRun(tokens.map((token) => rowOf(token, walk)))) {
    const counted = visits.map((each, at) => (per === 'turn' && tokens[at].doubles > 0 ? 0 : each));
    const total = counted.reduce((sum, each) => sum + each);
    for (const [at, each] of counted.entries()) shares[at] += (chance * each) / total;
  }
  return shares;
}
