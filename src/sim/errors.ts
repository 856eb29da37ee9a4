import { BoardRulesError, refuse, refuseField } from '../core/model/errors.js';

/** The reasons for which the simulator throws, beside those for which `createGame` does. */
export type SimulationErrorCode =
  | 'invalid-options'
  | 'illegal-bot-move'
  | 'bot-failed'
  | 'bot-loop'
  | 'game-stalled'
  | 'invalid-report'
  | 'unlike-reports'
  | 'overlapping-reports'
  | 'invalid-module'
  | 'worker-failed';

export function failure(code: SimulationErrorCode, message: string, cause?: unknown) {
  return new BoardRulesError(refuse(code, message), cause === undefined ? undefined : { cause });
}

export function badField(code: SimulationErrorCode, path: string, complaint: string) {
  return new BoardRulesError(refuseField(code, path, complaint));
}

/** The words of anything thrown. */
export function reasonOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
