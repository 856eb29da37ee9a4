import './turn.css';
import { blockableSquares, playerOf, stakesFor, usableTokens } from 'board-rules/quiz';
import { useState } from 'preact/hooks';
import { Token } from '../../shared/token.js';
import { count } from '../words.js';
import { Die } from './die.js';
import { MoveButton, type Playing } from './move-button.js';
import { storyOf } from './story.js';

function Blocking({ view, play }: Playing) {
  const squares = blockableSquares(view);
  const [square, setSquare] = useState(squares[0]);
  const names = squares.map((at) => stakesFor(view, at).name);
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
  return (
    <div class="row aside">
      <select
        aria-label="Square to block"
        value={square}
        onChange={(e) => setSquare(Number(e.currentTarget.value))}
      >
        {names.map((name, at) => (
          <option key={squares[at]} value={squares[at]}>
            {isShared(name) ? `${name} (${squares[at]} from Start)` : name}
          </option>
        ))}
      </select>
      <MoveButton view={view} play={play} move={{ type: 'block', player: view.current, square }}>
        Block it
      </MoveButton>
    </div>
  );
}

function Rolling({ view, play }: Playing) {
  const player = playerOf(view, view.current);
  return (
    <>
      <h2>
        <Token player={player} /> <span>{player.name} to roll</span>
      </h2>
      <MoveButton
        view={view}
        play={play}
        move={{ type: 'roll', player: player.id }}
        class="primary roll"
      >
        Roll the die
      </MoveButton>
      {usableTokens(view, player.id).includes('block') && <Blocking view={view} play={play} />}
    </>
  );
}

function Choosing({ view, play, square }: Playing & { square: number }) {
  const { current: player } = view;
  const { name, levels, rent, steal } = stakesFor(view, square);
  const [extraTry, setExtraTry] = useState(false);
  return (
    <>
      <h2>
        <Token player={playerOf(view, player)} /> <span>{name}</span>
      </h2>
      <div class="row offers">
        {levels.map(({ level, worth, penalty, skips }) => (
          <MoveButton
            key={level}
            view={view}
            play={play}
            move={{ type: 'attempt', player, level, extraTry }}
            class={skips ? undefined : 'primary'}
          >
            {skips ? 'Skip to' : 'Attempt'} {level}{' '}
            <small>
              win {worth}, risk {penalty}
            </small>
          </MoveButton>
        ))}
        <MoveButton view={view} play={play} move={{ type: 'pass', player }}>
          Pass <small>{rent > 0 ? `pay ${rent} rent` : 'free'}</small>
        </MoveButton>
      </div>
      {steal > 0 && (
        <p class="aside">
          A right answer also takes the square and {count(steal, 'point')} from{' '}
          {playerOf(view, view.squares[square].owner).name}.
        </p>
      )}
      {usableTokens(view, player).includes('extraTry') && (
        <label class="check aside">
          <input type="checkbox" checked={extraTry} onChange={() => setExtraTry(!extraTry)} />
          Spend an extra try: a first wrong answer is free
        </label>
      )}
    </>
  );
}

/** What lies in the middle of the board: the last move, and the choice at hand. */
export function Turn({ view, play }: Playing) {
  const dice = view.events.flatMap((event) => (event.type === 'rolled' ? event.dice : []));
  const story = storyOf(view);
  return (
    <div class="turn">
      {story && (
        <p class="story">
          {dice.map((face, at) => (
            <Die key={at} face={face} />
          ))}
          <span>{story}</span>
        </p>
      )}
      {view.phase.type === 'choose' ? (
        <Choosing view={view} play={play} square={view.phase.square} />
      ) : (
        <Rolling view={view} play={play} />
      )}
    </div>
  );
}
