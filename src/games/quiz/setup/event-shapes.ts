import * as v from 'valibot';
import type { EventFields, References } from '../../../core/model/events.js';

/** What telling each of the quiz's own events needs. */
export function eventFields({ player, playerOrBank, square }: References): EventFields {
  const word = v.string();
  const words = v.array(word);
  const wordOrNull = v.nullable(word);
  const onSquare = { player, square };
  const withToken = { player, token: word };
  const asked = { kind: word, topic: wordOrNull, prompt: word, options: words };
  return {
    tokenGained: withToken,
    tokenSpent: withToken,
    tokenReturned: withToken,
    asked: { ...onSquare, level: word, question: v.object(asked) },
    submitted: { ...onSquare, id: v.number() },
    marked: { ...onSquare, level: word, result: word, gaveUp: v.boolean(), feedback: wordOrNull },
    solved: { ...onSquare, level: word, previousOwner: playerOrBank },
    passed: { ...onSquare, cause: word },
    keyRevealed: { question: v.object({ ...asked, answers: words, explanation: wordOrNull }) },
    blocked: onSquare,
    blockLifted: onSquare,
    voted: { player },
    voteWithdrawn: { player },
    turnSkipped: { player },
    disqualified: { player, cause: word },
  };
}
