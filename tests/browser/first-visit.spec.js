import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { serveSite } from './support/server.js';
import { expect, heading, test } from './support/test.js';

// The offline copy is fetched after the first result, and so is the charting library.
test.use({ serviceWorkers: 'block' });

test('the first result needs under 500 kB compressed', async ({ page }) => {
  const server = await serveSite();
  await page.route('**/plot-*.js', () => {});
  await page.goto(server.url);
  await expect(heading(page)).toHaveText('3 clusters in 150 rows');
  await expect(page.getByRole('button', { name: 'Zoom in' })).toBeVisible();
  const files = [...server.served];
  server.close();

  expect(files.filter((file) => file.endsWith('.wasm'))).toHaveLength(1);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`First visit: ${Math.round(bytes / 1000)} kB compressed in ${files.length} files`);
  expect(bytes).toBeLessThan(500_000);
});
