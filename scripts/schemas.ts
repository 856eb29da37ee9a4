// The build runs this to write the JSON Schema of each game's rules, for editors.
import { mkdirSync, writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { CLASSIC_RULEBOOK } from '../src/classic/rulebook.js';
import { rulesShape as classicUnder } from '../src/classic/setup/rules-shape.js';
import { rulesShape as quiz } from '../src/quiz/model/rules.js';
import { rulesShape as starter } from '../src/starter/rules.js';

const classic = () => classicUnder(CLASSIC_RULEBOOK);

mkdirSync('dist/schemas', { recursive: true });

for (const [name, rulesShape] of Object.entries({ starter, quiz, classic })) {
  const schema = toJsonSchema(rulesShape(), {
    // JSON Schema cannot say how one field bears on another; `parseRules` checks that.
    ignoreActions: ['check', 'finite'],
    // The one custom schema is a question's `meta`, which is any JSON.
    overrideSchema: ({ valibotSchema }) => (valibotSchema.type === 'custom' ? {} : undefined),
  });
  const properties = { $schema: { type: 'string' }, ...schema.properties };
  const document = { title: `The rules of board-rules’ ${name} game`, ...schema, properties };
  writeFileSync(`dist/schemas/${name}.json`, `${JSON.stringify(document, null, 2)}\n`);
}
