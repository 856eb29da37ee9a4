import { mergeReports, simulate } from 'board-rules/sim';
import { expect, test } from 'vitest';
import released from './fixtures/0.1.0/report.json';

test('a report from release 0.1.0 merges with today’s into that of one run', () => {
  const rules = { speedDie: true, freeParkingJackpot: true };
  const options = {
    variant: 'classic',
    bots: ['passive', 'random'],
    seed: 1,
    maxTurns: 300,
    rules,
  };
  const later = simulate({ ...options, firstGame: 6, games: 2 });
  expect(mergeReports([released, later])).toEqual(simulate({ ...options, games: 8 }));
});
