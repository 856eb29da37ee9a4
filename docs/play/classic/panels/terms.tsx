import {
  type ClassicView,
  deedOf,
  formatMoney,
  type Goods,
  type Offer,
  playerOf,
} from 'board-rules/classic';

/** A deed's name with its colour, and what its mortgage would cost whoever receives it. */
export function Lot({ game, square }: { game: ClassicView; square: number }) {
  const deed = deedOf(game, square);
  if (!deed) return null;
  return (
    <span class="lot">
      <span class="swatch" data-group={deed.group} />
      <span>
        {deed.name}
        {deed.mortgaged && (
          <small class="muted"> mortgaged: {formatMoney(game, deed.interest)} interest</small>
        )}
      </span>
    </span>
  );
}

export function Terms({ game, offer }: { game: ClassicView; offer: Offer }) {
  const side = (giver: number, { cash, squares, jailCards }: Goods) => (
    <div class="side">
      <h3>{playerOf(game, giver).name} gives</h3>
      {squares.map((square) => (
        <Lot key={square} game={game} square={square} />
      ))}
      {jailCards > 0 && <span>Jail cards: {jailCards}</span>}
      {(cash > 0 || squares.length + jailCards === 0) && <span>{formatMoney(game, cash)}</span>}
    </div>
  );
  return (
    <div class="sides">
      {side(offer.from, offer.give)}
      {side(offer.to, offer.take)}
    </div>
  );
}
