// The build runs this to write the JSON Schemas of each game's rules and moves.
import { mkdirSync, writeFileSync } from 'node:fs';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import {
  cardFields,
  rulesShape as classicRules,
  siteFields,
} from '../src/games/classic/setup/rules-shape.js';
import { plainRuntime } from '../src/games/classic/variant.js';
import { rulesShape as quizRules } from '../src/games/quiz/model/rules.js';
import { rulesShape as starterRules } from '../src/games/starter/rules.js';
import { type AnyVariant, classic, quiz, starter } from '../src/index.js';

function schemaOf(shape: v.GenericSchema): JsonSchema {
  return toJsonSchema(shape, {
    typeMode: 'input',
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

const { squares, cards, dice } = plainRuntime.complete;

/** A roll's shape allows a field for any further die. The schema names those that classic has. */
function fieldsOf(shape: object = {}): v.ObjectEntries {
  const { entries = {}, rest }: { entries?: v.ObjectEntries; rest?: v.GenericSchema } = shape;
  const faces = rest ? dice.map(({ name }) => [name, v.optional(rest)]) : [];
  return { ...entries, ...Object.fromEntries(faces) };
}

/** The library checks each square and card by its own rule. A schema needs them in one union. */
function unionOf(
  rules: ReadonlyMap<string, { shape?: object }>,
  tag: string,
  shared: v.ObjectEntries,
) {
  const options = [...rules].map(([name, { shape }]) =>
    v.strictObject({ [tag]: v.picklist([name]), ...shared, ...fieldsOf(shape) }),
  );
  return v.variant(tag, options);
}

function movesOf({ moves }: AnyVariant): JsonSchema {
  const schemas = Object.entries(moves).map(([type, { shape, by }]) => {
    const player = by === 'host' ? v.literal(0) : v.pipe(v.number(), v.integer(), v.minValue(1));
    const fields = fieldsOf(shape);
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
  [
    classic,
    classicRules(unionOf(squares, 'kind', siteFields()), unionOf(cards, 'type', cardFields())),
  ],
] as const;

mkdirSync('dist/schemas', { recursive: true });

for (const [game, rulesShape] of games) {
  const { name } = game;
  const rules = schemaOf(rulesShape);
  const properties = { $schema: { type: 'string' } as const, ...rules.properties };
  write(name, `The rules of board-rules’ ${name} game`, { ...rules, properties });
  write(`${name}-moves`, `A move of board-rules’ ${name} game`, movesOf(game));
}
