import { type BotName, builtInBots } from 'board-rules/bots';
import { type ClassicRules, parseRules, unwrap } from 'board-rules/classic';
import * as v from 'valibot';
import { AMOUNTS, HOUSE_RULES, WAYS_TO_PLAY } from '../../classic/setup/options.js';

export const DEFAULT_RULES = unwrap(parseRules('classic', {}));
export const SWITCHES = [...WAYS_TO_PLAY, ...HOUSE_RULES];

export const isBotName = (name: unknown): name is BotName =>
  typeof name === 'string' && Object.hasOwn(builtInBots, name);

export const choicesShape = v.object({
  bots: v.array(v.custom<BotName>(isBotName)),
  rotateSeats: v.boolean(),
  games: v.string(),
  seed: v.string(),
  edition: v.string(),
  /** The rules that are turned from their defaults. */
  switched: v.array(v.string()),
  /** By rule. One that is empty is left to its default. */
  amounts: v.record(v.string(), v.string()),
});

/** The form as it was typed. The library checks it. */
export type Choices = v.InferOutput<typeof choicesShape>;

export const FIRST_CHOICES: Choices = {
  bots: ['expert', 'trader', 'trader', 'passive'],
  rotateSeats: true,
  games: '1000',
  seed: '1',
  edition: DEFAULT_RULES.edition,
  switched: [],
  amounts: {},
};

export function parseChoices({ edition, switched, amounts }: Choices) {
  const turned = SWITCHES.filter(([rule]) => switched.includes(rule));
  const filled = AMOUNTS.filter(([rule]) => amounts[rule]);
  return parseRules('classic', {
    edition,
    ...Object.fromEntries(turned.map(([rule]) => [rule, !DEFAULT_RULES[rule]])),
    ...Object.fromEntries(filled.map(([rule]) => [rule, Number(amounts[rule])])),
  });
}

/** What `simulate` is given. */
export interface Experiment {
  readonly bots: readonly BotName[];
  readonly rotateSeats: boolean;
  readonly games: number;
  readonly seed: string;
  readonly rules: ClassicRules;
}

/** Throws if the rules are refused. */
export function experimentOf(choices: Choices): Experiment {
  const { bots, rotateSeats, games, seed } = choices;
  return { bots, rotateSeats, games: Number(games), seed, rules: unwrap(parseChoices(choices)) };
}
