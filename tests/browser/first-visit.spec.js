import { firstVisit } from './support/first-visit.js';
import { expect, test } from './support/test.js';

test('the first result needs under 500 kB compressed', async ({ browser }) => {
  const { files, bytes } = await firstVisit(browser);
  expect(files.filter((file) => file.endsWith('.wasm'))).toHaveLength(1);
  expect(bytes).toBeLessThan(500_000);
});
