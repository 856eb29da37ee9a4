// A whole class plays the quiz from their phones. docs/guides/classroom.md is the teacher's guide.
// Run: npm run classroom, or npm run classroom -- --lan
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './server/serve.js';

try {
  const { values } = parseArgs({
    options: {
      lan: { type: 'boolean', default: false },
      port: { type: 'string', default: '4680' },
      folder: { type: 'string', default: fileURLToPath(new URL('lessons', import.meta.url)) },
    },
  });
  const { lan, folder } = values;
  const { teacherLink, address, resumed } = await serve({ lan, folder, port: Number(values.port) });
  console.log(`Teacher's link (keep it secret): ${teacherLink}`);
  console.log(
    lan
      ? `Pupils on this network open ${address}`
      : 'Only this computer can connect. To let phones in, run: npm run classroom -- --lan',
  );
  if (resumed) console.log('The last lesson is back where it was. Open your link to go on.');
  console.log(`Lessons are saved in ${folder}. Press Ctrl+C to stop.`);
} catch (error) {
  console.error(`The classroom could not start. ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
