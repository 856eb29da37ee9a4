import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { filesIn } from '../docs/snippets.js';
import { typeErrors } from '../package/compiler.js';

const RUNS = [
  ['exam.ts', /Final status\n\$1561 +1 +\$1519 +3 +1 +1 +2\n$/],
  [
    'tour.ts',
    /^dog.*\$1561.*Quiz.* wins.*Classic.*One player is left.* 1\. In Jail +\d+\.\d\d%\n( +\d+\. .*%\n){9}$/s,
  ],
  ['terminal.ts starter', /1\. dog: 1561/],
  ['terminal.ts quiz', /The last round is over/],
  ['terminal.ts classic', /The last round is over/],
  ['quiz-from-file.ts', /^Read \d+ questions as table-csv.*Accuracy/s],
  ['async-judge.ts', /is not waiting for a verdict/],
  ['code-quiz.ts', /ran out of time.*n is 13.*All 10 tests pass.*Bo 64/s],
  ['custom-board.ts', / 0\.0% Caught Smuggling.* of 200 games/s],
  ['landing-frequency.ts', /holds +In Jail comes first/],
  ['tournament.ts 40', /expert.*trader.*passive.*random/s],
  ['jackpot.ts 40', /jackpot.*interval -?\d+\.\d to -?\d+\.\d\), which .* luck/s],
  ['colour-groups.ts 40', /orange +\d+\.\d% \(.*\) of \d+ games/],
  ['endless-games.ts 40', /^\d+\.\d% \(.*\) of 40 games were unfinished/],
  ['search-bot.ts 4', /searcher, in place of trader #1, wins/],
  ['fourth-variant.ts', /wins again/],
  ['our-town.ts', /as a loan.*After a save and a load: \{"loans".*trader.*passive/s],
  ['board-picture.ts', /^<svg .*<desc>Round 14.*a hotel.*<\/svg>\n$/s],
  [
    'pueblo.ts',
    /Ronda 1 de 3, turno de Ana.*Ahora no: la partida espera una tirada.*Ha terminado la última ronda/s,
  ],
  ['text-agent.ts', /Tool call: \{"type":"offerTrade".*Refused: .*wins\./s],
  ['react.tsx', /<button type="button">Ada: roll<\/button>/],
  ['room.ts', /after move 0\..*Bo rolls.*Robot rolls.*after move [1-9].*Ada rolls/s],
  ['multiplayer.ts', /a client has no secrets: true/],
];

test.concurrent.each(RUNS)('%s', async (command, output) => {
  const { stdout } = await promisify(execFile)('npx', `tsx examples/${command}`.split(' '));
  expect(stdout).toMatch(output);
});

test('every example is run', () => {
  const run = new Set(RUNS.map(([command]) => command.split(' ')[0]));
  expect([...run].sort()).toEqual(
    readdirSync('examples')
      .filter((name) => /\.tsx?$/.test(name))
      .sort(),
  );
});

test('the examples compile under strict, against the build', () => {
  // The classroom's pages use Preact, so `tsc -p docs/play` checks them with the site's pages.
  const files = filesIn('examples', /\.tsx?$/).filter((file) => !file.includes('classroom/pages'));
  expect(typeErrors(files)).toEqual([]);
});
