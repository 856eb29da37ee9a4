import { playerOf, type StarterView } from 'board-rules/starter';
import { RingBoard } from '../shared/ring-board.js';
import { colourOf, Token } from '../shared/token.js';

function Site({ game, at }: { game: StarterView; at: number }) {
  const { name, price, rent } = game.rules.board[at];
  const { owner } = game.squares[at];
  const here = game.players.filter(({ square }) => square === at);
  const holder = owner ? `Owned by ${playerOf(game, owner).name}` : 'For sale';
  return (
    <div class="site">
      <span class="site-owner" style={owner ? { background: colourOf(owner), color: '#fff' } : {}}>
        {at === 0 ? 'Start' : holder}
      </span>
      <strong>{name}</strong>
      <span class="muted">
        {at === 0 ? `Land here for $${game.rules.salary}` : `$${price}, rent $${rent}`}
      </span>
      <span class="row site-tokens">
        {here.map((player) => (
          <Token key={player.id} player={player} />
        ))}
      </span>
    </div>
  );
}

export function Board({ game }: { game: StarterView }) {
  return <RingBoard size={game.squares.length} square={(at) => <Site game={game} at={at} />} />;
}
