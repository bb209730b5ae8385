import { blobs } from './support/tables.js';
import { expect, expectAccessible, openFile, setControls, settled, showView, test } from './support/test.js';

const cut = (page) => page.getByRole('slider', { name: 'Cut' });
const names = (page) => page.locator('.tree-names text');
const coloured = (page) => page.locator('.tree-branches g:not([data-cluster="-1"])');

async function showTree(page, controls) {
  await setControls(page, controls);
  await settled(page);
  await showView(page, 'dendrogram');
}

/** The upright stretches that are drawn, as [x, foot, head] in the chart's pixels. */
async function stems(page) {
  const paths = await page
    .locator('.tree-branches path')
    .evaluateAll((all) => all.map((path) => path.getAttribute('d')));
  return [...paths.join('').matchAll(/M([\d.]+) ([\d.]+)V([\d.]+)/g)].map((match) => match.slice(1).map(Number));
}

test('the cut moves by pointer and by keyboard, and the selection is shared', async ({ app }) => {
  await openFile(app, 'towns.csv', 'name,size\nAsh,0\nBay,1\nCove,10\nDale,12\nElm,40\nFen,43');
  await showTree(app, { Method: 'complete', Scaling: 'none', Distance: 'manhattan', 'Number of clusters': 2 });
  await expect(names(app)).toHaveText(['Elm', 'Fen', 'Ash', 'Bay', 'Cove', 'Dale']);
  await expect(cut(app)).toHaveAttribute('aria-valuetext', '2 clusters, at height 27.5');
  await expectAccessible(app);

  // Heights are 1, 2, 3, 12 and 43, so three quarters of the way down from 27.5 leaves three clusters.
  const chart = await app.locator('.tree').boundingBox();
  const foot = chart.y + Math.max(...(await stems(app)).map(([, low]) => low));
  const line = await cut(app).boundingBox();
  await cut(app).hover();
  await app.mouse.down();
  await app.mouse.move(line.x + 50, line.y + 0.75 * (foot - line.y));
  await app.mouse.up();
  await expect(app.getByLabel('Number of clusters', { exact: true })).toHaveValue('3');
  await expect(coloured(app)).toHaveCount(3);

  await cut(app).press('ArrowDown');
  await expect(coloured(app)).toHaveCount(4);
  await cut(app).press('End');
  await expect(coloured(app)).toHaveCount(1);

  // The stem with the highest foot rises from the fork at height 12.
  const [x, fork] = (await stems(app)).toSorted((a, b) => a[1] - b[1])[0];
  await app.locator('.tree').click({ position: { x, y: fork } });
  await expect(app.getByRole('button', { name: '4 rows selected' })).toBeVisible();
  await showView(app, 'data');
  await expect(app.getByRole('row', { selected: true })).toHaveCount(4);
});

test('a merge below its part is drawn, and can be cut', async ({ app }) => {
  await openFile(app, 'triangle.csv', 'x,y\n0,0\n2,0\n1,1.8');
  await showTree(app, { Method: 'centroid', Scaling: 'none', 'Number of clusters': 1 });
  expect((await stems(app)).filter(([, foot, head]) => head > foot)).toHaveLength(1);
  await expect(app.getByText('1 merge lies lower')).toBeVisible();
  await cut(app).press('ArrowDown');
  await expect(coloured(app)).toHaveCount(2);
});

test('under a method with no tree, the view offers one that has', async ({ app }) => {
  await showView(app, 'dendrogram');
  await app.getByRole('button', { name: 'Use average linkage' }).click();
  await expect(coloured(app)).toHaveCount(3);
});

test('ten thousand rows are drawn as wedges, and zooming reaches their names', async ({ app }) => {
  await openFile(app, 'many.csv', blobs({ rows: 10_000 }));
  await showTree(app, { 'Number of clusters': 4, Method: 'average' });
  await expect(coloured(app)).toHaveCount(4);
  expect((await stems(app)).length).toBeLessThan(2000);
  await expect(names(app)).toHaveCount(0);

  const tree = app.getByRole('application', { name: /^Tree/ });
  for (let step = 0; step < 12; step++) await tree.press('+');
  const first = await names(app).first().textContent();
  await tree.press('ArrowRight');
  await expect(names(app).first()).not.toHaveText(first);
  const [buttons, chart] = [await app.getByRole('button', { name: 'Zoom in' }).boundingBox(), await tree.boundingBox()];
  expect(buttons.y + buttons.height).toBeLessThanOrEqual(chart.y);
  await app.getByRole('button', { name: 'Show everything' }).click();
  await expect(names(app)).toHaveCount(0);
});
