// The host's controls, which the quiz and classic's `hostControls` share.

import { cleanName } from '../../../core/kit/players.js';
import type * as english from '../../../core/words/host.js';

export const HOST_ENDING = 'El anfitrión termina la partida.';

export const turnSkipped: typeof english.turnSkipped = ({ player }, t) =>
  `El anfitrión salta el turno de ${t.name(player)}.`;

export const hostMoves: typeof english.hostMoves = {
  skipTurn: (_, t) => `Saltar el turno de ${t.name(t.view.current)}`,
  removePlayer: ({ target }, t) => `Sacar a ${t.name(target)} de la partida`,
  renamePlayer: ({ target, name }, t) =>
    `Cambiar el nombre de ${t.name(target)} a ${cleanName(name)}`,
  endGame: 'Terminar la partida ya',
};
