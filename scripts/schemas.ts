// The build runs this to write the JSON Schemas of each game's rules and moves.
import { mkdirSync, writeFileSync } from 'node:fs';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { CLASSIC_RULEBOOK } from '../src/games/classic/rulebook.js';
import { rulesShape as classicRules } from '../src/games/classic/setup/rules-shape.js';
import { rulesShape as quizRules } from '../src/games/quiz/model/rules.js';
import { rulesShape as starterRules } from '../src/games/starter/rules.js';
import { type AnyVariant, classic, quiz, starter } from '../src/index.js';

function schemaOf(shape: v.GenericSchema): JsonSchema {
  return toJsonSchema(shape, {
    // JSON Schema cannot say how one field bears on another; the library checks that.
    ignoreActions: ['check', 'finite'],
    // A custom schema is any JSON, such as `meta`.
    overrideSchema: ({ valibotSchema }) => (valibotSchema.type === 'custom' ? {} : undefined),
  });
}

/** In a move, `null` in an optional field counts as left out. */
function withNulls(schema: JsonSchema | boolean): JsonSchema | boolean {
  if (typeof schema === 'boolean' || !schema.properties) return schema;
  const fields = Object.entries(schema.properties).map(([name, field]) => [
    name,
    schema.required?.includes(name)
      ? withNulls(field)
      : { anyOf: [withNulls(field), { type: 'null' }] },
  ]);
  return { ...schema, properties: Object.fromEntries(fields) };
}

function movesOf({ moves }: AnyVariant): JsonSchema {
  const schemas = Object.entries(moves).map(([type, { shape, by }]) => {
    const player = by === 'host' ? v.literal(0) : v.pipe(v.number(), v.integer(), v.minValue(1));
    const fields = shape && 'entries' in shape ? shape.entries : {};
    const { $schema: _, ...schema } = schemaOf(
      v.strictObject(Object.assign({ type: v.literal(type), player }, fields)),
    );
    return withNulls({ title: type, ...schema });
  });
  return { $schema: 'http://json-schema.org/draft-07/schema#', type: 'object', anyOf: schemas };
}

function write(name: string, title: string, schema: JsonSchema): void {
  writeFileSync(`dist/schemas/${name}.json`, `${JSON.stringify({ title, ...schema }, null, 2)}\n`);
}

const games = [
  [starter, starterRules()],
  [quiz, quizRules()],
  [classic, classicRules(CLASSIC_RULEBOOK)],
] as const;

mkdirSync('dist/schemas', { recursive: true });

for (const [game, rulesShape] of games) {
  const { name } = game;
  const rules = schemaOf(rulesShape);
  const properties = { $schema: { type: 'string' } as const, ...rules.properties };
  write(name, `The rules of board-rules’ ${name} game`, { ...rules, properties });
  write(`${name}-moves`, `A move of board-rules’ ${name} game`, movesOf(game));
}
