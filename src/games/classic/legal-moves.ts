import type { Move, PlayerId } from '../../core/model/state.js';
import { HOST } from '../../core/model/state.js';
import { lotsOf } from './operations/holdings.js';
import type { Lookup } from './model/game.js';
import type { ClassicMove } from './model/moves.js';
import type { ClassicView } from './model/state.js';
import { ruleOf } from './turn/phase.js';

/** Every move worth checking. Mortgages come before sales, which lose half of what was paid. */
export function candidates(view: ClassicView, player: PlayerId, lookup: Lookup): ClassicMove[];
// An extension's moves are among them only in the game that it widens.
export function candidates(view: ClassicView, player: PlayerId, lookup: Lookup): Move[] {
  const { phase } = view;
  const { tables } = lookup;
  const rule = ruleOf(phase, tables);
  // The host has no cash and no lots, so only a phase that awaits the host is asked for answers.
  const mayAnswer = player !== HOST || rule.awaiting(view, phase).includes(HOST);
  const answers = mayAnswer ? rule.answers(view, phase, player, lookup) : [];
  const free = tables.hooks.freeMoves.flatMap((list) => list(view, player, lookup));
  if (player === HOST) return [...answers, ...free];
  const lots = lotsOf(view, player, lookup);
  const onLots = (['mortgage', 'sell', 'unmortgage', 'build'] as const).flatMap((type) =>
    lots.map(({ square }) => ({ type, player, square })),
  );
  return [...answers, ...onLots, ...free, { type: 'resign', player }];
}
