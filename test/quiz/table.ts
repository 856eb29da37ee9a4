import { applyMove, createGame, isLeft, unwrap } from 'board-rules/quiz';

export const [HOST, ADA, BO, CY] = [0, 1, 2, 3];
export const LEVELS = ['easy', 'medium', 'hard'];
export const QUESTION_SQUARES = [...Array(24).keys()].filter((square) => square % 6 !== 0);

/** A question whose right answer is "yes". */
export const yesNo = (prompt, more = {}) => ({
  kind: 'choice',
  prompt,
  options: ['yes', 'no'],
  correct: [0],
  explanation: `Because of ${prompt}`,
  ...more,
});

/** `each` questions for every level of topics "T1", "T2" and so on. */
export const bankOf = (topics, each) =>
  Array.from({ length: topics }, (_, at) => `T${at + 1}`).flatMap((topic) =>
    LEVELS.flatMap((level) =>
      Array.from({ length: each }, (_, n) => yesNo(`${topic} ${level} ${n}?`, { topic, level })),
    ),
  );

/** Ada and Bo at a table with real dice, and two questions at each level of each square. */
export const table = ({ rules = {}, players = ['Ada', 'Bo'], seed = 1, ...position } = {}) =>
  createGame({
    variant: 'quiz',
    players,
    seed,
    rules: { manualDice: true, questions: bankOf(20, 2), ...rules },
    position: { ...position, players: position.seats, seats: undefined },
  });

// A move with no `player` is made by the player whose turn it is.
export const roll = (...dice) => ({ type: 'roll', dice });
export const attempt = (more = {}) => ({ type: 'attempt', ...more });
export const answer = (answer) => ({ type: 'answer', answer });
export const right = answer('yes');
export const wrong = answer('no');
export const pass = { type: 'pass' };
export const giveUp = { type: 'giveUp' };
export const block = (square) => ({ type: 'block', square });
export const vote = (player) => ({ type: 'voteToEnd', player });
export const host = (type, more = {}) => ({ type, player: HOST, ...more });
export const landOn = (square) => (game) => host('resolveSquare', { target: game.current, square });
export const verdict = (result, more) => (game) =>
  host('verdict', { id: game.phase.id, result, ...more });

const send = (game, move) =>
  applyMove(game, { player: game.current, ...(typeof move === 'function' ? move(game) : move) });

export const play = (game, ...moves) => moves.reduce((now, move) => unwrap(send(now, move)), game);

export function refusal(game, move) {
  const result = send(game, move);
  return isLeft(result) ? result.left.code : 'accepted';
}

export const scores = (game) => game.players.map(({ score }) => score);
export const told = (game, type) => game.events.filter((event) => event.type === type);

/** A game in which Ada has just been asked the bank's only question. */
export const asking = (question, rules = {}, seed = 1) =>
  play(table({ seed, rules: { questions: [question], ...rules } }), roll(1), attempt());
