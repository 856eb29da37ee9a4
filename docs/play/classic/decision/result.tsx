import { Token } from '../../shared/token.js';
import type { Table } from '../game/table.js';

export function Result({ table, onNewGame }: { table: Table; onNewGame(): void }) {
  const { game, engine, narrator, words } = table;
  return (
    <>
      <h2>{narrator.describePhase(game)}</h2>
      <table aria-label={words.decision.standings}>
        <tbody>
          {engine.standings(game).map(({ player, rank, name, score }) => (
            <tr key={player} class={game.outcome?.winners.includes(player) ? 'winner' : ''}>
              <td>{rank}</td>
              <th scope="row">
                <span class="row">
                  <Token player={{ id: player }} /> {name}
                </span>
              </th>
              <td class="number">{table.money(score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <button type="button" class="primary" onClick={onNewGame}>
          {words.decision.again}
        </button>
      </div>
    </>
  );
}
