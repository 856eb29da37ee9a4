import { playerOf } from '../../../core/kit/players.js';
import { BANK, type PlayerId } from '../../../core/model/state.js';
import type { Game, Reader } from '../model/game.js';
import type { Debt } from '../model/phases.js';
import { owed } from './charges.js';
import { moveToken } from './movement.js';

/** A player who is jailed rolls no more in this turn, and gets no salary. */
export function sendToJail(
  game: Game,
  player: PlayerId,
  cause: 'square' | 'card' | 'doubles' | 'extension',
): void {
  const { state } = game.now;
  playerOf(state, player).inJail = true;
  if (player === state.current) state.turn.rollDue = false;
  moveToken(game, player, game.tables.jail, 'direct', 'jail');
  game.now.emit({ type: 'jailed', player, cause });
}

export function release(
  { now }: Game,
  player: PlayerId,
  by: 'fine' | 'card' | 'double' | 'extension',
): void {
  const prisoner = playerOf(now.state, player);
  prisoner.inJail = false;
  prisoner.jailRolls = 0;
  now.emit({ type: 'released', player, by });
}

export function fineOf({ rules }: Reader, player: PlayerId): Debt {
  return owed(player, BANK, rules.jailFine, 'fine');
}

/** Hands over the card that the player has held longest. The bank puts a card under its own deck. */
export function transferJailCard({ now, rules }: Game, from: PlayerId, to: PlayerId): void {
  const [deck] = playerOf(now.state, from).jailCards.splice(0, 1);
  if (to === BANK) {
    const pile = now.state.hidden.decks[deck];
    pile.push(
      rules.decks[deck].findIndex(({ type }, at) => type === 'getOutOfJail' && !pile.includes(at)),
    );
  } else {
    playerOf(now.state, to).jailCards.push(deck);
  }
  now.emit({ type: 'jailCardTransferred', from, to, deck });
}
