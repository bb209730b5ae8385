/** What a user does to share and keep work. */
import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { openFile, setControls, settled, showView } from './actions.js';
import { blobs } from './tables.js';

/** Resolves to the name and bytes of the file that `action` hands over. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

export async function fromProjectMenu(page, item) {
  await press(page, 'Project');
  await press(page, item);
}

export async function shareText(page, way = 'Link') {
  await press(page, 'Share');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: way }).check();
  const text = await dialog.getByRole('textbox').inputValue();
  await press(page, 'Close');
  return text;
}

export async function nameCluster(page, cluster, name) {
  await page.getByLabel(`Name of cluster ${cluster}`).fill(name);
  await page.getByLabel(`Name of cluster ${cluster}`).press('Enter');
}

/** Each row's cells, cluster, cluster name, distance and silhouette: equal only if the whole result is. */
export async function resultText(page) {
  await settled(page);
  return (await downloaded(page, () => press(page, 'Download CSV'))).bytes.toString();
}

/** Opens a table and changes its settings, a name and the view. Resolves to its `resultText`. */
export async function doSomeWork(page) {
  await openFile(page, 'shops.csv', blobs({ rows: 60, spread: 9 }));
  await setControls(page, { 'Number of clusters': 3, Method: 'pam', Distance: 'manhattan' });
  await settled(page);
  await nameCluster(page, 2, 'Café owners');
  await showView(page, 'data');
  const text = await resultText(page);
  expect(text).toContain('Café owners');
  return text;
}

export async function expectSameWork(page, text) {
  await page.locator('main[data-view="data"]').waitFor();
  expect(await resultText(page)).toBe(text);
}

/** Runs `work` with a page in a profile that has never seen the site. */
export async function inCleanProfile(browser, work, options = {}) {
  const context = await browser.newContext(options);
  try {
    await work(await context.newPage(), context);
  } finally {
    await context.close();
  }
}

/** Everything that the site has in IndexedDB, as text. */
export const storedText = (page) =>
  page.evaluate(async () => {
    const settle = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await settle(indexedDB.open('medoidlab'));
    const stores = [...database.objectStoreNames].map((name) =>
      settle(database.transaction(name).objectStore(name).getAll()),
    );
    const values = (await Promise.all(stores)).flat();
    return values.map((value) => (value instanceof Uint8Array ? new TextDecoder().decode(value) : value.text)).join();
  });
