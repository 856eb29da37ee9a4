import { bidRanges, formatMoney, type PlayerId, playerOf } from 'board-rules/classic';
import { useState } from 'preact/hooks';
import { Token } from '../../shared/token.js';
import type { Table } from '../game/table.js';
import { MoveButton } from './move-button.js';

/** One person's bid or pass. A bid for a building names its site. */
export function Bidding({ table, player }: { table: Table; player: PlayerId }) {
  const { game } = table;
  const bidder = playerOf(game, player);
  const ranges = bidRanges(game, player);
  const [site, setSite] = useState<number>();
  const [typed, setTyped] = useState<string>();
  const range = ranges.find(({ square }) => square === site) ?? ranges.at(0);
  const amount = typed ?? `${range?.min}`;
  const bid = (event: Event) => {
    event.preventDefault();
    table.play({ type: 'bid', player, amount: Number(amount), square: range?.square });
  };
  return (
    <form class="row bidding" aria-label={`Bidding by ${bidder.name}`} onSubmit={bid}>
      <Token player={bidder} />
      {range && game.phase.type === 'auction' && game.phase.prize !== 'lot' && (
        <select
          aria-label="Where to build"
          value={range.square}
          onChange={(e) => setSite(Number(e.currentTarget.value))}
        >
          {ranges.map(({ square }) => (
            <option key={square} value={square}>
              {game.rules.board[square].name}
            </option>
          ))}
        </select>
      )}
      {range && (
        <>
          <input
            type="number"
            aria-label="Amount"
            required
            min={range.min}
            max={range.max}
            value={amount}
            onFocus={(e) => e.currentTarget.select()}
            onInput={(e) => setTyped(e.currentTarget.value)}
          />
          <button type="submit">Bid</button>
        </>
      )}
      <MoveButton table={table} move={{ type: 'pass', player }} />
      <span class="muted">
        {range ? `up to ${formatMoney(game, range.max)}` : 'Too little cash to bid.'}
      </span>
    </form>
  );
}
