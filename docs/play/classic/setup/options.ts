import type { ClassicRules, Edition } from 'board-rules/classic';

type RuleOf<Value> = {
  [Name in keyof ClassicRules]-?: ClassicRules[Name] extends Value ? Name : never;
}[keyof ClassicRules];

/** A rule that is ticked to differ from its default. */
export type Switch = readonly [rule: RuleOf<boolean>, label: string, hint: string];

export const EDITIONS: Record<Edition, string> = {
  uk: 'London',
  us: 'Atlantic City',
  'uk-1996': 'London, 1996',
};

export const WAYS_TO_PLAY: readonly Switch[] = [
  ['shortGame', 'Short game', 'The first bankruptcy ends it.'],
  ['speedDie', 'Speed Die', 'A third die, once you have passed GO.'],
];

export const HOUSE_RULES: readonly Switch[] = [
  ['auctions', 'No auctions', 'A declined lot stays with the bank.'],
  ['freeParkingJackpot', 'Free Parking jackpot', 'Taxes and fines pile up there.'],
  ['doubleSalaryOnGo', 'Double salary on GO', 'For landing exactly on it.'],
  ['rentInJail', 'No rent in jail', 'A jailed owner collects nothing.'],
  ['unlimitedBuildings', 'Unlimited buildings', 'The bank never runs short.'],
  ['evenBuilding', 'Uneven building', 'Build on any street of a whole group.'],
  ['lapBeforeBuying', 'One lap before buying', 'Nobody buys until they pass GO.'],
  ['trading', 'No trading', 'Nobody may make an offer.'],
  ['rollAgainAfterJailDouble', 'Roll again out of jail', 'A double in jail earns another roll.'],
];

export const AMOUNTS: readonly (readonly [rule: RuleOf<number | null>, label: string])[] = [
  ['startingCash', 'Starting cash'],
  ['salary', 'Salary'],
  ['freeParkingBonus', 'Free Parking bonus'],
  ['maxRounds', 'Round limit'],
];
