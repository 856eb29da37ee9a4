import type { AnyQuizView, PlayerId, QuizPlayer } from 'board-rules/quiz';
import { colourOf, Token } from '../../shared/token.js';
import { TOKENS } from '../words.js';

function Holdings({ player }: { player: QuizPlayer }) {
  if (player.disqualified) return <span class="holdings">Out</span>;
  const held = TOKENS.filter(({ token }) => player.tokens[token] > 0);
  return (
    <span class="holdings">
      {held.map(({ token, name }) => (
        <span key={token} class="holding">
          {name}
          {player.tokens[token] > 1 && ` ×${player.tokens[token]}`}
        </span>
      ))}
      {player.votedToEnd && <span class="holding vote">Votes to end</span>}
    </span>
  );
}

export function Scores({ view, active }: { view: AnyQuizView; active: PlayerId }) {
  return (
    <ul class="scores" aria-label="Scores">
      {view.players.map((player) => (
        <li
          key={player.id}
          class={player.disqualified ? 'out' : undefined}
          aria-current={player.id === active}
          style={{ '--own': colourOf(player.id) }}
        >
          <Token player={player} />
          <span class="score-name">{player.name}</span>
          <strong class="score">{player.score}</strong>
          <Holdings player={player} />
        </li>
      ))}
    </ul>
  );
}
