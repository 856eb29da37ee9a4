import { isRecord } from '../../core/model/json.js';
import type { GameView } from '../../core/model/state.js';
import type { ReportBoard } from './report.js';

/** Any game that lists named squares in `rules.board` gets those names in its reports. */
export function boardOf({ rules, squares }: GameView): ReportBoard {
  const sites: unknown[] = 'board' in rules && Array.isArray(rules.board) ? rules.board : [];
  const names = Array.from({ length: Math.max(squares.length, 1) }, (_, at) => {
    const site = sites[at];
    return isRecord(site) && typeof site.name === 'string' ? site.name : `Square ${at}`;
  });
  const jail = sites.findIndex((site) => isRecord(site) && site.kind === 'jail');
  return { names, jail: jail < 0 ? null : jail };
}
