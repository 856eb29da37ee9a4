import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import type { ClassicRule, Reader } from '../model/game.js';
import { playerShape } from '../model/shapes.js';
import { payOff } from '../operations/charges.js';
import { checkCash, checkJailCards, type Refusal } from '../operations/checks.js';
import { moveByThrow, NO_FACES } from '../operations/dice.js';
import { isPlaying } from '../operations/holdings.js';
import { fineOf, release, transferJailCard } from '../operations/jail.js';

function checkPrisoner({ view }: Reader, player: PlayerId): Refusal {
  const { inJail, name } = playerOf(view, player);
  return inJail ? undefined : refuseWith('not-in-jail', { player }, `${name} is not in jail.`);
}

/** The ways out of jail, other than a double. */
export const jail: ClassicRule = {
  name: 'jail',
  version: 1,
  keepsOdds: true,
  moves: {
    useJailCard: {
      during: 'roll',
      check: (game, { player }) => checkPrisoner(game, player) ?? checkJailCards(game, player, 1),
      play(game, { player }) {
        transferJailCard(game, player, BANK);
        release(game, player, 'card');
      },
    },
    payFine: {
      during: 'roll',
      check: (game, { player }) =>
        checkPrisoner(game, player) ?? checkCash(game, player, game.rules.jailFine),
      play(game, { player }) {
        payOff(game, fineOf(game, player));
        release(game, player, 'fine');
      },
    },
  },
  steps: {
    leaveJail: {
      shape: playerShape(),
      play(game, { player }) {
        if (!isPlaying(game.view, player)) return;
        release(game, player, 'fine');
        moveByThrow(game, { player, steps: game.view.turn.diceTotal, dice: [], faces: NO_FACES });
      },
      isValid({ view }, { player }) {
        const { id, inJail, bankrupt } = playerOf(view, view.current);
        return player === id && (inJail || bankrupt);
      },
    },
  },
};
