import { classic, createEngine, type TypesOf } from 'board-rules';
import { extendClassic, teams } from 'board-rules/extensions';
import { EDITIONS, isEditionName } from '../../classic/game/editions.js';

/** Which game is simulated. It is plain data, so that a worker can be sent it. */
export interface GameKind {
  /** Junior or Mega. The other editions are rules of classic. */
  readonly edition: string | undefined;
  readonly inTeams: boolean;
}

export function variantOf({ edition, inTeams }: GameKind) {
  const options = isEditionName(edition) ? EDITIONS[edition] : undefined;
  if (!options && !inTeams) return classic;
  const name = inTeams ? `${options?.name ?? 'classic'} in teams` : `${options?.name}`;
  const extensions = [...(options?.extensions ?? []), ...(inTeams ? [teams] : [])];
  return extendClassic({ ...options, name, extensions });
}

export type GameRules = TypesOf<ReturnType<typeof variantOf>>['state']['rules'];

export function parseRulesOf(kind: GameKind, rules: object) {
  const variant = variantOf(kind);
  return createEngine([variant]).parseRules(variant.name, rules);
}
