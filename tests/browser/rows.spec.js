import { blobs } from './support/tables.js';
import { expect, heading, openFile, settled, showView, test } from './support/test.js';

const rowNumbers = (page) => page.getByRole('grid').getByRole('rowheader');

test('rows can be sorted, selected, left out and put back', async ({ app }) => {
  await showView(app, 'data');
  await app.getByRole('button', { name: 'sepal_length' }).click();
  await expect(rowNumbers(app).first()).toHaveText('14');
  await rowNumbers(app).nth(0).click();
  await rowNumbers(app)
    .nth(2)
    .click({ modifiers: ['Shift'] });
  await app.getByLabel('Show', { exact: true }).selectOption('selected');
  await expect(rowNumbers(app)).toHaveText(['14', '9', '39']);

  await app.getByRole('button', { name: 'Leave out of the clustering' }).click();
  await expect(app.getByRole('gridcell', { name: 'Left out' })).toHaveCount(3);
  await showView(app, 'overview');
  await expect(heading(app)).toHaveText('3 clusters in 147 rows');

  await showView(app, 'data');
  await app.getByRole('button', { name: 'Put back in' }).click();
  await settled(app);
  await showView(app, 'overview');
  await expect(heading(app)).toHaveText('3 clusters in 150 rows');
});

test('the last of many rows can be reached while few are drawn', async ({ app }) => {
  await showView(app, 'data');
  await openFile(app, 'tall.csv', blobs({ rows: 260_000 }));
  await app.getByRole('grid').press('End');
  await expect(rowNumbers(app).last()).toHaveText('250,000');
  await expect(rowNumbers(app).last()).toBeInViewport();
  expect(await rowNumbers(app).count()).toBeLessThan(60);

  await app.getByLabel('Part', { exact: true }).selectOption('1');
  await app.getByRole('grid').press('End');
  await expect(rowNumbers(app).last()).toHaveText('260,000');
});

test('the last of many columns can be reached while few are drawn', async ({ app }) => {
  await showView(app, 'data');
  await openFile(app, 'wide.csv', blobs({ rows: 20, columns: 500 }));
  await app.locator('.rows-scroll').evaluate((scroller) => scroller.scrollTo(scroller.scrollWidth, 0));
  await expect(app.getByRole('columnheader', { name: 'region' })).toBeInViewport();
  expect(await app.getByRole('columnheader').count()).toBeLessThan(30);
});
