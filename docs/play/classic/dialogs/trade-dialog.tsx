import {
  type Goods,
  type Offer,
  type OfferTradeMove,
  type PlayerId,
  playerOf,
  tradable,
} from 'board-rules';
import { useState } from 'preact/hooks';
import { Modal } from '../../shared/input/modal.js';
import { gameAfterRejecting, rejectionOf } from '../game/counter-offer.js';
import type { Table } from '../game/table.js';
import { Lot, Total } from '../panels/terms.js';

const NOTHING: Goods = { cash: 0, squares: [], jailCards: 0 };

interface SideProps {
  table: Table;
  giver: PlayerId;
  goods: Goods;
  onChange(goods: Goods): void;
}

function Side({ table, giver, goods, onChange }: SideProps) {
  const { game, money } = table;
  const { trade: labels } = table.words;
  const most = tradable(game, giver);
  const [first] = useState(goods);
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
        defaultValue={`${first[field] || ''}`}
        onInput={(e) => onChange({ ...goods, [field]: Number(e.currentTarget.value) })}
      />
    </label>
  );
  return (
    <fieldset class="side">
      <legend>{labels.gives(playerOf(game, giver).name)}</legend>
      {count('cash', labels.upTo(labels.cash, money(most.cash)))}
      {most.jailCards > 0 && count('jailCards', labels.upTo(labels.jailCards, `${most.jailCards}`))}
      {most.squares.map((square) => (
        <label key={square} class="check">
          <input
            type="checkbox"
            checked={goods.squares.includes(square)}
            onChange={() => toggle(square)}
          />
          <Lot table={table} square={square} />
        </label>
      ))}
      <Total table={table} goods={goods} />
    </fieldset>
  );
}

interface Props {
  table: Table;
  from: PlayerId;
  /** For a counter-offer: the open offer, whose terms the form starts with. */
  answering?: Offer;
  onClose(): void;
}

export function TradeDialog({ table, from, answering, onClose }: Props) {
  const { game, engine, narrator, words } = table;
  const { trade: labels } = words;
  const partners = game.players.filter(({ id, bankrupt }) => id !== from && !bankrupt);
  const [to, setTo] = useState(answering?.from ?? partners[0].id);
  const [give, setGive] = useState(answering?.take ?? NOTHING);
  const [take, setTake] = useState(answering?.give ?? NOTHING);
  const move: OfferTradeMove = { type: 'offerTrade', player: from, to, give, take };
  const refusal = engine.checkMove(
    (answering && gameAfterRejecting(table, answering)) ?? game,
    move,
  );
  const offer = () => (answering ? table.playBoth(rejectionOf(answering), move) : table.play(move));
  const field = refusal?.path?.endsWith('jailCards') ? labels.jailCards : labels.cash;
  const choose = (partner: PlayerId) => {
    setTo(partner);
    setTake(NOTHING);
  };
  return (
    <Modal label={labels.title} class="trade-dialog" onClose={onClose}>
      {answering ? (
        <h2>{labels.counterTo(playerOf(game, to).name)}</h2>
      ) : (
        <label class="row">
          <h2>{labels.partner}</h2>
          <select value={to} onChange={(e) => choose(Number(e.currentTarget.value))}>
            {partners.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <div class="sides">
        <Side table={table} giver={from} goods={give} onChange={setGive} />
        <Side key={to} table={table} giver={to} goods={take} onChange={setTake} />
      </div>
      <footer class="row">
        <button type="button" class="primary" aria-disabled={refusal !== undefined} onClick={offer}>
          {answering ? labels.rejectAndOffer : labels.offer}
        </button>
        <button type="button" onClick={onClose}>
          {words.cancel}
        </button>
        <span class="muted" role="status">
          {refusal ? narrator.describeError(game, refusal, field) : table.refusal}
        </span>
      </footer>
    </Modal>
  );
}
