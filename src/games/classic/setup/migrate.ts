import { isRecord } from '../../../core/model/json.js';
import { withPublicAgenda } from '../../../core/rules/stored.js';
import type { Saved } from '../../../core/storage/saves.js';

/** From format 1 to format 2. */
export function migrate({ lapBeforeBidding, ...saved }: Saved): Saved {
  const state = withPublicAgenda(saved, 'classic');
  const { rules } = saved;
  // A game without this mark let players bid for a building before their lap. Its history may have
  // such a bid, so the game keeps that rule.
  const keepsOldBids = isRecord(rules) && rules.lapBeforeBuying === true && !lapBeforeBidding;
  return keepsOldBids ? { ...state, rules: { ...rules, buildingBidsBeforeLap: true } } : state;
}
