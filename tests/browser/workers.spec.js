import { serveSite } from './support/server.js';
import { blobs } from './support/tables.js';
import { expect, heading, openFile, score, setControls, settled, test } from './support/test.js';

/** Clustering this into hundreds of groups takes far longer than any test waits. */
const LARGE = blobs({ rows: 30_000, columns: 12, spread: 8 });
const SLOW = { Method: 'fasterpam', 'Number of clusters': 900 };

const isolated = (page) => page.evaluate(() => crossOriginIsolated);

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
  expect(await isolated(app)).toBe(true);
  await cancelsAndKeepsTheLatest(app);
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
    await expect(heading(page)).toHaveText('Rows and their clusters');
  });

  test('one thread gives the same result, and can be cancelled too', async ({ app, browser }) => {
    const context = await browser.newContext();
    await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const page = await context.newPage();
    await page.goto(plain.url);
    await settled(page);
    expect(await isolated(page)).toBe(false);
    await expect(score(page, 'Cost')).toHaveText(await score(app, 'Cost').textContent());
    await cancelsAndKeepsTheLatest(page);
    await context.close();
  });
});
