import { type ClassicPlayer, formatMoney, netWorth, type PlayerId } from 'board-rules/classic';
import type { WinChance } from 'board-rules/sim';
import { colourOf, Token } from '../../shared/token.js';
import type { Match, Seat } from '../game/match.js';
import { useChances } from '../game/use-chances.js';

const percent = (share: number) => `${Math.round(100 * share)}%`;

function notesOn({ bankrupt, inJail, jailCards }: ClassicPlayer, seat: Seat): string {
  return [
    seat !== 'person' && `${seat} bot`,
    bankrupt ? 'bankrupt' : inJail && 'in jail',
    jailCards.length > 0 && `${jailCards.length} jail card${jailCards.length > 1 ? 's' : ''}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function Meter({ odds }: { odds?: WinChance }) {
  if (!odds) return <span class="muted">…</span>;
  return (
    <span class="meter" title={`Likely between ${percent(odds.low)} and ${percent(odds.high)}`}>
      <span class="track">
        <span style={{ width: percent(odds.value), background: colourOf(odds.player) }} />
      </span>
      {percent(odds.value)}
    </span>
  );
}

interface Props {
  match: Match;
  /** Whose deeds are shown. */
  chosen: PlayerId;
  onChoose(player: PlayerId): void;
}

export function Players({ match, chosen, onChoose }: Props) {
  const game = match.history.present;
  const { chances, stale } = useChances(game);
  return (
    <section class="card players">
      <table aria-label="Players" data-stale={stale}>
        <thead>
          <tr>
            <th>Player</th>
            <th class="number">Cash</th>
            <th class="number">Worth</th>
            <th class="number" title="From playing this game out many times with trader bots">
              To win
            </th>
          </tr>
        </thead>
        <tbody>
          {game.players.map((player, at) => (
            <tr key={player.id} class={player.bankrupt ? 'out' : ''}>
              <th scope="row">
                <button
                  type="button"
                  title="Show their deeds"
                  aria-pressed={player.id === chosen}
                  onClick={() => onChoose(player.id)}
                >
                  <Token player={player} />
                  <span>
                    {player.name} <small class="muted">{notesOn(player, match.seats[at])}</small>
                  </span>
                </button>
              </th>
              <td class="number cash">{formatMoney(game, player.cash)}</td>
              <td class="number muted">{formatMoney(game, netWorth(game, player.id))}</td>
              <td class="number">
                <Meter odds={chances?.[at]} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
