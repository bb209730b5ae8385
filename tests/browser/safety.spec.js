import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { serveSite } from './support/server.js';
import { downloaded, fromProjectMenu, press, resultText } from './support/sharing.js';
import { blobs } from './support/tables.js';
import { test as base, card, expect, heading, settled, showView } from './support/test.js';

/** `elsewhere` is another origin: it serves a table, and notes every request that reaches it. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  elsewhere: async ({}, use) => {
    const requests = [];
    const server = createServer(({ url, headers }, response) => {
      requests.push({ url, cookie: headers.cookie, referer: headers.referer });
      if (!url.startsWith('/private')) response.setHeader('Access-Control-Allow-Origin', '*');
      if (url === '/moved.csv') response.writeHead(302, { Location: '/class.csv' });
      response.end(blobs({ rows: 40 }));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ origin: `http://127.0.0.1:${server.address().port}`, requests });
    server.closeAllConnections();
    server.close();
  },
});

/** A link written by hand, as docs/formats.md describes. */
function linkTo(csv, { name = 'table.csv', size = Buffer.byteLength(csv), ...rest } = {}) {
  const work = { readOptions: {}, edits: {}, settings: { k: 2 }, names: [], view: '', viewState: {}, ...rest };
  const json = { format: 'medoidlab', version: 1, kind: 'project', source: { kind: 'file', name, size }, ...work };
  return `#project=${gzipSync(`${JSON.stringify(json)}\0${csv}`).toString('base64url')}`;
}

const tabAddresses = (page) =>
  page.locator('nav a[href^="#/"]').evaluateAll((links) => links.map(({ hash }) => hash.slice(2) || 'overview'));

test('a stranger’s text stays text in every view, picture and saved page, and nothing leaves', async ({
  page,
  context,
  site,
  elsewhere,
}, info) => {
  const markup = (word) => `</script></text><img id=injected src=${elsewhere.origin}/${word}>`;
  const rows = Array.from(
    { length: 12 },
    (_, row) => `${markup(`row${row}`)},${(row % 2) * 50 + row},${row % 2 ? markup('level') : '=1+1'}`,
  );
  const csv = [`name,${markup('header')},@kind`, ...rows].join('\n');
  const trouble = [];
  context.on(
    'request',
    (request) => /^http/.test(request.url()) && !request.url().startsWith(site) && trouble.push(request.url()),
  );
  context.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  page.on('pageerror', (error) => trouble.push(error.stack));

  const names = [
    { row: 0, name: markup('cluster') },
    { row: 1, name: '=SUM(A1)' },
  ];
  await page.goto(site + linkTo(csv, { name: markup('file'), names, settings: { k: 2, method: 'average' } }));
  await expect(page.locator('.source-name')).toHaveText(markup('file'));
  expect(await resultText(page)).not.toMatch(/(^|,)"?[=@]/m);
  await card(page, 'Map of the rows').getByRole('button', { name: 'Download:' }).click();
  const svg = (await downloaded(page, () => press(page, 'Download as SVG'))).bytes.toString();
  expect(svg).toContain('&lt;img');
  expect(svg).not.toMatch(/<img|<script/);
  const saved = await downloaded(page, () => fromProjectMenu(page, 'Save as a web page'));
  expect(saved.name).toMatch(/^[\w-]+\.html$/);

  const views = new Set(['overview']);
  for (const view of views) {
    await showView(page, view);
    await expect(page.locator('#injected'), view).toHaveCount(0);
    for (const address of await tabAddresses(page)) views.add(address);
  }
  expect(views.size).toBeGreaterThan(10);

  await writeFile(info.outputPath('saved.html'), saved.bytes);
  await page.goto(pathToFileURL(info.outputPath('saved.html')).href);
  await expect(page.locator('.source-name')).toHaveText(markup('file'));
  await expect(page.locator('#injected')).toHaveCount(0);
  expect([...trouble, ...elsewhere.requests]).toEqual([]);
});

test('the policy keeps the page and its workers from other origins, on a host that sets no headers', async ({
  page,
  elsewhere,
}) => {
  const host = await serveSite({ isolated: false });
  await page.goto(host.url);
  await settled(page);
  const reach = (origin) =>
    fetch(origin).then(
      () => 'reached',
      () => 'blocked',
    );
  const engine = page.workers().find((worker) => worker.url().includes('/worker-'));
  for (const place of [page, engine]) expect(await place.evaluate(reach, elsewhere.origin)).toBe('blocked');
  await page.evaluate(async (origin) => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    await Object.assign(new Image(), { src: origin })
      .decode()
      .catch(() => {});
  }, elsewhere.origin);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(elsewhere.requests).toEqual([]);
  host.close();
});

test('?data= shows the host and asks before its one request', async ({ page, context, elsewhere }) => {
  const host = await serveSite({ isolated: false });
  const visit = (path) => page.goto(`${host.url}?data=${elsewhere.origin}${path}`);
  await context.addCookies([{ name: 'secret', value: '1', url: elsewhere.origin }]);
  await visit('/class.csv');
  await expect(page.getByRole('dialog').locator('strong')).toHaveText(new URL(elsewhere.origin).host);
  await press(page, 'Cancel');
  await expect(heading(page)).toContainText('150 rows');
  expect(elsewhere.requests).toEqual([]);

  await visit('/class.csv?a=1&b=2');
  await press(page, 'Load the table');
  await expect(heading(page)).toHaveText('4 clusters in 40 rows');
  expect(elsewhere.requests).toEqual([{ url: '/class.csv?a=1&b=2' }]);

  await visit('/moved.csv');
  await press(page, 'Load the table');
  await expect(page.getByRole('dialog')).toContainText('Follow a redirect?');
  expect(elsewhere.requests.at(-1).url).toBe('/moved.csv');
  await press(page, 'Follow it');
  await expect(page.locator('.source-name')).toHaveText('moved.csv');

  await visit('/private.csv');
  await press(page, 'Load the table');
  await expect(page.getByRole('alert')).toContainText('does not let other sites read the file');
  await page.goto(`${host.url}?data=data:text/csv,a`);
  await expect(page.getByRole('alert')).toContainText('must be a public web address');
  host.close();
});

test('a link neither unpacks without limit nor starts long work unasked', async ({ page, site }) => {
  await page.clock.install();
  await page.goto(site + linkTo('1\n'.repeat(5_000_000), { size: 100 }));
  await expect(page.getByRole('alert')).toContainText('unpacks past its stated size');
  await settled(page);

  const repeated = (times) =>
    `x,y\n${blobs({ rows: 2000, spread: 30 })
      .replace(/^.*\n|,region ./g, '')
      .concat('\n')
      .repeat(times)}`;
  await page.goto(site + linkTo(blobs({ rows: 100 }), { settings: { k: 40 }, view: 'compare' }));
  await expect(page.getByRole('dialog')).toContainText('may work for a long time on 100 rows');
  await press(page, 'Cancel');
  await page.goto(site + linkTo(repeated(3), { view: 'stability' }));
  await expect(page.getByRole('dialog')).toContainText('may work for a long time on 6,000 rows');
  await press(page, 'Cancel');

  await page.goto(site + linkTo(repeated(15), { settings: { k: 900, method: 'random-swap' } }));
  await page.locator('main[data-state="working"]').waitFor();
  await page.clock.fastForward(16_000);
  await expect(page.getByRole('dialog')).toContainText('This link starts a long calculation');
  await press(page, 'Cancel');
  await settled(page);
  await expect(heading(page)).toHaveText('2 clusters in 6,000 rows');
});
