import { BoardRulesError, refuseWith } from '../model/errors.js';
import type { RuleView } from './state.js';

/**
 * A query that is imported by itself knows only the built-in rules. So it refuses a game whose
 * extensions use one of the `hooks` that its answer depends on.
 */
export function assertUnchanged(
  { ruleChanges = [] }: Pick<RuleView, 'ruleChanges'>,
  query: string,
  hooks: readonly string[],
): void {
  const hook = ruleChanges.find((name) => hooks.includes(name));
  if (hook === undefined) return;
  const message = `This game’s rules use "${hook}", which changes the answer of ${query}. Take ${query} from createEngine([yourVariant]), or give it the variant.`;
  throw new BoardRulesError(refuseWith('extended-game', { query, hook }, message));
}
