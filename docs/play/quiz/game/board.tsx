import './board.css';
import { playerOf, type QuizView, stakesFor } from 'board-rules/quiz';
import { RingBoard } from '../../shared/ring-board.js';
import { colourOf, Token } from '../../shared/token.js';
import { LEVELS, TOKENS } from '../words.js';

function Square({ view, at }: { view: QuizView; at: number }) {
  const { kind, name, solvedLevel } = stakesFor(view, at);
  const { owner, solved, blockedBy } = view.squares[at];
  const here = view.players.filter((player) => player.square === at && !player.disqualified);
  const sign = TOKENS.find(({ token }) => token === kind)?.sign ?? '←';
  const facts = [
    owner > 0 && `owned by ${playerOf(view, owner).name}`,
    solvedLevel && `solved to ${solvedLevel}`,
    ...here.map((player) => `${player.name} is here`),
  ].filter(Boolean);
  const styles = [
    kind === 'question' ? 'square' : 'square special',
    owner > 0 && 'owned',
    view.phase.type === 'choose' && view.phase.square === at && 'landed',
  ];
  return (
    <div class={styles.filter(Boolean).join(' ')} style={owner ? { '--own': colourOf(owner) } : {}}>
      <span class="square-name">{name}</span>
      <span class="visually-hidden">{facts.join(', ')}</span>
      <span class="square-foot">
        <span class={kind === 'question' ? 'pips' : 'sign'} aria-hidden="true">
          {kind === 'question'
            ? LEVELS.map((level, step) => <i key={level} class={step < solved ? 'solved' : ''} />)
            : sign}
          {owner > 0 && <Token player={playerOf(view, owner)} />}
        </span>
        <span class="visitors">
          {here.map((player) => (
            <Token key={player.id} player={player} />
          ))}
        </span>
      </span>
      {blockedBy > 0 && (
        <span class="blocked" style={{ background: colourOf(blockedBy) }}>
          Blocked<span class="visually-hidden"> by {playerOf(view, blockedBy).name}</span>
        </span>
      )}
    </div>
  );
}

export function Board({ view }: { view: QuizView }) {
  return <RingBoard size={view.squares.length} square={(at) => <Square view={view} at={at} />} />;
}
