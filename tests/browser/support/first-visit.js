import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { serveSite } from './server.js';

/** What a new visitor fetches before the first result and its map are drawn, and how long that takes. */
export async function firstVisit(browser) {
  const server = await serveSite();
  // The offline copy and the charting library are fetched after the result. Holding them back shows that.
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route('**/plot-*.js', () => {});
  try {
    const start = performance.now();
    await page.goto(server.url);
    await page.locator('.map-stage .scatter-surface').waitFor();
    const seconds = (performance.now() - start) / 1000;
    const files = [...server.served];
    return { seconds, files, bytes: files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) };
  } finally {
    await page.close();
    server.close();
  }
}
