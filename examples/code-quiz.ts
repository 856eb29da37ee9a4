// The quiz on code problems, in the terminal. Players write in a file, and the judge marks it.
// Without a terminal, it plays two prepared JavaScript answers.
// Run: npx tsx examples/code-quiz.ts [javascript | python]
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isCancel, select } from '@clack/prompts';
import { algorithmProblems, createJudge, starterCode } from 'board-rules/judge';
import {
  type AskedQuestion,
  applyMove,
  type CodeProblem,
  classReport,
  createGame,
  describeEvent,
  type QuizMove,
  unwrap,
  viewFor,
} from 'board-rules/quiz';

const live = process.stdin.isTTY;
const language = live && process.argv[2] === 'python' ? 'python' : 'javascript';
// The players run their own code on their own computer, so Python is trusted.
const judge = await createJudge({ language, trusted: true });

const folder = mkdtempSync(join(tmpdir(), 'code-quiz-'));
const file = join(folder, language === 'python' ? 'answer.py' : 'answer.js');
process.on('exit', () => rmSync(folder, { recursive: true }));

const PREPARED = [
  'function countOnes(n) { while (n > 0) n >> 1; }',
  'function countOnes(n) { console.log("n is", n); return n && (n & 1) + countOnes(n >> 1); }',
];

let game = createGame({
  variant: 'quiz',
  players: ['Ada', 'Bo'],
  ...(live
    ? { rules: { questions: algorithmProblems, maxRounds: 3 } }
    : {
        seed: 1,
        rules: {
          questions: algorithmProblems.filter(({ id }) => id === 'countOnes'),
          maxRounds: 1,
          dice: { sides: 4 },
        },
      }),
});

function send(move: QuizMove): void {
  game = unwrap(applyMove(game, move));
  for (const event of game.events) console.log(describeEvent(game, event));
}

const callOf = ({ name }: CodeProblem, args: unknown) =>
  `${name}(${JSON.stringify(args).slice(1, -1)})`;

async function runExamples(question: AskedQuestion, source: string): Promise<void> {
  const { examples, feedback } = await judge.run(question, source);
  for (const [at, { passed, returned, error, output }] of examples.entries()) {
    const outcome = error ?? `Returned ${JSON.stringify(returned)}`;
    console.log(`${output}${passed ? '✓' : '✗'} Example ${at + 1}: ${outcome}`);
  }
  console.log(feedback);
}

/** The player's code, or nothing if they give up. */
async function write(question: AskedQuestion, code: CodeProblem): Promise<string> {
  for (const { args, expected } of code.tests) {
    console.log(`  ${callOf(code, args)} returns ${JSON.stringify(expected)}`);
  }
  if (!live) {
    const source = PREPARED[game.current - 1];
    await runExamples(question, source);
    return source;
  }
  writeFileSync(file, starterCode(code, language));
  const options = ['Run the examples', 'Submit', 'Give up'].map((value) => ({ value }));
  for (;;) {
    const choice = await select({ message: `Write your answer in ${file}, and save it.`, options });
    if (isCancel(choice)) process.exit(0);
    if (choice === 'Give up') return '';
    const source = readFileSync(file, 'utf8');
    if (choice === 'Submit') return source.trimEnd();
    await runExamples(question, source);
  }
}

async function nextMove(): Promise<QuizMove> {
  // Only the host's view has the hidden tests. The phase is what the players see.
  const { phase, marking, current: player } = viewFor(game, 'host');
  if (phase.type === 'verdict' && marking) {
    const judgement = await judge.mark(marking.question, `${marking.answer}`);
    return { type: 'verdict', player: 0, id: phase.id, ...judgement };
  }
  if (phase.type === 'answer' && phase.question.code) {
    const answer = await write(phase.question, phase.question.code);
    return answer ? { type: 'answer', player, answer } : { type: 'giveUp', player };
  }
  return { type: phase.type === 'choose' ? 'attempt' : 'roll', player };
}

while (!game.outcome) send(await nextMove());
await judge.close();
for (const { name, score, grade, reason } of classReport(game).players) {
  console.log(name, score, grade ?? `no grade (${reason})`);
}
