import { isRecord } from '../core/model/json.js';
import type { Move } from '../core/model/state.js';
import type { GameTypes, ViewOf } from '../core/model/variant.js';
import type { Seating, UniversalBot } from './bot.js';
import { oneOf, type Random, throwByHand } from './chance.js';

/** Moves that leave a game rather than play it. */
const QUITTING = ['resign', 'voteToEnd'];

/** A listed roll carries only an example of its dice. */
function rethrown<Played extends Move>(move: Played, rules: object, random: Random): Played {
  const { dice, speedDieFaces }: Record<string, unknown> = { ...rules };
  if (!('dice' in move && Array.isArray(move.dice) && isRecord(dice))) return move;
  if (typeof dice.sides !== 'number') return move;
  const roll = {
    ...move,
    dice: throwByHand({ count: move.dice.length, sides: dice.sides }, random),
  };
  return 'speedDie' in move && Array.isArray(speedDieFaces)
    ? { ...roll, speedDie: oneOf(speedDieFaces, random) }
    : roll;
}

function playAtRandom<Types extends GameTypes>({ rules, random, legalMoves }: Seating<Types>) {
  return (view: ViewOf<Types>): Types['move'] => {
    const legal = legalMoves(view);
    const playing = legal.filter(({ type }) => !QUITTING.includes(type));
    const moves = playing.length > 0 ? playing : legal;
    // By type first, so that twenty lots to mortgage do not crowd out the one roll.
    const chosen = oneOf([...new Set(moves.map(({ type }) => type))], random);
    const alike = moves.filter(({ type }) => type === chosen);
    return rethrown(oneOf(alike, random), rules, random);
  };
}

/** Plays any game, your own too, by drawing from its legal moves. It never resigns or votes to end. */
export const random: UniversalBot = /* @__PURE__ */ Object.assign(playAtRandom, {
  displayName: 'random',
  trusted: true,
});
