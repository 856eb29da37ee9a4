/** A card that draws again needs another card in the deck that ends the drawing, and is never held. */
export function checkDrawingEnds(deck: readonly { type: string; mayDraw?: boolean }[]) {
  const ends = deck.some(
    ({ type, mayDraw }) => type !== 'seatCard' && type !== 'getOutOfJail' && !mayDraw,
  );
  return ends ? undefined : 'needs a card that does not lead to another card';
}
