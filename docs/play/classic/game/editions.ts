// The editions that have rules of their own, and how both pages make teams.

import type { ClassicRules, PlayerId } from 'board-rules';
import { juniorOptions, megaOptions } from 'board-rules/editions';
import { DEFAULT_RULES, SWITCHES, type Switch } from '../setup/options.js';

export const EDITIONS = { junior: juniorOptions, mega: megaOptions };

export type EditionName = keyof typeof EDITIONS;

export const isEditionName = (name: unknown): name is EditionName =>
  typeof name === 'string' && Object.hasOwn(EDITIONS, name);

type Defaults = Omit<ClassicRules, 'board' | 'decks'>;

export const defaultsOf = (edition: string): Defaults =>
  isEditionName(edition) ? { ...DEFAULT_RULES, ...EDITIONS[edition].rules } : DEFAULT_RULES;

/** The switches that mean something in an edition. Mega always has the Speed Die. */
export function switchesOf(edition: string): readonly Switch[] {
  if (edition === 'junior')
    return ['freeParkingJackpot', 'doubleSalaryOnGo', 'rentInJail', 'lapBeforeBuying'];
  return SWITCHES.filter((rule) => edition !== 'mega' || rule !== 'speedDie');
}

/** The rules for two teams: the odd seats against the even seats. */
export function teamRules(players: number) {
  const ids: PlayerId[] = Array.from({ length: players }, (_, at) => at + 1);
  const sides = [1, 0].map((rest) => ids.filter((id) => id % 2 === rest));
  return { extensions: { teams: { sides } } };
}
