import * as v from 'valibot';
import { memoize } from '../core/engine/lookup.js';
import { BoardRulesError } from '../core/model/errors.js';
import type { GameTypes } from '../core/model/variant.js';
import type { Lookup } from '../games/classic/model/game.js';
import type { ClassicTypes } from '../games/classic/model/types.js';
import { checkedWalk, optionsShape } from './options.js';
import { IN_JAIL } from './stops.js';
import type { LandingOdds, LandingOddsOptions } from './types.js';
import { sharesOf, type Walk, walkOf } from './walk.js';

function oddsOf(walk: Walk, per: LandingOddsOptions['per']): LandingOdds {
  const squares = walk.rules.board.map(() => 0);
  let inJail = 0;
  for (const [at, share] of sharesOf(walk, per).entries()) {
    const { place } = walk.tokens[at];
    if (place === IN_JAIL) inJail += share;
    else squares[place] += share;
  }
  return { squares, inJail };
}

/**
 * Where a classic token's rolls or turns end in the long run, solved exactly from the rules.
 * Each card is drawn from a whole deck, and a pay-or-draw card is always paid.
 *
 * @throws A `BoardRulesError` with an {@link OddsErrorCode}.
 * @example
 * ```ts
 * import { landingOdds } from 'board-rules/sim';
 *
 * const { squares, inJail } = landingOdds({ jail: 'leave', per: 'roll' });
 * console.log(squares[24].toFixed(4), inJail.toFixed(4)); // 0.0319 0.0395
 * ```
 */
export function landingOdds<Types extends GameTypes = ClassicTypes>(
  options: LandingOddsOptions<Types>,
): LandingOdds {
  const walk = checkedWalk(options, optionsShape({ per: v.picklist(['roll', 'turn']) }));
  return oddsOf(walk, options.per);
}

/**
 * The odds for each roll under a game's complete rules, for bots, which must play whatever the
 * rules are: what the odds cannot follow is left out, and in a chain too large to solve all squares are alike.
 */
export const estimatedOdds = /* @__PURE__ */ memoize((lookup: Lookup): LandingOdds => {
  const { rules } = lookup;
  try {
    return oddsOf(walkOf(lookup, { jail: 'leave' }), 'roll');
  } catch (error) {
    if (!(error instanceof BoardRulesError)) throw error;
    return { squares: rules.board.map(() => 1 / rules.board.length), inJail: 0 };
  }
});
