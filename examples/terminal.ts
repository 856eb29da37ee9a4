// Any game in the terminal, from its legal moves alone. Without a terminal it plays default moves.
// Run: npx tsx examples/terminal.ts [starter | quiz | classic]
import { isCancel, log, select, text } from '@clack/prompts';
import {
  applyMove,
  awaiting,
  type ClassicState,
  createGame,
  defaultMove,
  describeEvent,
  isLeft,
  legalMoves,
  playerOf,
  type QuizState,
  type StarterState,
  standings,
} from 'board-rules';

type Game = StarterState | QuizState | ClassicState;
type Move = NonNullable<ReturnType<typeof defaultMove<Game>>>;

const rules = { maxRounds: process.stdin.isTTY ? 30 : 2 };
const games: Record<string, Game | undefined> = {
  starter: createGame({ variant: 'starter' }),
  quiz: createGame({ variant: 'quiz', rules }),
  classic: createGame({ variant: 'classic', rules }),
};

function labelOf(game: Game, { type, player: _, ...fields }: Move): string {
  const square = game.variant === 'classic' && 'square' in fields && fields.square;
  return `${type} ${square ? game.rules.board[square].name : Object.values(fields).join(' ')}`;
}

/** Typed answers are not among the legal moves, so they are asked for apart. */
async function ask(game: Game, player: number): Promise<Move> {
  const { name } = playerOf<Game['players'][number]>(game, player);
  const question = game.phase.type === 'answer' ? game.phase.question : undefined;
  if (question && question.kind !== 'choice') {
    const choices = question.options.map((option, at) => `\n${at + 1}. ${option}`).join('');
    const items = question.items ? `\nType a number for each of: ${question.items.join(', ')}` : '';
    const typed = await text({ message: `${name}: ${question.prompt}${choices}${items}` });
    if (isCancel(typed)) process.exit(0);
    if (!typed) return { type: 'giveUp', player };
    const picked = typed.match(/\d+/g)?.map((at) => question.options[Number(at) - 1]) ?? [];
    return { type: 'answer', player, answer: question.options.length > 0 ? picked : typed };
  }
  const moves = legalMoves(game, player);
  const options = moves.map((move, value) => ({ value, label: labelOf(game, move) }));
  const picked = await select({ message: `${name}: ${question?.prompt ?? 'your move'}`, options });
  return isCancel(picked) ? process.exit(0) : moves[picked];
}

async function play(first: Game): Promise<void> {
  let game = first;
  while (!game.outcome) {
    const [player] = awaiting(game);
    const move = process.stdin.isTTY ? await ask(game, player) : defaultMove(game, player);
    const result = applyMove(game, move ?? legalMoves(game, player)[0]);
    if (isLeft(result)) log.warn(result.left.message);
    else {
      game = result.right;
      log.message(game.events.map((event) => describeEvent(game, event)).join('\n'));
    }
  }
  for (const { rank, name, score } of standings(game)) log.success(`${rank}. ${name}: ${score}`);
}

const chosen = games[process.argv[2] ?? 'classic'];
if (chosen) await play(chosen);
else {
  console.error(`Choose one of: ${Object.keys(games).join(', ')}.`);
  process.exitCode = 1;
}
