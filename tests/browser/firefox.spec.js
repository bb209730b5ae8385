import { writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { FIREFOX, findBrowser } from '../../scripts/toolchain.js';
import { serveSite } from './support/server.js';
import { downloaded, fromProjectMenu } from './support/sharing.js';
import { blobs } from './support/tables.js';
import { expect, openFile, score, setControls, settled, test } from './support/test.js';

const firefox = findBrowser(FIREFOX);

// A known fault, cause not found: now and then Firefox stalls on a file that is opened as the page starts.
// A run that meets it is reported as flaky.
test.describe.configure({ retries: 2 });

/** Playwright drives only its own build of Firefox, so this is Puppeteer. */
test('in Firefox, on a host that sets no headers, a file, a reload, a link and a saved page match Chromium', async ({
  app,
}, info) => {
  test.skip(!firefox, 'Firefox is not on PATH, and MEDOIDLAB_FIREFOX does not name it.');
  test.slow();
  const table = info.outputPath('shops.csv');
  await writeFile(table, blobs({ rows: 200, spread: 9 }));
  await openFile(app, table);
  const costOfFour = await score(app, 'Cost').textContent();
  await setControls(app, { 'Number of clusters': 5 });
  await settled(app);
  const costOfFive = await score(app, 'Cost').textContent();
  await writeFile(
    info.outputPath('saved.html'),
    (await downloaded(app, () => fromProjectMenu(app, 'Save as a web page'))).bytes,
  );
  await app.close();

  const host = await serveSite({ isolated: false });
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: firefox, timeout: 90_000 });
  // The first visit reloads itself, which ends any call that is under way.
  const read = (page, selector, property = 'textContent') =>
    expect.poll(() => page.$eval(selector, (element, name) => element[name], property).catch(() => null), {
      timeout: 60_000,
    });
  const cost = (page) => read(page, '[data-score="Cost"] .score-value');
  const click = (page, selector) => page.$eval(selector, (element) => element.click());
  const cleanPage = async () => (await browser.createBrowserContext()).newPage();
  try {
    const page = await browser.newPage();
    await page.goto(host.url, { waitUntil: 'domcontentloaded' });
    await read(page, 'h1').toBe('3 clusters in 150 rows');
    await (await page.$('input[aria-label="Open a file"]')).uploadFile(table);
    await cost(page).toBe(costOfFour);
    await click(page, '[aria-label="More clusters"]');
    await cost(page).toBe(costOfFive);
    await click(page, '.share-actions > button:last-of-type');
    await read(page, 'dialog textarea', 'value').toContain('#project=');
    const link = await page.$eval('dialog textarea', ({ value }) => value);

    await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    await page.reload({ waitUntil: 'domcontentloaded' });
    await cost(page).toBe(costOfFive);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    await page.close();

    for (const address of [link, pathToFileURL(info.outputPath('saved.html')).href]) {
      const other = await cleanPage();
      await other.goto(address, { waitUntil: 'domcontentloaded' });
      await cost(other).toBe(costOfFive);
      await other.close();
    }
  } finally {
    await browser.close();
    host.close();
  }
});
