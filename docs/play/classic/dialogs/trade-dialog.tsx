import {
  type ClassicView,
  checkMove,
  formatMoney,
  type Goods,
  type OfferTradeMove,
  type PlayerId,
  playerOf,
  tradable,
} from 'board-rules/classic';
import { useState } from 'preact/hooks';
import type { Table } from '../game/table.js';
import { Modal } from '../../shared/modal.js';
import { MoveButton } from './move-button.js';
import { Lot } from './terms.js';

const NOTHING: Goods = { cash: 0, squares: [], jailCards: 0 };

interface SideProps {
  game: ClassicView;
  giver: PlayerId;
  goods: Goods;
  onChange(goods: Goods): void;
}

function Side({ game, giver, goods, onChange }: SideProps) {
  const most = tradable(game, giver);
  const toggle = (square: number) => {
    const others = goods.squares.filter((other) => other !== square);
    onChange({ ...goods, squares: goods.squares.includes(square) ? others : [...others, square] });
  };
  const count = (field: 'cash' | 'jailCards', label: string) => (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        min={0}
        max={most[field]}
        placeholder="0"
        onInput={(e) => onChange({ ...goods, [field]: Number(e.currentTarget.value) })}
      />
    </label>
  );
  return (
    <fieldset class="side">
      <legend>{playerOf(game, giver).name} gives</legend>
      {count('cash', `Cash, up to ${formatMoney(game, most.cash)}`)}
      {most.jailCards > 0 && count('jailCards', `Jail cards, up to ${most.jailCards}`)}
      {most.squares.map((square) => (
        <label key={square} class="check">
          <input
            type="checkbox"
            checked={goods.squares.includes(square)}
            onChange={() => toggle(square)}
          />
          <Lot game={game} square={square} />
        </label>
      ))}
    </fieldset>
  );
}

interface Props {
  table: Table;
  from: PlayerId;
  onClose(): void;
}

export function TradeDialog({ table, from, onClose }: Props) {
  const { game } = table;
  const partners = game.players.filter(({ id, bankrupt }) => id !== from && !bankrupt);
  const [to, setTo] = useState(partners[0].id);
  const [give, setGive] = useState(NOTHING);
  const [take, setTake] = useState(NOTHING);
  const move: OfferTradeMove = { type: 'offerTrade', player: from, to, give, take };
  const choose = (partner: PlayerId) => {
    setTo(partner);
    setTake(NOTHING);
  };
  return (
    <Modal label="Trade" class="trade-dialog" onClose={onClose}>
      <label class="row">
        <h2>Trade with</h2>
        <select value={to} onChange={(e) => choose(Number(e.currentTarget.value))}>
          {partners.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <div class="sides">
        <Side game={game} giver={from} goods={give} onChange={setGive} />
        <Side key={to} game={game} giver={to} goods={take} onChange={setTake} />
      </div>
      <footer class="row">
        <MoveButton table={table} move={move} class="primary" />
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <span class="muted" role="status">
          {checkMove(game, move)?.message}
        </span>
      </footer>
    </Modal>
  );
}
