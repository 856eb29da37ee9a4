// Reads each file named on the command line, in a process whose memory the caller has capped.
import { readFileSync } from 'node:fs';
import { readQuestions } from 'board-rules/questions';

for (const path of process.argv.slice(2)) {
  const bytes = readFileSync(path);
  const start = process.cpuUsage();
  const result = await readQuestions(bytes, { essays: true });
  const { user, system } = process.cpuUsage(start);
  const outcome = result._tag === 'Left' ? result.left.code : 'read';
  console.log(JSON.stringify({ outcome, ms: Math.round((user + system) / 1000) }));
}
