import type { DeckName } from '../model/board.js';
import type { Context, Game, NextPhase, PlayerDraft } from '../model/game.js';

/** A drawn card goes to the bottom, but a jail card stays out while it is held. */
export function takeCard(
  game: Game,
  drawer: PlayerDraft,
  deck: DeckName,
  context: Context,
): NextPhase {
  const pile = game.hidden.decks[deck];
  const index = pile.shift();
  if (index === undefined) return undefined;
  const card = context.rules.decks[deck][index];
  if (card.type === 'getOutOfJail') drawer.jailCards.push(deck);
  else pile.push(index);
  context.emit({ type: 'cardDrawn', player: drawer.id, deck, card: index });
  return context.tables.cards[card.type]?.play(game, drawer, card, context);
}
