import { BoardRulesError, type ClassicRules } from 'board-rules/classic';
import {
  type HeatMeasure,
  type LandingOdds,
  landingOdds,
  rankSquares,
  type SimulationReport,
} from 'board-rules/sim';
import { percent, whole } from '../figures.js';

/** A square, or In Jail, with its figure under one measure. */
export interface Place {
  readonly rank: number;
  readonly square: number;
  readonly inJail: boolean;
  readonly name: string;
  /** A street's colour group. */
  readonly group?: string;
  readonly value: number;
  readonly label: string;
}

/** The places from the greatest figure to the least. Those that earn nothing have no income. */
export function placesOf(
  report: SimulationReport,
  rules: ClassicRules,
  measure: HeatMeasure,
): Place[] {
  const groupOf = (square: number) => {
    const site = rules.board[square];
    return site.kind === 'street' ? site.group : undefined;
  };
  if (measure !== 'income') {
    return rankSquares(report, measure).map((place) => {
      const { square, share } = place;
      return { ...place, group: groupOf(square), value: share, label: percent(share, 2) };
    });
  }
  const { income, games, board } = report;
  const earners = income.map((total, square) => ({
    rank: 1 + income.filter((other) => other > total).length,
    square,
    inJail: false,
    name: board.names[square],
    group: groupOf(square),
    value: total / games,
    label: rules.currency + whole(total / games),
  }));
  return earners.filter(({ value }) => value > 0).sort((a, b) => a.rank - b.rank);
}

/** The odds for a prisoner who stays and one who leaves, or the library's reason for having none. */
export type Exact = { readonly odds: readonly LandingOdds[] } | { readonly whyNot: string };

export const JAIL_HABITS = ['stay', 'leave'] as const;

/** The library’s own message is for a programmer. */
const SPEED_DIE = 'With the Speed Die, moves depend on choices and on who owns what.';

export function exactOdds(rules: ClassicRules, per: 'turn' | 'roll'): Exact {
  try {
    return { odds: JAIL_HABITS.map((jail) => landingOdds({ rules, jail, per })) };
  } catch (error) {
    if (!(error instanceof BoardRulesError)) throw error;
    return { whyNot: error.path === 'rules.speedDie' ? SPEED_DIE : error.message };
  }
}

/** The exact odds by their headings in `squares.csv`. Some rules have none. */
export function oddsColumns(rules: ClassicRules): Record<string, LandingOdds> {
  const columns = (['turn', 'roll'] as const).flatMap((per) => {
    const exact = exactOdds(rules, per);
    return ('odds' in exact ? exact.odds : []).map(
      (odds, at) => [`Exact share of ${per}s (${JAIL_HABITS[at]})`, odds] as const,
    );
  });
  return Object.fromEntries(columns);
}

export const shareIn = (odds: LandingOdds, { square, inJail }: Place) =>
  inJail ? odds.inJail : odds.squares[square];
