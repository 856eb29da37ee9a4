import type { Tagged } from '../../core/model/state.js';
import type { ClassicPhase } from '../model/phases.js';

const AWAITED: Record<string, string> = {
  roll: 'a roll',
  endTurn: 'the turn to be ended',
  buy: 'a lot to be bought or declined',
  auction: 'bids',
  debt: 'a debt to be paid',
  trade: 'an answer to an offer',
  rentRoll: 'a roll for rent',
  payOrDraw: 'a choice to pay or draw',
  bus: 'a choice of bus ride',
  triples: 'a choice of square',
  over: 'nothing',
} satisfies Record<ClassicPhase['type'], string>;

/** What a phase waits for. An extension's is known only by its name. */
export function awaitedIn({ type }: Tagged): string {
  return AWAITED[type] ?? `a decision (${type})`;
}
