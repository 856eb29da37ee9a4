import { type ClassicView, describeEvent, formatMoney, standings } from 'board-rules/classic';

interface Props {
  game: ClassicView;
  outcome: NonNullable<ClassicView['outcome']>;
  onNewGame(): void;
}

export function Result({ game, outcome, onNewGame }: Props) {
  return (
    <>
      <h2>{describeEvent(game, { type: 'gameEnded', ...outcome })}</h2>
      <table aria-label="Standings">
        <tbody>
          {standings(game).map(({ player, rank, name, score }) => (
            <tr key={player}>
              <td>{rank}</td>
              <th scope="row">{name}</th>
              <td class="number">{formatMoney(game, score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <button type="button" class="primary" onClick={onNewGame}>
          Play again
        </button>
      </div>
    </>
  );
}
