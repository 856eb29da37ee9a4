import type { Player, PlayerId } from '../../../core/model/state.js';
import { playerColour } from '../colours.js';
import { type Box, centreOf, pack } from '../svg/box.js';
import { element, placed } from '../svg/element.js';
import { escapeText } from '../svg/text.js';

const DIAMETER = 26;

/** A disc with the player's number, so that colour is not all that tells it. */
export function drawToken(player: PlayerId, box: Box): string {
  const { background, text } = playerColour(player);
  const number = String(player);
  const size = Math.min(15, 27 / number.length);
  return placed(
    ...centreOf(box),
    Math.min(box.width, box.height) / DIAMETER,
    element('circle', { r: 12, fill: background, stroke: text, 'stroke-width': 1.5 }),
    element(
      'text',
      { y: size * 0.36, 'font-size': size, 'font-weight': 'bold', fill: text },
      escapeText(number),
    ),
  );
}

export function drawTokens(players: readonly Player[], box: Box): string {
  return pack(box, players.length, DIAMETER)
    .map((cell, at) => drawToken(players[at].id, cell))
    .join('');
}
