import { blobs } from './support/tables.js';
import {
  card,
  expect,
  expectAccessible,
  heading,
  openExample,
  openFile,
  setControls,
  settled,
  showView,
  test,
} from './support/test.js';

const parts = (page) => card(page, 'Distance to each medoid');
const numberIn = (text) => Number(text.match(/[\d.]+$/)[0]);

test('an analyst reads the clusters, names one and finds the name in every view', async ({ app }) => {
  const setosa = app.locator('.cluster-card', { hasText: 'Low petal length' });
  await expect(setosa).toContainText('50 rows');
  await expect(setosa).toContainText('mean 1.46 (3.76 overall)');
  await setosa.getByRole('textbox').fill('<b>Small</b>');
  await setosa.getByRole('textbox').press('Enter');
  await expect(card(app, 'Medoids')).toContainText('<b>Small</b>');

  for (const [view, title] of [
    ['profiles', 'Profile heat map'],
    ['silhouette', 'Silhouette plot'],
    ['odd-rows', 'Distance to each medoid'],
    ['stability', 'Stability under resampling'],
  ]) {
    await showView(app, view);
    await expect(card(app, title)).toContainText('<b>Small</b>');
    await expectAccessible(app);
  }
  await expect(card(app, 'Against tables with no groups')).toContainText('Clear structure');
  await showView(app, 'profiles');
  await expect(app.locator('.distributions h2').first()).toContainText('petal_');
});

test('four cluster cards make two even rows on a projector', async ({ app }) => {
  await setControls(app, { 'Number of clusters': 4 });
  const cards = app.locator('.cluster-card');
  await expect(cards).toHaveCount(4);
  const lefts = await cards.evaluateAll((all) => all.map(({ offsetLeft }) => offsetLeft));
  expect(lefts[1]).toBeGreaterThan(lefts[0]);
  expect(lefts.slice(2)).toEqual(lefts.slice(0, 2));
});

test('the silhouette plot shares the selection', async ({ app }) => {
  await app.locator('.cluster-card', { hasText: 'Low petal length' }).getByRole('button', { name: 'Select' }).click();
  await showView(app, 'silhouette');
  await expect(app.locator('.silhouette-plot rect[fill-opacity="1"]')).toHaveCount(50);

  const bar = async (index) => {
    const { x, y, height } = await app.locator('.silhouette-plot rect').nth(index).boundingBox();
    return [x + 5, y + height / 2];
  };
  await app.mouse.move(...(await bar(2)));
  await app.mouse.down();
  await app.mouse.move(...(await bar(11)));
  await app.mouse.up();
  await expect(app.locator('.silhouette-plot rect[fill-opacity="1"]')).toHaveCount(10);
  await showView(app, 'data');
  await expect(app.getByText('150 rows, 10 selected')).toBeVisible();
});

test("a row's shown parts add up to its shown distances", async ({ app }) => {
  await openExample(app, 'Penguins');
  await showView(app, 'odd-rows');
  await app.getByLabel('Row', { exact: true }).fill('20');
  await app.getByLabel('Row', { exact: true }).press('Enter');
  await expect(card(app, 'One row in detail')).toContainText('Row 20 is in');
  await expect(parts(app)).toContainText('4200');
  for (const column of [3, 4, 5]) {
    const cells = parts(app).locator(`tbody tr > :nth-child(${column}) .part > :last-child`);
    const [distance, ...shown] = (await cells.allTextContents()).map(numberIn);
    expect(shown).toHaveLength(6);
    expect(shown.reduce((sum, part) => sum + part)).toBeCloseTo(distance, 3);
  }
});

test('a new file gets its k, and the view gives the reason and lets it be changed', async ({ app }) => {
  await openFile(app, 'blobs.csv', blobs({ rows: 200 }));
  await expect(heading(app)).toHaveText('4 clusters in 200 rows');
  await showView(app, 'choose-k');
  const advice = card(app, 'Recommended: 4 clusters');
  await expect(advice).toContainText('k = 4 has the highest silhouette');
  await expect(advice).toContainText('Clear structure');
  await expect(card(app, 'Scores for each k').locator('tbody tr')).toHaveCount(19);
  await expectAccessible(app);

  await app.getByRole('button', { name: 'Use 6 clusters' }).click();
  await advice.getByRole('button', { name: 'Use k = 4' }).click();
  await expect(advice).toContainText('In use');
  await app.getByLabel('Try k up to').fill('6');
  await app.getByLabel('Try k up to').press('Enter');
  await expect(card(app, 'Scores for each k').locator('tbody tr')).toHaveCount(5);
});

test('noise is called noise on the first screen, and a sample is owned up to', async ({ app }) => {
  const noise = blobs({ rows: 3000, groups: 1, columns: 3 });
  await openFile(app, 'noise.csv', noise);
  await expect(app.locator('.notice', { hasText: 'No clear structure' })).toContainText('sample of 1,000');
  await showView(app, 'choose-k');
  await expect(app.locator('main')).toContainText('sample of 2,000 of the 3,000 rows');
});

test('a distance matrix has cards, silhouettes, a choice of k and a verdict', async ({ app }) => {
  const places = Array.from({ length: 30 }, (_, row) => ({ name: `P${row}`, at: 100 * (row % 3) + row / 3 }));
  const lines = places.map((a) => [a.name, ...places.map((b) => Math.abs(a.at - b.at).toFixed(2))].join());
  await openFile(app, 'towns.csv', [['', ...places.map(({ name }) => name)].join(), ...lines].join('\n'));
  await expect(heading(app)).toHaveText('3 clusters in 30 rows');
  await expect(app.locator('.cluster-card', { hasText: 'P12' })).toContainText('P15');
  await showView(app, 'silhouette');
  await expect(app.locator('.silhouette-plot rect')).toHaveCount(30);
  await expect(parts(app)).toContainText('have no parts');
  await showView(app, 'choose-k');
  await expect(card(app, 'Recommended: 3 clusters')).toContainText('Clear structure');
  await showView(app, 'stability');
  await expect(app.getByText('Highly stable')).toHaveCount(3);
});

test('with one cluster each view says what cannot be measured', async ({ app }) => {
  await setControls(app, { 'Number of clusters': 1 });
  await settled(app);
  await expect(app.locator('.cluster-card')).toContainText('All the rows together');
  await showView(app, 'silhouette');
  await expect(app.getByText('With one cluster there is no other')).toBeVisible();
  await showView(app, 'stability');
  await expect(app.getByText('One cluster has nothing to test')).toBeVisible();
});
