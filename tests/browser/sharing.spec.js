import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { packProject } from 'medoidlab';
import { serveSite } from './support/server.js';
import {
  doSomeWork,
  downloaded,
  expectSameWork,
  fromProjectMenu,
  inCleanProfile,
  press,
  resultText,
  shareText,
  storedText,
} from './support/sharing.js';
import { blobs } from './support/tables.js';
import { chooseFile, expect, expectAccessible, heading, openFile, settled, showView, test } from './support/test.js';

const unpacked = (link) => gunzipSync(Buffer.from(link.split('#project=')[1], 'base64url')).toString();

test('a link, a project and a single file each give the same result in a clean profile', async ({
  browser,
  page,
}, info) => {
  const host = await serveSite({ isolated: false });
  await page.goto(host.url);
  await settled(page);
  const expected = await doSomeWork(page);
  const link = await shareText(page);
  expect(page.url()).toBe(`${host.url}#/data`);
  const project = await downloaded(page, () => fromProjectMenu(page, 'Save a project file'));
  const webPage = await downloaded(page, () => fromProjectMenu(page, 'Save as a web page'));

  await inCleanProfile(browser, async (other) => {
    await other.goto(link);
    await expectSameWork(other, expected);
    expect(other.url()).toBe(`${host.url}#/data`);
  });
  await inCleanProfile(browser, async (other) => {
    await other.goto(host.url);
    await settled(other);
    await chooseFile(other, project.name, project.bytes);
    await expectSameWork(other, expected);
  });
  host.close();

  const openFromDisk = async (other, { name, bytes }) => {
    await writeFile(info.outputPath(name), bytes);
    await other.goto(pathToFileURL(info.outputPath(name)).href);
    await expectSameWork(other, expected);
  };
  const fromDisk = async (other, context) => {
    const trouble = [];
    context.on('request', (request) => /^http/.test(request.url()) && trouble.push(request.url()));
    context.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
    await openFromDisk(other, webPage);
    expect(await storedText(other)).toBe('');
    expect(await shareText(other)).toBe(link);
    const again = await downloaded(other, () => fromProjectMenu(other, 'Save as a web page'));
    await openFromDisk(other, { ...again, name: 'again.html' });
    expect(trouble).toEqual([]);
  };
  await inCleanProfile(browser, fromDisk, { offline: true });
});

test('a link to a lesson restores its step, and holds the open table only if asked', async ({ app, browser }) => {
  await openFile(app, 'private.csv', blobs({ rows: 20 }));
  await showView(app, 'lessons/outlier/3');
  const link = await shareText(app);
  expect(unpacked(link)).not.toMatch(/private|region/);
  await inCleanProfile(browser, async (other) => {
    await other.goto(link);
    await expect(other).toHaveURL(/#\/lessons\/outlier\/3$/);
    await expect(heading(other)).toHaveText(await heading(app).textContent());
  });

  await press(app, 'Share');
  await app.getByLabel('Include private.csv').check();
  await expect(app.getByRole('dialog')).toContainText('This link holds your data');
  await expect
    .poll(async () => unpacked(await app.getByRole('dialog').getByRole('textbox').inputValue()))
    .toContain('region');
});

test('the version 1 link opens with its column choices, names and view', async ({ page, site }) => {
  const link = await readFile(new URL('../package/samples/v1-link.txt', import.meta.url), 'utf8');
  await page.goto(site + new URL(link).hash);
  await page.locator('main[data-view="data"]').waitFor();
  const rows = (await resultText(page)).trim().split('\r\n');
  expect(rows[1]).toContain('Ålder;1,5;2;fair;1;no;2;Small cafés;0,17307');
  expect(rows.at(-1)).toBe('Yew;950,5;80;great;2;yes;;;;');
});

test('a project whose file was decoded differently when it was saved keeps its column choices', async ({ app }) => {
  const bytes = iconv.encode('Rooms,Price (£)\n1,90\n2,120\n5,400\n6,420\n', 'windows-1252');
  const saved = await packProject({
    source: { kind: 'file', name: 'homes.csv', bytes },
    readOptions: {},
    edits: { columns: { 'Price (Ł)': { role: 'ignored' } } },
    settings: { k: 2 },
    names: [],
    view: 'columns',
    viewState: {},
  });
  await chooseFile(app, 'homes.medoidlab', Buffer.from(await saved.arrayBuffer()));
  await expect(app.getByLabel('Role of Price (Ł)')).toHaveValue('ignored');
  expect(unpacked(await shareText(app))).toContain('"encoding":"windows-1250"');
});

test('the dialog says what the link holds, and offers files for a big table', async ({ app }) => {
  const dialog = app.getByRole('dialog');
  await press(app, 'Share');
  await expect(dialog).toContainText('holds none of your files');
  await dialog.getByRole('radio', { name: 'QR code' }).check();
  await expect(dialog.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  await expectAccessible(app);
  await press(app, 'Close');

  await openFile(app, 'small.csv', blobs({ rows: 20 }));
  await press(app, 'Share');
  await expect(dialog).toContainText('This link holds your data');
  await press(app, 'Close');

  await openFile(app, 'big.csv', blobs({ rows: 3000, columns: 14 }));
  await press(app, 'Share');
  await expect(dialog).toContainText('too big for a link');
  await expect(dialog.getByRole('textbox')).toHaveCount(0);
  expect((await downloaded(app, () => press(app, 'Save a project file'))).name).toBe('big.medoidlab');
});

test('an example embedded in another site is interactive, and leaves the reader’s work alone', async ({
  app,
}, info) => {
  const snippet = await shareText(app, 'Embed');
  const mine = await doSomeWork(app);
  await mkdir(info.outputPath('course'));
  await writeFile(info.outputPath('course/index.html'), snippet);
  const school = await serveSite({ isolated: false, folder: info.outputPath('course') });
  const course = await app.context().newPage();
  await course.goto(school.url);
  const frame = course.frameLocator('iframe');
  await expect(heading(frame)).toHaveText('3 clusters in 150 rows');
  await expect(frame.getByRole('banner')).toHaveCount(0);
  await press(frame, 'More clusters');
  await expect(heading(frame)).toHaveText('4 clusters in 150 rows');
  expect(await storedText(app)).not.toContain('iris');
  const [full] = await Promise.all([app.context().waitForEvent('page'), press(frame, 'Open in Medoid Lab')]);
  await expect(heading(full)).toHaveText('4 clusters in 150 rows');
  school.close();
  await fromProjectMenu(full, 'Recent work');
  await full.getByRole('button', { name: 'shops.csv' }).click();
  await expectSameWork(full, mine);
});

test('a cut-off link, a damaged file and a newer version are explained, and the work stays', async ({ app }) => {
  const expected = await doSomeWork(app);
  const link = await shareText(app);
  const { bytes } = await downloaded(app, () => fromProjectMenu(app, 'Save a project file'));
  const alert = app.getByRole('alert');

  await app.goto(link.slice(0, -40));
  await expect(alert).toContainText('The link is cut off or damaged');
  await chooseFile(app, 'half.medoidlab', bytes.subarray(0, 300));
  await expect(alert).toContainText('The file is cut off or damaged');
  await chooseFile(
    app,
    'later.medoidlab',
    gzipSync(gunzipSync(bytes).toString().replace('"version":1', '"version":99')),
  );
  await expect(alert).toContainText('newer version');
  await expectSameWork(app, expected);

  const tab = await app.context().newPage();
  await tab.goto(link.slice(0, -40));
  await expect(tab.getByRole('alert')).toContainText('The link is cut off or damaged');
  await expectSameWork(tab, expected);
});
