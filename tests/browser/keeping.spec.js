import { cp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveSite } from './support/server.js';
import {
  doSomeWork,
  downloaded,
  expectSameWork,
  fromProjectMenu,
  nameCluster,
  press,
  storedText,
} from './support/sharing.js';
import { expect, heading, openExample, setControls, settled, showView, test } from './support/test.js';

test('a reload or a new tab brings the work back, until it is forgotten', async ({ app, context, site }) => {
  const expected = await doSomeWork(app);
  const other = await context.newPage();
  await other.goto(site);
  await expectSameWork(other, expected);
  await openExample(other, 'Zoo animals');

  await app.reload();
  await expectSameWork(app, expected);
  await fromProjectMenu(other, 'Recent work');
  await other.getByRole('button', { name: 'shops.csv' }).click();
  await other.locator('.source-name', { hasText: 'shops.csv' }).waitFor();
  await expectSameWork(other, expected);

  expect(await storedText(app)).toContain('region A');
  await fromProjectMenu(app, 'Forget my data');
  await press(app, 'Forget it');
  for (const tab of [app, other]) await expect(tab.locator('.source-name')).toHaveText('Iris flowers');
  expect(await storedText(app)).toBe('');
});

test('undo and redo cover settings and names', async ({ app }) => {
  const name = app.getByLabel('Name of cluster 1');
  await expect(app.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await setControls(app, { 'Number of clusters': 5 });
  await expect(heading(app)).toContainText('5 clusters');
  await nameCluster(app, 1, 'Small');

  await press(app, 'Undo');
  await expect(name).not.toHaveValue('Small');
  await app.keyboard.press('Control+z');
  await expect(heading(app)).toContainText('3 clusters');
  await press(app, 'Redo');
  await app.keyboard.press('Control+Shift+z');
  await expect(name).toHaveValue('Small');
  await expect(heading(app)).toContainText('5 clusters');

  await press(app, 'Undo');
  await settled(app);
  await setControls(app, { 'Number of clusters': 2 });
  await expect(heading(app)).toContainText('2 clusters');
  await expect(app.getByRole('button', { name: 'Redo' })).toBeDisabled();
});

/** Turns a copy of the site into another release: every asset gets a new name, and the page a new mark. */
async function release(folder, mark) {
  const assets = await readdir(join(folder, 'assets'));
  const names = new RegExp(assets.map((name) => name.replaceAll('.', '\\.')).join('|'), 'g');
  const renamed = (name) => name.replace(/\.\w+$/, `-${mark}$&`);
  for (const name of assets) await rename(join(folder, 'assets', name), join(folder, 'assets', renamed(name)));
  const scripts = assets.filter((name) => name.endsWith('.js')).map((name) => join('assets', renamed(name)));
  for (const path of ['index.html', 'service-worker.js', ...scripts].map((file) => join(folder, file))) {
    const text = (await readFile(path, 'utf8')).replace(names, renamed);
    await writeFile(path, path.endsWith('service-worker.js') ? text.replace(/"id":"\w+"/, `"id":"${mark}"`) : text);
  }
}

const storedReleases = (page) =>
  page.evaluate(async () => {
    const names = await caches.keys();
    const sizes = await Promise.all(names.map(async (name) => (await (await caches.open(name)).keys()).length));
    return names.filter((_, index) => sizes[index] > 0).map((name) => name.split(' ').at(-1));
  });

const runningScript = (page) => page.locator('script[type="module"]').getAttribute('src');

test('the site works offline after one visit, and releases replace each other whole', async ({ page }, info) => {
  const folder = info.outputPath('site');
  await cp(new URL('../../dist/site', import.meta.url), folder, { recursive: true });
  const host = await serveSite({ isolated: false, folder });
  const visit = async () => {
    await page.goto('about:blank');
    await page.goto(host.url);
    await settled(page);
  };
  await visit();
  await expect.poll(() => storedReleases(page)).toHaveLength(1);

  // The open page goes on with its own files, though the host has only the next release's.
  await release(folder, 'second');
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => storedReleases(page)).toHaveLength(2);
  await openExample(page, 'Zoo animals');
  await showView(page, 'data');
  expect(await runningScript(page)).not.toContain('second');
  await visit();
  expect(await runningScript(page)).toContain('second');
  await expect.poll(() => storedReleases(page)).toEqual(['second']);

  // A release that lacks a file never replaces a whole one.
  await release(folder, 'third');
  await rm(
    join(
      folder,
      'assets',
      (await readdir(join(folder, 'assets'))).find((name) => name.startsWith('wine-')),
    ),
  );
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  });

  host.close();
  await visit();
  expect(await runningScript(page)).toMatch(/second\.js$/);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await openExample(page, 'Wine');
  await showView(page, 'overview');
  await doSomeWork(page);
  expect((await downloaded(page, () => fromProjectMenu(page, 'Save as a web page'))).name).toBe('shops.html');
});
