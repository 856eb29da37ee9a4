import { BoardRulesError, isLeft, type RuleError } from 'board-rules';
import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { puebloRules } from '../../../../examples/our-town/pueblo.js';
import { townRules } from '../../../../examples/our-town/town.js';
import { isEditionName, teamRules } from '../game/editions.js';
import type { Match } from '../game/match.js';
import { engineOf, SHIPPED, TOWN } from '../game/variant.js';
import { rulesOf } from './options.js';
import type { Entrant } from './seats.js';

/** The form's value for our town, beside the editions. */
export const OUR_TOWN = 'town';

export function editionOf({ engine, history }: Match): string {
  if (engine.extensions.includes(TOWN[0].name)) return OUR_TOWN;
  return engine.extensions.find(isEditionName) ?? history.present.rules.edition;
}

/** The match that the form describes. Our town has a board for each language. */
export function newMatch(
  form: FormData,
  entrants: readonly Entrant[],
  language: string,
): Either<RuleError, Match> {
  const edition = form.get('edition');
  const inTown = edition === OUR_TOWN;
  const extensions = [...SHIPPED.filter(({ name }) => form.has(name)), ...(inTown ? TOWN : [])];
  const engine = engineOf([
    ...[edition].filter(isEditionName),
    ...extensions.map(({ name }) => name),
  ]);
  const board = isEditionName(edition) ? {} : { edition };
  const { name: variant } = engine.variant;
  const rules = engine.parseRules(variant, {
    ...(inTown ? { ...townRules, ...(language === 'es' && puebloRules) } : board),
    ...(form.has('teams') && teamRules(entrants.length)),
    ...rulesOf(
      (rule) => form.has(rule),
      (rule) => form.get(`rules.${rule}`),
    ),
  });
  if (isLeft(rules)) return rules;
  const players = entrants.map(({ name }) => name.trim());
  const seed = `${form.get('seed')}` || undefined;
  try {
    const game = engine.createGame({ variant, players, rules: rules.right, seed });
    return right({
      engine,
      seats: entrants.map(({ seat }) => seat),
      history: engine.createHistory(game),
    });
  } catch (thrown) {
    if (thrown instanceof BoardRulesError) return left(thrown);
    throw thrown;
  }
}
