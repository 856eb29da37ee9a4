import { expect, test } from 'vitest';
import { apiReport } from './api-report.js';

test('the public API is as checked in', async () => {
  await expect(apiReport()).toMatchFileSnapshot('./api.md');
});
