import './board.css';
import { type AnyQuizView, playerOf, stakesFor } from 'board-rules/quiz';
import { RingBoard } from '../../shared/ring-board.js';
import { colourOf, Token } from '../../shared/token.js';
import { LEVELS, TOKENS } from '../words.js';

const signOf = (kind: string) => TOKENS.find(({ token }) => token === kind)?.sign ?? '★';

function Square({ view, at }: { view: AnyQuizView; at: number }) {
  const { kind, name, solvedLevel } = stakesFor(view, at);
  const { owner, solved, blockedBy } = view.squares[at];
  const here = view.players.filter((player) => player.square === at && !player.disqualified);
  const facts = [
    owner > 0 && `owned by ${playerOf(view, owner).name}`,
    solvedLevel && `solved to ${solvedLevel}`,
    blockedBy > 0 && `blocked by ${playerOf(view, blockedBy).name}`,
    ...here.map((player) => `${player.name} is here`),
  ].filter(Boolean);
  const styles = [
    kind === 'question' ? 'square' : 'square special',
    owner > 0 && 'owned',
    blockedBy > 0 && 'blocked',
    view.phase.type === 'choose' && playerOf(view, view.current).square === at && 'landed',
  ];
  return (
    <div class={styles.filter(Boolean).join(' ')} style={owner ? { '--own': colourOf(owner) } : {}}>
      <span class="square-name">{name}</span>
      <span class="visually-hidden">{facts.join(', ')}</span>
      <span class="square-foot">
        <span class={kind === 'question' ? 'pips' : 'sign'} aria-hidden="true">
          {kind === 'question'
            ? LEVELS.map((level, step) => <i key={level} class={step < solved ? 'solved' : ''} />)
            : signOf(kind)}
          {owner > 0 && <Token player={playerOf(view, owner)} />}
          {blockedBy > 0 && <b style={{ color: colourOf(blockedBy) }}>{signOf('block')}</b>}
        </span>
        <span class="visitors">
          {here.map((player) => (
            <Token key={player.id} player={player} />
          ))}
        </span>
      </span>
    </div>
  );
}

export function Board({ view }: { view: AnyQuizView }) {
  return <RingBoard size={view.squares.length} square={(at) => <Square view={view} at={at} />} />;
}
