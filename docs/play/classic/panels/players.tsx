import type { ClassicPlayer, PlayerId } from 'board-rules';
import type { WinChance } from 'board-rules/sim';
import { colourOf, Token } from '../../shared/token.js';
import type { Seat } from '../game/match.js';
import type { Table } from '../game/table.js';
import { useChances } from '../game/use-chances.js';
import type { Words } from '../words/en.js';
import { ticketsIn } from './terms.js';

type Labels = Words['players'];

const percent = (share: number) => `${Math.round(100 * share)}%`;

function notesOn(
  { game, engine, words: { players: labels } }: Table,
  { id, bankrupt, inJail, jailCards }: ClassicPlayer,
  seat: Seat,
): string {
  const tickets = ticketsIn(engine.tradable(game, id));
  return [
    engine.extensions.includes('teams') && labels.team(engine.sideOf(game, id)),
    seat !== 'person' && labels.bot(seat),
    bankrupt ? labels.bankrupt : inJail && labels.inJail,
    jailCards.length > 0 && labels.jailCards(jailCards.length),
    tickets > 0 && labels.busTickets(tickets),
  ]
    .filter(Boolean)
    .join(', ');
}

/** A figure from an earlier move is struck out until the present one comes. */
function Meter({ odds, stale, labels }: { odds?: WinChance; stale: boolean; labels: Labels }) {
  if (!odds) return <span class="muted">…</span>;
  return (
    <span
      class="meter"
      title={stale ? labels.stale : labels.between(percent(odds.low), percent(odds.high))}
    >
      <span class="track">
        <span style={{ width: percent(odds.value), background: colourOf(odds.player) }} />
      </span>
      {stale ? <s class="muted">{percent(odds.value)}</s> : percent(odds.value)}
    </span>
  );
}

interface Props {
  table: Table;
  seats: readonly Seat[];
  /** Whose deeds are shown. */
  chosen: PlayerId;
  onChoose(player: PlayerId): void;
}

export function Players({ table, seats, chosen, onChoose }: Props) {
  const { game, engine, money } = table;
  const { players: labels } = table.words;
  const { chances, stale } = useChances({ game, extensions: engine.extensions });
  return (
    <section class="card players">
      <table aria-label={labels.title} data-stale={stale}>
        <thead>
          <tr>
            <th>{labels.player}</th>
            <th class="number">{labels.cash}</th>
            <th class="number worth">{labels.worth}</th>
            <th class="number" title={labels.method}>
              {labels.toWin}
            </th>
          </tr>
        </thead>
        <tbody>
          {game.players.map((player, at) => (
            <tr key={player.id} class={player.bankrupt ? 'out' : ''}>
              <th scope="row">
                <button
                  type="button"
                  title={labels.showDeeds}
                  aria-pressed={player.id === chosen}
                  onClick={() => onChoose(player.id)}
                >
                  <Token player={player} />
                  <span>
                    {player.name} <small class="muted">{notesOn(table, player, seats[at])}</small>
                  </span>
                </button>
              </th>
              <td class="number cash">{money(player.cash)}</td>
              <td class="number muted worth">{money(engine.netWorth(game, player.id))}</td>
              <td class="number">
                <Meter odds={chances?.[at]} stale={stale} labels={labels} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
