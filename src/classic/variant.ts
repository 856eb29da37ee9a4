import { BoardRulesError } from '../core/errors.js';
import { defineVariant, type Variant } from '../core/variant.js';
import { awaiting, candidates } from './choices.js';
import { standings } from './ending.js';
import { checkDiceTotal, rentOn } from './rent.js';
import { rulebook } from './rulebook.js';
import { parseClassicRules } from './setup/parse-rules.js';
import { reshuffle, setup } from './setup/start.js';
import { stateFlaw } from './setup/state-flaws.js';
import { positionShape, stateShape } from './setup/state-shape.js';
import { tablesOf } from './tables.js';
import type { ClassicTypes } from './types.js';

function defineClassic(): Variant<ClassicTypes> {
  return defineVariant<ClassicTypes>({
    name: 'classic',
    version: 1,
    parseRules: parseClassicRules,
    positionShape: positionShape(),
    stateShape: stateShape(),
    seats: ({ maxPlayers }) => ({ min: 2, max: maxPlayers, setBy: 'rules.maxPlayers' }),
    tables: tablesOf,
    setup,
    moves: rulebook(),
    awaiting,
    legalMoves: candidates,
    standings,
    rentFor(view, square, book, diceTotal) {
      const refusal = checkDiceTotal(square, diceTotal, book);
      if (refusal) throw new BoardRulesError(refusal);
      return rentOn(view, square, book, diceTotal ?? 0);
    },
    validate: stateFlaw,
    reshuffle,
  });
}

/** The whole rulebook, as a value for `createEngine`, the simulator and the adapter. */
export const classic: Variant<ClassicTypes> = /* @__PURE__ */ defineClassic();
