import { type ClassicRules, parseRules, unwrap } from 'board-rules/classic';

export const DEFAULT_RULES = unwrap(parseRules('classic', {}));

export const SHORT_GAME = unwrap(parseRules('classic', { shortGame: true }));

type Rules = readonly (keyof ClassicRules)[];

export const WAYS_TO_PLAY = ['shortGame', 'speedDie'] as const satisfies Rules;

export const HOUSE_RULES = [
  'auctions',
  'freeParkingJackpot',
  'doubleSalaryOnGo',
  'rentInJail',
  'unlimitedBuildings',
  'evenBuilding',
  'lapBeforeBuying',
  'trading',
  'rollAgainAfterJailDouble',
] as const satisfies Rules;

export const SWITCHES = [...WAYS_TO_PLAY, ...HOUSE_RULES];

export const AMOUNTS = [
  'startingCash',
  'salary',
  'freeParkingBonus',
  'maxRounds',
] as const satisfies Rules;

/** A rule that is ticked to differ from its default. */
export type Switch = (typeof SWITCHES)[number];

/** A rule that is typed. */
export type Amount = (typeof AMOUNTS)[number];

/** The rules that a form sets. An empty field is left to its default. */
export function rulesOf(
  isTicked: (rule: Switch) => boolean,
  typed: (rule: Amount) => unknown,
): object {
  return Object.fromEntries([
    ...SWITCHES.filter(isTicked).map((rule) => [rule, !DEFAULT_RULES[rule]]),
    ...AMOUNTS.filter(typed).map((rule) => [rule, Number(typed(rule))]),
  ]);
}
