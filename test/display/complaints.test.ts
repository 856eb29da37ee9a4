import { readFileSync } from 'node:fs';
import { es } from 'board-rules/display';
import { expect, test } from 'vitest';
import { filesIn } from '../docs/snippets.js';

/** A complaint is the rest of a sentence about a field, so it starts with a verb. */
const COMPLAINT =
  /(?<=')(?:\(\{\w+\}\) )?(?:is|are|must|has|needs|lists|repeats|would|does|cannot|may|made) [^']+(?=')/g;

/** These go into a whole sentence, which has a code of its own. */
const IN_SENTENCES = /phrases|bank\/|play\/blocks/;

const slotsOf = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test('Spanish has every complaint that the three games can make about a field', () => {
  const complaints = ['core', 'games']
    .flatMap((folder) => filesIn(`src/${folder}`, /\.ts$/))
    .filter((file) => !IN_SENTENCES.test(file))
    .flatMap(
      (file) =>
        readFileSync(file, 'utf8')
          .replace(/^\s*(\/?\*|\/\/).*/gm, '')
          .match(COMPLAINT) ?? [],
    );
  expect(complaints.length).toBeGreaterThan(100);
  expect(
    complaints.filter((text) => !es.complaints[text] && !es.complaints[`({name}) ${text}`]),
  ).toEqual([]);
});

test('each keeps its slots', () => {
  for (const [english, spanish] of Object.entries(es.complaints))
    expect(slotsOf(spanish)).toEqual(slotsOf(english));
});
