import { readFileSync } from 'node:fs';
import { readQuestions } from 'board-rules/questions';
import { zipSync } from 'fflate';
import { expect } from 'vitest';
import { unwrap } from '../../src/core/model/errors.js';

export const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url));

export const read = async (file, options?) => unwrap(await readQuestions(file, options));

/** What every format gives, without the outline that only a table has. */
export async function contentOf(file, options?) {
  const { format, questions, problems } = await read(file, options);
  return { format, questions, problems };
}

/** Each question as its prompt and the texts of its right answers. */
export const keysOf = ({ questions }) =>
  questions.map((question) => [
    question.prompt,
    ...(question.correct?.map((at) => question.options[at]) ??
      question.accepted ?? [String(question.value)]),
  ]);

export const rolesOf = ({ table }) => table.columns.map(({ role }) => role).join(' ');

export async function refusal(file, options?) {
  const result = await readQuestions(file, options);
  expect(result._tag).toBe('Left');
  return result.left;
}

/** The one question in a file. */
export async function only(file, options?) {
  const { questions } = await read(file, options);
  expect(questions).toHaveLength(1);
  return questions[0];
}

export const listed = ({ problems }) => problems.map(({ line, code }) => [line, code]);

/** One question of Moodle XML with an HTML prompt. `files` go inside the prompt's element. */
export const moodleQuestion = (type, prompt, rest = '', files = '') =>
  `<question type="${type}"><questiontext format="html"><text><![CDATA[${prompt}]]></text>${files}</questiontext>${rest}</question>`;

export const moodleAnswer = (text, weight, more = '') =>
  `<answer fraction="${weight}"><text><![CDATA[${text}]]></text>${more}</answer>`;

export const zipped = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]),
    ),
  );
