import { expect, it, vi } from 'vitest';

it('the example’s judge finds Ada right and Bo wrong, and is too late for Cy', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await import('../../examples/async-judge.js');
  const lines = log.mock.calls.flat();
  log.mockRestore();
  expect(lines).toContain('Bo’s answer is wrong. It fails on 20.');
  expect(lines).toContain('Cy’s answer does not count. The judge is slow.');
  expect(lines.slice(-2)).toEqual([
    'Refused: Answer 11 is not waiting for a verdict.',
    'Ada 64, Bo 59, Cy 60',
  ]);
});
