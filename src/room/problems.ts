import type { Problem } from '../core/model/errors.js';

/** What can be wrong with one field in a room. Each text follows the field's path in a sentence. */
const PROBLEMS = {
  'seat-count': 'must have one entry for each of the game’s {count} players',
  'user-seated-twice': 'would give the user "{user}" two seats',
  'bot-as-host': 'would make a bot the host',
  'bot-cannot-play': 'names the bot {bot}, which cannot play this game',
  'member-seated-twice': 'would give a user two seats',
  'not-own-id': 'must be the sender’s own id',
  'no-move-type': 'must be an object with a type',
  'not-own-seat': 'must be {player}, the sender’s seat',
  'log-too-long': 'has more moves than the game',
  'clocks-mismatch': 'must list the players whom the game awaits',
};

export type RoomProblemCode = keyof typeof PROBLEMS;

export const roomProblem = (code: RoomProblemCode): Problem => ({ code, text: PROBLEMS[code] });
