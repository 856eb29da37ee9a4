import { deedOf, type Goods, type Offer, playerOf } from 'board-rules';
import { groupStyle } from '../../shared/groups.js';
import type { Table } from '../game/table.js';

/** A deed's name with its colour and its price, and what its mortgage would cost whoever receives it. */
export function Lot({ table, square }: { table: Table; square: number }) {
  const { game, words, money } = table;
  const deed = deedOf(game, square);
  if (!deed) return null;
  return (
    <span class="lot">
      <span class="swatch" style={groupStyle(deed.group)} />
      <span>
        {deed.name} <small class="muted">{money(deed.price)}</small>
        {deed.mortgaged && (
          <small class="muted"> {words.deed.interest(money(deed.interest))}</small>
        )}
      </span>
    </span>
  );
}

export function Total({ table: { game, words, money }, goods }: { table: Table; goods: Goods }) {
  const prices = goods.squares.map((square) => deedOf(game, square)?.price ?? 0);
  const total = prices.reduce((sum, price) => sum + price, goods.cash);
  return <small class="total">{words.trade.total(money(total))}</small>;
}

export function Terms({ table, offer }: { table: Table; offer: Offer }) {
  const { game, words, money } = table;
  const side = (giver: number, { cash, squares, jailCards }: Goods) => (
    <div class="side">
      <h3>{words.trade.gives(playerOf(game, giver).name)}</h3>
      {squares.map((square) => (
        <Lot key={square} table={table} square={square} />
      ))}
      {jailCards > 0 && <span>{words.players.jailCards(jailCards)}</span>}
      {(cash > 0 || squares.length + jailCards === 0) && <span>{money(cash)}</span>}
      {squares.length > 0 && <Total table={table} goods={{ cash, squares, jailCards }} />}
    </div>
  );
  return (
    <div class="sides">
      {side(offer.from, offer.give)}
      {side(offer.to, offer.take)}
    </div>
  );
}
