import { playerOf } from '../../../core/kit/players.js';
import type { PlayerId } from '../../../core/model/state.js';
import { nothing } from '../../../core/rules/rulebook.js';
import type { DeckName } from '../model/board.js';
import type { Game } from '../model/game.js';

/** A drawn card goes to the bottom of its pile, but a jail card stays out while a player holds it. */
export function drawCard(game: Game, player: PlayerId, deck: DeckName): void {
  const { now, rules, rulebook } = game;
  const pile = now.state.hidden.decks[deck];
  const index = pile.shift();
  if (index === undefined) return;
  const card = rules.decks[deck][index];
  if (card.type === 'getOutOfJail') playerOf(now.state, player).jailCards.push(deck);
  else pile.push(index);
  now.emit({ type: 'cardDrawn', player, deck, card: index });
  const rule = rulebook.cards.get(card.type);
  rule?.play(game.as(rule.owner), player, card, nothing);
}
