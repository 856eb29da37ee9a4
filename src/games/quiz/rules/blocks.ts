import * as v from 'valibot';
import { checkSquare } from '../../../core/kit/arrivals.js';
import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { wholeNumber } from '../../../core/model/shape.js';
import type { QuizRule, Reader } from '../model/game.js';
import { obstacleAt, openToBlocks } from '../operations/blocks.js';
import { checkToken, moveToken } from '../operations/tokens.js';

const OBSTACLES = { corner: 'is a corner', finished: 'is finished', blocked: 'is blocked already' };

function checkBlockable({ view }: Reader, square: number) {
  const obstacle = obstacleAt(view, square);
  if (!obstacle) return undefined;
  const message = `Square ${square} ${OBSTACLES[obstacle]}.`;
  return refuseWith('cannot-block', { square, obstacle }, message, 'move.square');
}

/** Before rolling, a player may spend a block token on a square. */
export const blocks: QuizRule = {
  name: 'blocks',
  version: 1,
  moves: {
    block: {
      during: 'roll',
      shape: v.strictObject({ square: wholeNumber() }),
      check: (game, { square }) =>
        checkToken(game, 'block') ?? checkSquare(game.view, square) ?? checkBlockable(game, square),
      play(game, { player, square }) {
        moveToken(game, 'tokenSpent', 'block');
        game.now.state.squares[square].blockedBy = player;
        game.now.emit({ type: 'blocked', player, square });
      },
      examples: ({ view }, player) =>
        playerOf(view, player).tokens.block > 0
          ? openToBlocks(view).map((square) => ({ type: 'block', player, square }))
          : [],
    },
  },
};
