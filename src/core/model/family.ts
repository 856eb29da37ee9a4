import { problem } from '../words/problems.js';
import { BoardRulesError, refuseField } from './errors.js';
import { isRecord } from './json.js';

/** A state of format 1 has no `family`, so it is known by a rule that only its game has. */
const FORMAT_1_RULES = [
  ['classic', 'jailFine'],
  ['quiz', 'stealRate'],
  ['starter', 'steps'],
] as const;

type Family = (typeof FORMAT_1_RULES)[number][0];

/**
 * The built-in game that a state or a view belongs to, or extends. This is the only test of which game
 * a state is. Its name tells little, since a variant can rename a built-in game or borrow its name.
 */
export function familyOf(view: unknown): Family | undefined {
  if (!isRecord(view) || !isRecord(view.rules)) return undefined;
  const { family, rules } = view;
  if (family === 'classic' || family === 'quiz') return family;
  return 'board' in rules ? FORMAT_1_RULES.find(([, rule]) => rule in rules)?.[0] : undefined;
}

/** For a query of one game, which plain JavaScript could give another game's view. */
export function assertFamily(family: string, view: unknown): void {
  if (familyOf(view) === family) return;
  throw new BoardRulesError(
    refuseField('unknown-variant', 'variant', problem('wrong-value'), { value: `"${family}"` }),
  );
}
