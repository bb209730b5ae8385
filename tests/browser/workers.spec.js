import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { generateCsv } from '../support/generate.js';
import { serveSite } from './support/server.js';
import { blobs } from './support/tables.js';
import { chooseFile, expect, heading, openFile, score, setControls, settled, test } from './support/test.js';

/** Clustering this into hundreds of groups takes far longer than any test waits. */
const LARGE = blobs({ rows: 30_000, columns: 12, spread: 8 });
const SLOW = { Method: 'fasterpam', 'Number of clusters': 900 };

const isolated = (page) => page.evaluate(() => crossOriginIsolated);

/** Each thread of the engine is a worker that runs the threaded build's script. */
const hasThreads = (page) => page.workers().some((worker) => worker.url().includes('/threads-'));
const MANY_CORES = availableParallelism() > 1;

async function cancelsAndKeepsTheLatest(page) {
  await openFile(page, 'large.csv', LARGE);
  const before = await heading(page).textContent();
  const cancel = page.getByRole('region', { name: 'Status' }).getByRole('button', { name: 'Cancel' });

  await setControls(page, SLOW);
  await expect(page.getByRole('region', { name: 'Status' }).getByRole('progressbar')).toBeVisible();
  await cancel.click();
  await settled(page);
  await expect(heading(page)).toHaveText(before);
  await expect(page.getByLabel('Number of clusters')).toHaveValue(before.split(' ')[0]);

  await setControls(page, SLOW);
  await expect(cancel).toBeVisible();
  await setControls(page, { Method: 'block-km', 'Number of clusters': 2 });
  await settled(page);
  await expect(heading(page)).toHaveText('2 clusters in 30,000 rows');
  await expect(page.getByRole('alert')).toHaveCount(0);
}

test('with threads, a long run can be cancelled and gives way to a later one', async ({ app }) => {
  expect(hasThreads(app)).toBe(MANY_CORES);
  await cancelsAndKeepsTheLatest(app);
});

test('a file that is slow to arrive does not replace a later one', async ({ app }) => {
  await app.evaluate(() => {
    File.prototype.arrayBuffer = async function () {
      const content = await Blob.prototype.arrayBuffer.call(this);
      if (this.name !== 'slow.csv') return content;
      return new Promise((resolve) => {
        globalThis.arrive = () => resolve(content);
      });
    };
  });
  await chooseFile(app, 'slow.csv', blobs({ rows: 40 }));
  await expect(app.getByText('Opening slow.csv')).toBeVisible();
  await openFile(app, 'quick.csv', blobs({ rows: 60 }));
  await app.evaluate(() => globalThis.arrive());
  await settled(app);
  await expect(app.locator('.source-name')).toHaveText('quick.csv');
});

test('on a large table, a download gives way to a run and is then finished', async ({ app }) => {
  const rows = 210_000;
  await openFile(app, 'large.csv', generateCsv({ rows, numeric: 6, nominal: 4 }));
  const k = Number(await app.getByLabel('Number of clusters').inputValue());
  const saved = app.waitForEvent('download');
  await app.evaluate(() => {
    [...document.querySelectorAll('button')].find(({ textContent }) => textContent.includes('Download CSV')).click();
    setTimeout(() => document.querySelector('[aria-label="More clusters"]').click(), 100);
  });
  await expect(heading(app)).toHaveText(`${k + 1} clusters in 210,000 rows`);
  const lines = readFileSync(await (await saved).path(), 'utf8')
    .trimEnd()
    .split('\r\n');
  expect(lines).toHaveLength(rows + 1);
  await settled(app);
  await expect(app.getByRole('alert')).toHaveCount(0);
  // Each further engine would keep its own copy of the table.
  await expect.poll(() => app.workers().filter((worker) => worker.url().includes('/worker-')).length).toBeLessThan(2);
});

test.describe('on a host that sets no headers', () => {
  let plain;
  test.beforeAll(async () => {
    plain = await serveSite({ isolated: false });
  });
  test.afterAll(() => plain.close());

  test('a service worker brings threads, and the address survives', async ({ page }) => {
    await page.goto(`${plain.url}#/data`);
    await settled(page);
    // A slow machine may have gone on without waiting; then the next visit has them.
    if (!(await isolated(page))) {
      await page.evaluate(() => navigator.serviceWorker.ready);
      await page.reload();
      await settled(page);
    }
    expect(await isolated(page)).toBe(true);
    expect(hasThreads(page)).toBe(MANY_CORES);
    await expect(heading(page)).toHaveText('Rows and their clusters');
  });

  test('one thread gives the same result, and can be cancelled too', async ({ app, browser }) => {
    const context = await browser.newContext();
    await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const page = await context.newPage();
    await page.goto(plain.url);
    await settled(page);
    expect(hasThreads(page)).toBe(false);
    await expect(score(page, 'Cost')).toHaveText(await score(app, 'Cost').textContent());
    await cancelsAndKeepsTheLatest(page);
    await context.close();
  });
});
