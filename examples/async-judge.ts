// An asynchronous judge marks the answers, as a code runner or an online judge would. Here the
// answers are regular expressions, and the judge tries each on the cases in the question's `meta`.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  applyMove,
  createGame,
  describeEvent,
  isLeft,
  type QuizMarking,
  type QuizMove,
  type QuizVerdictMove,
  viewFor,
} from 'board-rules/quiz';

type Finding = Pick<QuizVerdictMove, 'result' | 'feedback'>;

const PATIENCE_MS = 50;

let game = createGame({
  variant: 'quiz',
  players: ['Ada', 'Bo', 'Cy'],
  seed: 1,
  rules: {
    judge: 'host',
    manualDice: true,
    questions: [
      {
        kind: 'text',
        prompt: 'Write a regular expression for a binary number that is even.',
        accepted: ['[01]*0'],
        meta: { '0': true, '110': true, '11': false, '20': false },
      },
    ],
  },
});

function send(move: QuizMove): void {
  const result = applyMove(game, move);
  if (isLeft(result)) {
    console.log(`Refused: ${result.left.message}`);
    return;
  }
  game = result.right;
  for (const event of game.events) console.log(describeEvent(game, event));
}

/** A real judge runs what players write in a sandbox, with limits on time and memory. */
async function judge({ question, answer }: QuizMarking, delay: number): Promise<Finding> {
  await sleep(delay);
  const pattern = new RegExp(`^(?:${answer})$`);
  const cases = Object.entries(question.meta ?? {});
  const failed = cases.find(([text, matches]) => pattern.test(text) !== matches);
  return failed ? { result: 'wrong', feedback: `It fails on ${failed[0]}.` } : { result: 'right' };
}

async function takeTurn(answer: string, delay: number): Promise<void> {
  const player = game.current;
  send({ type: 'roll', player, dice: [player] });
  send({ type: 'attempt', player });
  send({ type: 'answer', player, answer });

  // Only the host's view has the answer and the question's `meta`.
  const { phase, marking } = viewFor(game, 'host');
  if (phase.type !== 'verdict' || !marking) return;
  const rule = (finding: Finding) => send({ type: 'verdict', player: 0, id: phase.id, ...finding });

  // The verdict names the answer, so one that comes after the timeout cannot mark another.
  const timeout = setTimeout(rule, PATIENCE_MS, { result: 'void', feedback: 'The judge is slow.' });
  const finding = await judge(marking, delay).catch(
    (): Finding => ({ result: 'wrong', feedback: 'It does not compile.' }),
  );
  clearTimeout(timeout);
  rule(finding);
}

await takeTurn('(0|1)*0', 5);
await takeTurn('\\d*0', 5);
await takeTurn('[01]*0', 2 * PATIENCE_MS);
console.log(game.players.map(({ name, score }) => `${name} ${score}`).join(', '));
