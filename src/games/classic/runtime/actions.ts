// The actions that only classic has.

import { playerOf } from '../../../core/kit/players.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import { onlyPlayer } from '../../../core/play/actions.js';
import { isPresent } from '../../../core/play/phases.js';
import type { ActionRule } from '../../../core/rules/game.js';
import type { Game, Reader } from '../model/game.js';
import { startAuction } from '../operations/auction.js';
import { charge, owed } from '../operations/charges.js';
import { checkUnbuilt } from '../operations/checks.js';
import { interestOn, isForSale, transferDeed } from '../operations/holdings.js';
import { release, sendToJail } from '../operations/jail.js';
import { advance, moveToken } from '../operations/movement.js';

interface ActionFields {
  advance: { player: PlayerId; steps: number };
  place: { player: PlayerId; square: number };
  transferDeed: { square: number; to: PlayerId };
  sendToJail: { player: PlayerId };
  releaseFromJail: { player: PlayerId };
  startAuction: { square: number };
}

export const isJailed = ({ view }: Reader, player: PlayerId) => playerOf(view, player).inJail;

/** A prisoner whose fine is already due must pay it, and is released by that. */
export function canRelease({ view, rules }: Reader, player: PlayerId): boolean {
  const { inJail, jailRolls } = playerOf(view, player);
  return inJail && jailRolls < rules.jailTurns;
}

export function canTransfer(game: Reader, square: number, to: PlayerId): boolean {
  const isFree = game.tables.places[square].isLot && !checkUnbuilt(game, square);
  return isFree && isPresent(game, to) && game.view.squares[square].owner !== to;
}

export const ACTIONS: { [Name in keyof ActionFields]: ActionRule<ActionFields[Name], Game> } = {
  advance: {
    fields: ({ player }) => ({ player, steps: wholeNumber(-1e6, 1e6) }),
    take(game, { player, steps }) {
      if (!isJailed(game, player)) advance(game, player, steps, 'extension');
    },
  },
  place: {
    fields: ({ player, square }) => ({ player, square }),
    take(game, { player, square }) {
      if (!isJailed(game, player)) moveToken(game, player, square, 'direct', 'extension');
    },
  },
  transferDeed: {
    fields: ({ square, playerOrBank }) => ({ square, to: playerOrBank }),
    take(game, { square, to }) {
      if (!canTransfer(game, square, to)) return;
      transferDeed(game, square, to);
      charge(game, owed(to, BANK, interestOn(game, [square]), 'interest'));
    },
  },
  sendToJail: {
    fields: onlyPlayer,
    take(game, { player }) {
      if (!isJailed(game, player) && game.tables.jail >= 0) sendToJail(game, player, 'extension');
    },
  },
  releaseFromJail: {
    fields: onlyPlayer,
    take(game, { player }) {
      if (canRelease(game, player)) release(game, player, 'extension');
    },
  },
  startAuction: {
    fields: ({ square }) => ({ square }),
    take(game, { square }) {
      if (isForSale(game, square)) startAuction(game, 'lot', square);
    },
  },
};
