import { playerOf } from '../../../../core/kit/players.js';
import { wholeNumber } from '../../../../core/model/shape.js';
import type { PlayerId } from '../../../../core/model/state.js';
import { isForSale } from '../../operations/holdings.js';
import type { StepRule } from '../../model/game.js';
import type { Step } from '../../model/state.js';
import { owesRent } from '../../operations/rent.js';
import { advance } from '../../turn/landing.js';
import { stepsToNext } from '../../operations/movement.js';

/** On to the next unowned lot or, with none, to the next where rent is owed, or else stay. */
export const mrMonopolyStep: StepRule<Step & { player: PlayerId }> = {
  fields: () => ({ player: wholeNumber() }),
  take(game, { player }, context) {
    const mover = playerOf(game, player);
    if (mover.bankrupt || mover.inJail) return undefined;
    const next = (wanted: (square: number) => boolean) =>
      stepsToNext(mover.square, game.squares.length, wanted);
    const steps =
      next((square) => isForSale(game, square, context)) ??
      next((square) => owesRent(game, player, square, context));
    return steps === undefined ? undefined : advance(game, mover, steps, 'speedDie', context);
  },
  holds: ({ current }, { player }) => player === current,
};
