import './victory.css';
import { type PlayerId, playerOf } from 'board-rules';
import { colourOf, Token } from '../../shared/token.js';
import type { Table } from '../game/table.js';

const CONFETTI = 36;

const CUP =
  'M6 2h12v2h4v3c0 3-2 5-5 5.5-1 1.5-2 2.2-3.5 2.5v3H17v4H7v-4h3.5v-3C9 14.7 8 14 7 12.5 4 12 2 10 2 7V4h4zM4 6v1c0 1.5.8 2.6 2.2 3.2L6 6zm14 0-.2 4.2C19.2 9.6 20 8.5 20 7V6z';

/** Takes the middle of the board when somebody has won. */
export function Victory({ table, winners }: { table: Table; winners: readonly PlayerId[] }) {
  const { decision: labels, shell } = table.words;
  const names = winners.map((id) => playerOf(table.game, id).name);
  return (
    <div class="victory">
      {Array.from({ length: CONFETTI }, (_, at) => (
        <i
          key={at}
          style={{
            left: `${(100 * (at + 0.5)) / CONFETTI}%`,
            top: `${(at * 37) % 90}%`,
            rotate: `${at * 47}deg`,
            background: colourOf(at + 1),
          }}
        />
      ))}
      <div class="row">
        <svg class="cup" viewBox="0 0 24 24" aria-hidden="true">
          <path d={CUP} />
        </svg>
        {winners.map((id) => (
          <Token key={id} player={{ id }} />
        ))}
      </div>
      <strong>
        {names.length === 1
          ? labels.wins(names[0])
          : labels.shareWin(new Intl.ListFormat(shell.language).format(names))}
      </strong>
    </div>
  );
}
