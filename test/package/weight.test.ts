import { expect, test } from 'vitest';
import { weigh } from './weigh.js';

const PLAYING = 'createGame, applyMove, legalMoves';

// The target is 33 kB, and docs/performance.md says why it is missed. This limit stops further growth.
test('an app that plays classic bundles to at most 43 kB gzipped', async () => {
  const { gzipped } = await weigh('classic', PLAYING);
  console.info(`classic weighs ${gzipped} bytes gzipped`);
  expect(gzipped).toBeLessThanOrEqual(43_000);
});

test.each(['index', 'starter', 'quiz', 'classic'])(
  '%s brings no dependency but immer and valibot',
  async (entry) => {
    const names = Object.keys(await import(`../../dist/${entry}.js`)).join();
    expect((await weigh(entry, names)).packages).toEqual(['immer', 'valibot']);
  },
);

test('a game’s entry point has nothing of the other games', async () => {
  const marks = { starter: 'turns-played', quiz: 'voteToEnd', classic: 'Mayfair' };
  for (const entry of Object.keys(marks)) {
    const { code } = await weigh(entry, PLAYING);
    expect(Object.keys(marks).filter((game) => code.includes(marks[game]))).toEqual([entry]);
  }
});

test('an app that plays no game bundles none', async () => {
  expect((await weigh('index', 'unwrap, isLeft')).packages).toEqual([]);
});

test('only an app that asks for Spanish, or for the picture, carries it', async () => {
  const carried = async (entry, names) => {
    const { code } = await weigh(
      entry,
      names ?? Object.keys(await import(`../../dist/${entry}.js`)).join(),
    );
    return ['la banca', 'www.w3.org/2000/svg'].map((mark) => code.includes(mark));
  };
  expect(await carried('index')).toEqual([false, false]);
  expect(await carried('extensions')).toEqual([false, false]);
  expect(await carried('display', 'createNarrator, en')).toEqual([false, false]);
  expect(await carried('display', 'es, boardSvg')).toEqual([true, true]);
});
