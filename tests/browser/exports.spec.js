import { downloaded, fromProjectMenu, nameCluster, press } from './support/sharing.js';
import { card, chooseFile, expect, expectAccessible, openExample, settled, showView, test } from './support/test.js';

async function saveFrom(page, title, item) {
  await card(page, title)
    .getByRole('button', { name: `download: ${title}` })
    .click();
  return downloaded(page, () => press(page, item));
}

/** How many pixels of a picture have a clear colour, as clusters do and text and axes do not. */
const colouredPixels = (page, { bytes }, type) =>
  page.evaluate(
    async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return data.filter((red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 60).length;
    },
    `data:${type};base64,${bytes.toString('base64')}`,
  );

test('a table is copied and downloaded', async ({ app, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const csv = (await saveFrom(app, 'Confusion table', 'Download as CSV')).bytes.toString();
  expect(csv).toMatch(/^Cluster,setosa,versicolor,virginica\r\n(Cluster \d(,\d+){3}\r\n){3}$/);
  await card(app, 'Confusion table').getByRole('button', { name: 'Copy or download' }).click();
  await press(app, 'Copy');
  await expect(app.getByText('Copied.')).toBeVisible();
  const copied = await app.evaluate(() => navigator.clipboard.readText());
  expect(copied.split(/\s+/)).toEqual(csv.split(/[,\s]+/));
  expect((await saveFrom(app, 'Confusion table', 'Download for Excel')).bytes.toString('latin1', 0, 2)).toBe('PK');
});

test('the report has the data, methods, scores and charts, and each chart saves as SVG and PNG', async ({ app }) => {
  await nameCluster(app, 1, 'Large flowers');
  await fromProjectMenu(app, 'Printable report');
  await expect(card(app, 'Data and choices')).toContainText('150 rows and 5 columns');
  await expect(card(app, 'Methods')).toContainText("Gower's distance [1]");
  await expect(card(app, 'Methods')).toContainText('[1] Gower (1971)');
  await expect(card(app, 'Scores')).toContainText('Adjusted Rand index');
  await settled(app);
  await expectAccessible(app);

  const titles = await app.locator('figure[aria-label]').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  expect(titles.length).toBeGreaterThanOrEqual(3);
  for (const title of titles) {
    const svg = await saveFrom(app, title, 'Download as SVG');
    expect(svg.bytes.toString()).not.toContain('var(--');
    if (title === 'Map of the rows') expect(svg.bytes.toString()).toContain('>Large flowers<');
    expect(await colouredPixels(app, svg, 'image/svg+xml'), title).toBeGreaterThan(100);
    const png = await saveFrom(app, title, 'Download as PNG');
    expect(await colouredPixels(app, png, 'image/png'), title).toBeGreaterThan(900);
  }

  await app.emulateMedia({ media: 'print' });
  await expect(app.getByRole('button')).toHaveCount(0);
  await expect(card(app, 'Methods')).toBeVisible();
});

test('a printed report of a wide table stays on the paper, in light colours', async ({ app }) => {
  await app.emulateMedia({ colorScheme: 'dark' });
  await openExample(app, 'Wine');
  await showView(app, 'report');
  await app.evaluate(() => {
    window.print = () => document.body.setAttribute('data-printed', document.documentElement.dataset.theme);
  });
  await press(app, 'Print or save as PDF');
  await expect(app.locator('body')).toHaveAttribute('data-printed', 'light');
  await app.emulateMedia({ media: 'print' });
  await expect(card(app, 'Medoids')).toContainText('proline');
  const spilling = (cards) =>
    cards.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.dataset.title);
  expect(await app.locator('.report .card').evaluateAll(spilling)).toEqual([]);
});

test('a saved model assigns new rows, and flags the doubtful ones', async ({ app }) => {
  await openExample(app, 'Penguins');
  await nameCluster(app, 1, 'Most');
  const [header, ...rows] = (await downloaded(app, () => press(app, 'Download CSV'))).bytes.toString().split('\r\n');
  await showView(app, 'predict');
  const model = await downloaded(app, () => press(app, 'Save the model'));
  await openExample(app, 'Iris flowers');
  await showView(app, 'overview');
  await chooseFile(app, model.name, model.bytes);
  await expect(card(app, 'The model')).toContainText('From penguins-model.json');

  const usual = rows.find((row) => row.includes(',Most,0,'));
  const paste = async (...lines) => {
    await app.getByLabel('Rows with their header').fill(lines.join('\n'));
    await press(app, 'Assign the pasted rows');
  };
  await paste(header.replace('island', 'isle'), usual);
  await expect(app.getByText('The table lacks the column "island"')).toBeVisible();
  await paste(header, usual, usual.replace(/Biscoe|Dream|Torgersen/, 'Atlantis'), usual.replace(/,\d{4},/, ',90000,'));
  const assigned = card(app, 'Assigned rows').locator('tbody tr');
  await expect(assigned).toContainText(['Most', 'unseen level in island', 'far from every medoid']);
  await expect(assigned.first()).not.toContainText(/unseen|far/);
  await expectAccessible(app);
  expect((await downloaded(app, () => press(app, 'Download CSV'))).bytes.toString()).toContain('far from every medoid');
});

test('scripts for R and JavaScript are shown and downloaded', async ({ app }) => {
  for (const [language, call] of [
    ['R', 'daisy('],
    ['JavaScript', 'lab.cluster('],
  ]) {
    await fromProjectMenu(app, `Do this in ${language}`);
    await expect(app.getByRole('dialog')).toContainText(call);
    const { bytes } = await downloaded(app, () => press(app, 'Download the script'));
    expect(bytes.toString()).toContain('5.9,3');
    await press(app, 'Close');
  }
});
