// Reads a teacher's file, says what was left out, lets bots play it, and prints the class report.
// Run: npx tsx examples/quiz-from-file.ts [FILE]
import { readFile } from 'node:fs/promises';
import { quizPlayer, seatBot } from 'board-rules/bots';
import { classReportCsv, QUESTION_TEMPLATE, readQuestions } from 'board-rules/questions';
import { applyMove, bankLayout, classReport, createGame, isLeft, unwrap } from 'board-rules/quiz';

const [fileName] = process.argv.slice(2);
const read = await readQuestions(fileName ? await readFile(fileName) : QUESTION_TEMPLATE, {
  fileName,
});
if (isLeft(read)) {
  console.error(read.left.message);
  process.exit(1);
}

const { format, questions, problems, table } = read.right;
console.log(`Read ${questions.length} questions as ${format}.`);
for (const { name, role } of table?.columns ?? []) console.log(`  ${name}: ${role}`);
for (const { line, row, excerpt, message } of problems) {
  console.log(
    `${row ? `Row ${row}` : `Line ${line}`}${excerpt ? `, “${excerpt}”` : ''}: ${message}`,
  );
}
const topics = new Set(bankLayout(questions).squares.map(({ topic }) => topic ?? 'no topic'));
console.log(`On the board: ${[...topics].join(', ')}.\n`);

const rules = { questions, maxRounds: 10 };
let game = createGame({ variant: 'quiz', players: ['Ada', 'Bo'], seed: 1, rules });
const pupils = game.players.map(({ id }) =>
  seatBot(quizPlayer(0.75), { game, player: id, seed: id }),
);
while (!game.outcome) game = unwrap(applyMove(game, pupils[game.current - 1](game)));

console.log(classReportCsv(classReport([game])));
