import { expect, expectAccessible, heading, openFile, setControls, test } from './support/test.js';

const line = (page) => page.locator('.bound-line');

test('the line under the cost says how near the best possible it is', async ({ app }) => {
  await expect(line(app)).toHaveText('These are the best possible medoids');
  await expectAccessible(app);

  await setControls(app, { Method: 'block-km', 'Number of clusters': 8 });
  await expect(line(app)).toHaveText(/^Within [\d.]+% of the best possible$/);
});

test('k-means gets no line', async ({ app }) => {
  await openFile(app, 'points.csv', 'x,y\n1,2\n2,1.5\n1.5,1\n8,9\n9,8.5\n8.5,8\n');
  await expect(line(app)).toHaveText('These are the best possible medoids');
  await setControls(app, { Method: 'kmeans' });
  await expect(line(app)).toHaveCount(0);
});

test('a table past the limit gets no line', async ({ app }) => {
  const rows = Array.from({ length: 5001 }, (_, row) => `${(row * 7) % 13},${(row * 3) % 11}`);
  await openFile(app, 'tall.csv', ['x,y', ...rows].join('\n'));
  await expect(heading(app)).toContainText('5,001 rows');
  await expect(line(app)).toHaveCount(0);
});
