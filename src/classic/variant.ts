import { BoardRulesError } from '../core/model/errors.js';
import { defineVariant, type Variant } from '../core/model/variant.js';
import { standings } from './ledger/ending.js';
import { awaiting, candidates } from './legal-moves.js';
import { tablesOf } from './model/places.js';
import type { ClassicTypes } from './model/state.js';
import { checkDiceTotal, rentOn } from './property/rent.js';
import { rulebook } from './rulebook.js';
import { parseClassicRules } from './setup/parse-rules.js';
import { businessFlaw, countFlaw, holdingsFlaw, recounted } from './setup/save-flaws.js';
import { reshuffle, setup } from './setup/start.js';
import { stateFlaw } from './setup/state-flaws.js';
import { positionShape, stateShape } from './setup/state-shape.js';

function defineClassic(): Variant<ClassicTypes> {
  return defineVariant<ClassicTypes>({
    name: 'classic',
    version: 1,
    parseRules: parseClassicRules,
    positionShape: positionShape(),
    seats: ({ maxPlayers }) => ({ min: 2, max: maxPlayers, setBy: 'rules.maxPlayers' }),
    tables: tablesOf,
    setup,
    moves: rulebook(),
    awaiting,
    legalMoves: candidates,
    standings,
    stateShape: stateShape(),
    reshuffle,
    rentFor(view, square, lookup, diceTotal) {
      const refusal = checkDiceTotal(square, diceTotal, lookup);
      if (refusal) throw new BoardRulesError(refusal);
      return rentOn(view, square, lookup, diceTotal ?? 0);
    },
    validate: (state, lookup) =>
      holdingsFlaw(state, lookup) ??
      stateFlaw(recounted(state), lookup) ??
      countFlaw(state) ??
      businessFlaw(state, lookup),
  });
}

/** The whole rulebook, as a value for `createEngine`, the simulator and the adapter. */
export const classic: Variant<ClassicTypes> = /* @__PURE__ */ defineClassic();
