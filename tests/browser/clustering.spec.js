import { hasShared, sharedPath } from '../support/shared.js';
import { blobs } from './support/tables.js';
import {
  card,
  expect,
  heading,
  openExample,
  openFile,
  score,
  setControls,
  settled,
  showView,
  test,
} from './support/test.js';

const shownRows = (page) => page.getByRole('grid').getByRole('rowheader');

test('the controls reproduce the paper on iris', async ({ app }) => {
  await expect(heading(app)).toHaveText('3 clusters in 150 rows');
  await setControls(app, { Method: 'block-km', Scaling: 'sd', Distance: 'canberra' });

  await expect(score(app, 'Cost')).toHaveText('29.626');
  await expect(score(app, 'Accuracy')).toHaveText('95.3%');
  await expect(score(app, 'Adjusted Rand index')).toHaveText('0.868');
  const matched = await card(app, 'Confusion table').locator('td.marked').allTextContents();
  expect(matched.reduce((sum, count) => sum + Number(count), 0)).toBe(143);
  await expect(card(app, 'Cost by iteration')).toContainText('to 29.626');

  await showView(app, 'data');
  await app.getByLabel('Show', { exact: true }).selectOption('medoids');
  await expect(shownRows(app)).toHaveText(['8', '56', '113']);
});

test('the bundled wine and vote reproduce the paper', async ({ app }) => {
  await openExample(app, 'Wine');
  await setControls(app, { Method: 'block-km', Scaling: 'rank', Distance: 'euclidean', Factor: 5 });
  await expect(score(app, 'Cost')).toHaveText('756.99');

  await openExample(app, 'Congress votes');
  await setControls(app, { Method: 'block-km', Distance: 'matching', 'Rows with missing cells': 'drop' });
  await expect(heading(app)).toHaveText('2 clusters in 232 rows');
  await expect(score(app, 'Cost')).toHaveText('45.375');
});

test('every example opens', async ({ app }) => {
  await app.getByRole('button', { name: 'Examples' }).click();
  const titles = await app.locator('.example strong').allTextContents();
  await app.keyboard.press('Escape');
  expect(titles.length).toBeGreaterThan(5);
  for (const title of titles.reverse()) await openExample(app, title);
});

test('a dropped file is clustered with no further click, at a k that the page chooses', async ({ app }) => {
  const dataTransfer = await app.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'blobs.csv'));
      return transfer;
    },
    blobs({ rows: 200 }),
  );
  await app.dispatchEvent('main', 'dragover', { dataTransfer });
  await expect(app.getByText('Drop the file to cluster it')).toBeVisible();
  await app.dispatchEvent('main', 'drop', { dataTransfer });

  await expect(heading(app)).toHaveText('4 clusters in 200 rows');
  await expect(app.getByText('Chosen for you')).toBeVisible();
  await app.getByRole('button', { name: 'More clusters' }).click();
  await expect(heading(app)).toHaveText('5 clusters in 200 rows');
  await app.getByRole('button', { name: 'Choose for me' }).click();
  await expect(heading(app)).toHaveText('4 clusters in 200 rows');
});

test('cells can be pasted onto the page or into a box', async ({ app }) => {
  await app.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    blobs({ rows: 60, groups: 3 }).replaceAll(',', '\t'),
  );
  await expect(heading(app)).toHaveText('3 clusters in 60 rows');

  await app.getByRole('button', { name: 'Paste', exact: true }).click();
  await app.getByLabel('Cells', { exact: true }).fill(blobs({ rows: 40 }));
  await app.getByRole('button', { name: 'Cluster these rows' }).click();
  await expect(heading(app)).toHaveText('4 clusters in 40 rows');
  await expect(app.getByRole('dialog')).toHaveCount(0);
});

test('a column squashed by one extreme value offers ranks in one click', async ({ app }) => {
  await openFile(app, 'extreme.csv', `${blobs({ rows: 200 })}\n900000,3,region A`);
  await app.getByRole('button', { name: 'Use ranks with Gower' }).click();
  await settled(app);
  await expect(app.locator('.lead')).toContainText(/Gower.*rank/i);
  await expect(app.getByRole('button', { name: 'Use ranks with Gower' })).toHaveCount(0);
});

test('each view has an address, and the back button works', async ({ app }) => {
  await app.getByRole('link', { name: 'Data', exact: true }).click();
  await app.getByRole('link', { name: 'Rows', exact: true }).click();
  await expect(app).toHaveURL(/#\/data$/);
  await app.reload();
  await expect(heading(app)).toHaveText('Rows and their clusters');
  await app.goBack();
  await app.goBack();
  await expect(heading(app)).toHaveText('3 clusters in 150 rows');
});

test('adult.csv clusters under the defaults', async ({ app }) => {
  test.skip(!hasShared, '../shared/data is absent');
  await openFile(app, sharedPath('labelled/adult.csv'));
  await expect(heading(app)).toHaveText(/^\d+ clusters in 32,561 rows$/);
  await expect(score(app, 'Silhouette')).toHaveText(/0\.\d{3}/);
});
