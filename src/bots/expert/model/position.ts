// A game as plain numbers. The model reads nothing else, so it suits any board and any edition.

import type { PlayerId } from '../../../core/model/state.js';

/** A square that can be owned. */
export interface Lot {
  /** Its place in `Board.lots`. */
  readonly index: number;
  readonly square: number;
  /** Its group's place in `Board.groups`. */
  readonly group: number;
  readonly price: number;
  readonly mortgage: number;
  readonly interest: number;
  /** The price of each level of building. */
  readonly buildingCost: number;
  /** What the bank pays for each level of building. */
  readonly resale: number;
  /** How often one opponent lands on it in a turn. */
  readonly visits: number;
  /**
   * The mean rent that it earns from one opponent's turn, as `earnings[owned - 1][level]`, where
   * `owned` counts the owner's lots in its group. A row has one entry if that is too few to build.
   */
  readonly earnings: readonly (readonly number[])[];
}

/** The streets of one colour, or all the stations, or all the utilities. */
export interface Group {
  /** Its place in `Board.groups`. */
  readonly index: number;
  readonly lots: readonly Lot[];
  readonly isStreets: boolean;
  /** How many of its streets a player needs before building houses. `Infinity` if nobody can. */
  readonly needed: number;
  /** How good it is to build on: its earnings for each unit of money spent, at its best level. */
  readonly quality: number;
}

/** What does not change during a game. */
export interface Board {
  readonly lots: readonly Lot[];
  readonly groups: readonly Group[];
  /** The mean price of a lot. Amounts are measured in it, so the scale of money does not matter. */
  readonly unit: number;
  /** What the bank pays a player in a mean turn: salary, less taxes. */
  readonly wage: number;
  /** The last level of building that consists of houses. */
  readonly houseLevels: number;
  readonly endsAtFirstBankruptcy: boolean;
}

/** A game at one moment. The lists of players are in turn order, so player 1 is at index 0. */
export interface Position {
  readonly board: Board;
  /** By lot. The bank is 0. */
  readonly owners: readonly PlayerId[];
  /** By lot: how many times it has been built on. */
  readonly levels: readonly number[];
  /** By lot. */
  readonly mortgaged: readonly boolean[];
  /** By player. */
  readonly cash: readonly number[];
  /** By player. Partners have the same side. */
  readonly sides: readonly number[];
  /** The players who are still in the game. */
  readonly playing: readonly PlayerId[];
  /** The houses that the bank has. It may be `Infinity`. */
  readonly housesLeft: number;
  /** With the unplayed part of this round. `Infinity` in a game without a round limit. */
  readonly roundsLeft: number;
}

/** The cost, in mean lot prices, that `quality` adds to a group for getting it at all. */
const OVERHEAD = 2;

function groupOf(index: number, lots: readonly Lot[], isStreets: boolean, unit: number): Group {
  const buildable = isStreets ? lots[0].earnings.findIndex((levels) => levels.length > 1) : -1;
  if (buildable < 0) return { index, lots, isStreets, needed: Infinity, quality: 0 };
  const returns = lots[0].earnings[lots.length - 1].map((_, level) => {
    const earned = lots.reduce((sum, lot) => sum + lot.earnings[lots.length - 1][level], 0);
    const cost = lots.reduce((sum, lot) => sum + level * lot.buildingCost, OVERHEAD * unit);
    return earned / cost;
  });
  return { index, lots, isStreets, needed: buildable + 1, quality: Math.max(...returns) };
}

/** What `boardFrom` is told about one group. */
export interface GroupFacts {
  readonly isStreets: boolean;
  readonly lots: readonly Omit<Lot, 'index' | 'group'>[];
}

export function boardFrom(
  facts: readonly GroupFacts[],
  rules: Pick<Board, 'wage' | 'houseLevels' | 'endsAtFirstBankruptcy'>,
): Board {
  const lots = facts
    .flatMap(({ lots }, group) => lots.map((lot) => ({ lot, group })))
    .map(({ lot, group }, index) => ({ index, group, ...lot }));
  const unit = lots.reduce((sum, { price }) => sum + price, 0) / lots.length || 1;
  const groups = facts.map(({ isStreets }, at) => {
    const members = lots.filter(({ group }) => group === at);
    return groupOf(at, members, isStreets, unit);
  });
  return { lots, groups, unit, ...rules };
}

/** How many lots of a group a player owns. */
export function countIn({ lots }: Group, owners: Position['owners'], player: PlayerId): number {
  let count = 0;
  for (const { index } of lots) if (owners[index] === player) count++;
  return count;
}

export function arePartners({ sides }: Position, a: PlayerId, b: PlayerId): boolean {
  return sides[a - 1] === sides[b - 1];
}

export function opponentsOf(position: Position, player: PlayerId): PlayerId[] {
  return position.playing.filter((other) => !arePartners(position, player, other));
}

function isSameList<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at]);
}

/** Whether two positions on one board are alike in every way. */
export function isSamePosition(a: Position, b: Position): boolean {
  return (
    a.roundsLeft === b.roundsLeft &&
    a.housesLeft === b.housesLeft &&
    isSameList(a.cash, b.cash) &&
    isSameList(a.owners, b.owners) &&
    isSameList(a.levels, b.levels) &&
    isSameList(a.mortgaged, b.mortgaged) &&
    isSameList(a.playing, b.playing) &&
    isSameList(a.sides, b.sides)
  );
}
