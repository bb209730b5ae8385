import { downloaded, nameCluster, press, resultText } from './support/sharing.js';
import { blobs } from './support/tables.js';
import {
  card,
  expect,
  expectAccessible,
  heading,
  openFile,
  setControls,
  settled,
  showView,
  test,
} from './support/test.js';

const NAME = 'Loyal regulars';

/** Four groups of customers, and a column that has nothing to do with them. */
const customers = blobs({ rows: 240, spread: 3 })
  .split('\n')
  .map((line, row) => line.replace(/[^,]+$/, row === 0 ? 'channel' : ['shop', 'web'][(row >> 2) % 2]))
  .join('\n');

test('an analyst finds the segments, checks that they are real, names one and takes the name away', async ({ app }) => {
  await openFile(app, 'customers.csv', customers);
  await expect(heading(app)).toHaveText('8 clusters in 240 rows');
  await app.getByRole('link', { name: 'See why' }).click();
  await expect(card(app, 'Recommended: 8 clusters')).toContainText('Without "channel", the best k is 4');
  await expectAccessible(app);
  await press(app, 'Leave them out and use k = 4');
  await expect(card(app, 'Recommended: 4 clusters')).toContainText('In use');
  await showView(app, 'stability');
  await expect(card(app, 'Against tables with no groups')).toContainText('Clear structure');
  await expect(app.getByText('Highly stable')).toHaveCount(4);

  await showView(app, 'overview');
  await nameCluster(app, 1, NAME);
  const named = (await resultText(app)).split('\n').filter((line) => line.includes(NAME));
  expect(named).toHaveLength(60);

  // The name stays with its rows under another method.
  await setControls(app, { Method: 'average' });
  await settled(app);
  for (const view of ['profiles', 'silhouette', 'odd-rows', 'dendrogram', 'data', 'stability', 'steps/999', 'report']) {
    await showView(app, view);
    await expect(app.locator('main'), view).toContainText(NAME);
  }
  await showView(app, 'profiles');
  await card(app, 'Profile heat map').getByRole('button', { name: 'download' }).click();
  expect((await downloaded(app, () => press(app, 'Download as SVG'))).bytes.toString()).toContain(NAME);
  await showView(app, 'silhouette');
  await card(app, 'Silhouette by cluster').getByRole('button', { name: 'download' }).click();
  expect((await downloaded(app, () => press(app, 'Download as CSV'))).bytes.toString()).toContain(`${NAME},60,`);
});
