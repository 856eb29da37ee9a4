import { type BotName, builtInBots } from 'board-rules/bots';
import { unwrap } from 'board-rules/classic';
import * as v from 'valibot';
import { isEditionName, switchesOf, teamRules } from '../../classic/game/editions.js';
import { AMOUNTS, DEFAULT_RULES, rulesOf } from '../../classic/setup/options.js';
import { english } from '../../classic/words/en.js';
import { type GameKind, type GameRules, parseRulesOf } from './variant.js';

export const LABELS = english.setup;

export const isBotName = (name: unknown): name is BotName =>
  typeof name === 'string' && Object.hasOwn(builtInBots, name);

export const choicesShape = v.object({
  bots: v.array(v.custom<BotName>(isBotName)),
  rotateSeats: v.boolean(),
  games: v.string(),
  seed: v.string(),
  edition: v.string(),
  inTeams: v.optional(v.boolean(), false),
  /** The rules that are turned from their defaults. */
  switched: v.array(v.string()),
  /** By rule. One that is empty is left to its default. */
  amounts: v.record(v.string(), v.string()),
});

/** The form as it was typed. The library checks it. */
export type Choices = v.InferOutput<typeof choicesShape>;

/** What to run. A `baseline` gives only its rules and its bots. */
export interface Plan {
  readonly choices: Choices;
  readonly baseline?: Choices;
}

export const FIRST_CHOICES: Choices = {
  bots: ['expert', 'trader', 'trader', 'passive'],
  rotateSeats: true,
  games: '1000',
  seed: '1',
  edition: DEFAULT_RULES.edition,
  inTeams: false,
  switched: [],
  amounts: {},
};

export const kindOf = ({ edition, inTeams }: Choices): GameKind => ({
  edition: isEditionName(edition) ? edition : undefined,
  inTeams,
});

/** The switches that are on, of those that the edition has. */
export const switchesOn = ({ edition, switched }: Choices) =>
  switchesOf(edition).filter((rule) => switched.includes(rule));

export function parseChoices(choices: Choices) {
  const { edition, inTeams, bots, amounts } = choices;
  const rules = rulesOf(
    (rule) => switchesOn(choices).includes(rule),
    (rule) => amounts[rule],
  );
  return parseRulesOf(kindOf(choices), {
    ...(!isEditionName(edition) && { edition }),
    ...(inTeams && teamRules(bots.length)),
    ...rules,
  });
}

/** The rules of some choices, in a few words each. */
export function describeRules(choices: Choices): string[] {
  const { rules } = experimentOf(choices);
  return [
    LABELS.editions[isEditionName(choices.edition) ? choices.edition : rules.edition],
    ...(choices.inTeams ? [LABELS.switches.teams[0]] : []),
    ...switchesOn(choices).map((rule) => LABELS.switches[rule][0]),
    ...AMOUNTS.filter((rule) => choices.amounts[rule]).map(
      (rule) => `${LABELS.amounts[rule]} ${rules[rule]}`,
    ),
  ];
}

/** What a comparison can change: the rules and the bots. */
export const describeSide = (choices: Choices) =>
  [...describeRules(choices), choices.bots.join(', ')].join(' · ');

/** What `simulate` is given, with the game as plain data. */
export interface Experiment {
  readonly bots: readonly BotName[];
  readonly rotateSeats: boolean;
  readonly games: number;
  readonly seed: string;
  readonly kind: GameKind;
  readonly rules: GameRules;
}

/** Throws if the rules are refused. */
export function experimentOf(choices: Choices): Experiment {
  const { bots, rotateSeats, games, seed } = choices;
  return {
    bots,
    rotateSeats,
    games: Number(games),
    seed,
    kind: kindOf(choices),
    rules: unwrap(parseChoices(choices)),
  };
}
