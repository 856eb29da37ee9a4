import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { BANK, type Move, type PlayerId } from '../../../core/model/state.js';
import { checkCash, checkDue } from './checks.js';
import { owed, payOff } from './charges.js';
import type { Context, Game, PlayerDraft, Refusal, RuleOf } from '../model/game.js';
import type { Debt } from '../model/phases.js';
import type { ClassicView } from '../model/state.js';
import { jump } from './movement.js';

/** Being jailed ends the rolling and pays no salary. */
export function sendToJail(
  game: Game,
  prisoner: PlayerDraft,
  cause: 'square' | 'card' | 'doubles' | 'extension',
  context: Context,
): undefined {
  const { id: player } = prisoner;
  prisoner.inJail = true;
  if (player === game.current) game.turn.rollDue = false;
  jump(prisoner, context.tables.jail, 'jail', context);
  context.emit({ type: 'jailed', player, cause });
}

export function release(
  prisoner: PlayerDraft,
  by: 'fine' | 'card' | 'double',
  context: Context,
): undefined {
  prisoner.inJail = false;
  prisoner.jailRolls = 0;
  context.emit({ type: 'released', player: prisoner.id, by });
}

export function fineOf(player: PlayerId, { rules }: Context): Debt {
  return owed(player, BANK, rules.jailFine, 'fine');
}

/** Hands over the card held longest. From the bank's hands it goes under its own deck. */
export function transferJailCard(game: Game, from: PlayerId, to: PlayerId, context: Context): void {
  const [deck] = playerOf(game, from).jailCards.splice(0, 1);
  if (to === BANK) {
    const pile = game.hidden.decks[deck];
    pile.push(
      context.rules.decks[deck].findIndex(
        ({ type }, at) => type === 'getOutOfJail' && !pile.includes(at),
      ),
    );
  } else {
    playerOf(game, to).jailCards.push(deck);
  }
  context.emit({ type: 'jailCardTransferred', from, to, deck });
}

function checkPrisoner(view: ClassicView, { player }: Move): Refusal {
  const { inJail, name } = playerOf(view, player);
  return inJail
    ? checkDue(view, player, 'roll')
    : refuseWith('not-in-jail', { player }, `${name} is not in jail.`);
}

export function checkJailCards(view: ClassicView, player: PlayerId, count: number): Refusal {
  const { jailCards, name } = playerOf(view, player);
  if (jailCards.length >= count) return undefined;
  return refuseWith(
    'no-jail-card',
    { player, held: jailCards.length, needed: count },
    `${name} has ${jailCards.length} jail cards, and needs ${count}.`,
  );
}

export const payFine: RuleOf<'payFine'> = {
  check: (view, move, lookup) =>
    checkPrisoner(view, move) ?? checkCash(view, move.player, lookup.rules.jailFine),
  play(game, { player }, context) {
    payOff(game, fineOf(player, context), context);
    return release(playerOf(game, player), 'fine', context);
  },
};

export const useJailCard: RuleOf<'useJailCard'> = {
  check: (view, move) => checkPrisoner(view, move) ?? checkJailCards(view, move.player, 1),
  play(game, { player }, context) {
    transferJailCard(game, player, BANK, context);
    return release(playerOf(game, player), 'card', context);
  },
};
