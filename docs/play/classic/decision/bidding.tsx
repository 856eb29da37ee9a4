import type { AuctionPhase, ClassicPlayer } from 'board-rules';
import { useState } from 'preact/hooks';
import { Token } from '../../shared/token.js';
import type { Table } from '../game/table.js';

interface Props {
  table: Table;
  auction: AuctionPhase;
  /** While the bots answer. */
  held: boolean;
}

/** One person's bid or pass. A bid for a building names its site. */
function Bidding({ table, auction, held, bidder }: Props & { bidder: ClassicPlayer }) {
  const { game, engine, narrator, money } = table;
  const { auction: labels } = table.words;
  const { id: player, name, cash } = bidder;
  const ranges = engine.bidRanges(game, player);
  const [site, setSite] = useState<number>();
  const [typed, setTyped] = useState<{ over: AuctionPhase; amount: string }>();
  const range = ranges.find(({ square }) => square === site) ?? ranges.at(0);
  const amount = typed?.over === auction ? typed.amount : `${range?.min ?? ''}`;
  const awaited = engine.awaiting(game).includes(player);
  const bid = (event: Event) => {
    event.preventDefault();
    table.play(
      { type: 'bid', player, amount: Number(amount), square: range?.square },
      labels.amount,
    );
  };
  const status = () => {
    if (awaited) return labels.has(money(cash));
    return auction.leader === player ? labels.leads(money(auction.bid)) : labels.out;
  };
  const pass = { type: 'pass', player } as const;
  const closed = held || !awaited;
  return (
    <form class="bidding" aria-label={labels.by(name)} onSubmit={bid}>
      <Token player={bidder} />
      <span class="bidder">
        <strong>{name}</strong> <small class="muted">{status()}</small>
      </span>
      <input
        type="number"
        aria-label={labels.amount}
        required
        disabled={closed || !range}
        min={range?.min}
        max={range?.max}
        value={amount}
        onFocus={(e) => e.currentTarget.select()}
        onInput={(e) => setTyped({ over: auction, amount: e.currentTarget.value })}
      />
      <button type="submit" disabled={closed || !range}>
        {labels.bid}
      </button>
      <button type="button" disabled={closed} onClick={() => table.play(pass)}>
        {narrator.describeMove(game, pass)}
      </button>
      {auction.prize !== 'lot' && (
        <select
          aria-label={labels.site}
          disabled={closed || !range}
          value={range?.square}
          onChange={(e) => setSite(Number(e.currentTarget.value))}
        >
          {ranges.map(({ square }) => (
            <option key={square} value={square}>
              {game.rules.board[square].name}
            </option>
          ))}
        </select>
      )}
    </form>
  );
}

/** Each person keeps their row to the end, so that no button moves under a pointer. */
export function Auction(props: Props) {
  const { table, auction } = props;
  const { game, words } = table;
  const people = game.players.filter(({ id, bankrupt }) => table.isPerson(id) && !bankrupt);
  return (
    <>
      <h2>
        {words.auction.title}
        {auction.prize === 'lot' && `: ${game.rules.board[auction.square].name}`}
      </h2>
      {people.map((bidder) => (
        <Bidding key={bidder.id} {...props} bidder={bidder} />
      ))}
    </>
  );
}
