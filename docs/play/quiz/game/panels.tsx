import { gradePlayer, playerOf, type QuizState, revealedQuestions } from 'board-rules/quiz';
import type { FunctionComponent } from 'preact';
import { ConfirmButton } from '../../shared/input/confirm.js';
import { Modal } from '../../shared/input/modal.js';
import { Token } from '../../shared/token.js';
import { Grades } from '../grade-scale.js';
import { Solutions } from '../solution.js';
import { count, LEVELS, TOKENS } from '../words.js';
import { MoveButton, type Play } from './move-button.js';

export const PANELS = ['Rules', 'Explanations', 'Vote to end', 'Teacher'] as const;

export type PanelName = (typeof PANELS)[number];

interface Props {
  game: QuizState;
  play: Play;
  onClose(): void;
  onAbandon(): void;
}

function Rules({ game }: Props) {
  const { worth, startBonus } = game.rules;
  return (
    <>
      <p>
        Roll, then attempt the square’s question or pass. A right answer wins the square, and opens
        its next level: {LEVELS.map((level) => `${worth[level]} for ${level}`).join(', ')}. A wrong
        one costs points, and so does passing on a rival’s square. Below zero, you are out.
      </p>
      <ul>
        <li>
          <strong>Start</strong> pays {count(startBonus.points, 'point')}.
        </li>
        {TOKENS.map(({ name, use }) => (
          <li key={name}>
            <strong>{name}</strong> gives a token that {use}.
          </li>
        ))}
      </ul>
      <p>
        A square has its owner’s colour, a filled box for each level solved, and stripes if it is
        blocked.
      </p>
      <Grades {...gradePlayer(game, game.current)} />
    </>
  );
}

function Explanations({ game }: Props) {
  const questions = revealedQuestions(game);
  return questions.length > 0 ? (
    <Solutions questions={questions} />
  ) : (
    <p>None yet. A question is explained once it cannot be asked again.</p>
  );
}

function Vote({ game, play }: Props) {
  const voters = game.outcome ? [] : game.players.filter(({ disqualified }) => !disqualified);
  return (
    <>
      <p>The game ends when everyone still in agrees, once no question is open.</p>
      {voters.map((player) => (
        <label key={player.id} class="check pick">
          <input
            type="checkbox"
            checked={player.votedToEnd}
            onChange={() =>
              play({ type: player.votedToEnd ? 'withdrawVote' : 'voteToEnd', player: player.id })
            }
          />
          <Token player={player} />
          <span>{player.name} votes to end</span>
        </label>
      ))}
    </>
  );
}

function Teacher({ game, play, onClose, onAbandon }: Props) {
  const playAndClose: Play = (move) => {
    play(move);
    onClose();
  };
  const playing = { view: game, play: playAndClose };
  return (
    <>
      <MoveButton {...playing} move={{ type: 'skipTurn', player: 0 }}>
        Skip {playerOf(game, game.current).name}’s turn
      </MoveButton>
      {game.players.map(({ id, name }) => (
        <MoveButton key={id} {...playing} move={{ type: 'removePlayer', player: 0, target: id }}>
          Take {name} out of the game
        </MoveButton>
      ))}
      <MoveButton {...playing} move={{ type: 'endGame', player: 0 }}>
        End the game and give grades
      </MoveButton>
      <ConfirmButton
        label="Abandon the game"
        warning="This game will be lost for good, with no grades."
        class="danger"
        onConfirm={onAbandon}
      />
    </>
  );
}

const CONTENTS: Record<PanelName, FunctionComponent<Props>> = {
  Rules,
  Explanations,
  'Vote to end': Vote,
  Teacher,
};

export function Panel({ name, ...props }: Props & { name: PanelName }) {
  const Content = CONTENTS[name];
  return (
    <Modal class="panel" label={name} onClose={props.onClose}>
      <header class="page-head">
        <h2>{name}</h2>
        <button type="button" onClick={props.onClose}>
          Close
        </button>
      </header>
      <Content {...props} />
    </Modal>
  );
}
