import { generateCsv } from '../support/generate.js';
import {
  card,
  expect,
  expectAccessible,
  openExample,
  openFile,
  score,
  setControls,
  settled,
  showView,
  test,
} from './support/test.js';

const gridRow = (page, method) =>
  page.locator('.compare-grid tr', { has: page.getByRole('rowheader', { name: method, exact: true }) });

async function filled(page) {
  await expect(page.locator('.compare-grid')).toBeVisible();
  await expect(page.locator('main .progress')).toHaveCount(0);
}

test('the grid fills, its runs sort, and a click opens one', async ({ app }) => {
  await openExample(app, 'Wine');
  await showView(app, 'compare');
  await filled(app);
  await expect(gridRow(app, 'Block-KM').getByRole('cell')).toHaveText(['71.9%', '90.4%', '90.4%', '95.5%']);
  await expect(gridRow(app, 'Alternating')).toContainText(/\d% to \d/);
  await gridRow(app, 'Purity start').getByText('Cannot run').click();
  await expect(app.getByText('needs values that are not negative')).toBeVisible();
  await expect(card(app, 'How far the methods agree').locator('[data-mark="cell"] rect')).toHaveCount(20 * 19);
  await expectAccessible(app);

  const runs = card(app, 'Every run');
  await runs.getByRole('button', { name: 'Accuracy' }).click();
  await expect(runs.locator('tbody tr').first()).toContainText("Ward's methodMin–max97.8%");
  await expect(runs.getByRole('columnheader', { name: 'Cost' })).toHaveCount(0);
  await runs.getByLabel('Runs to list').selectOption('rank');
  await expect(runs.getByRole('columnheader', { name: 'Cost' })).toBeVisible();
  await expect(runs.locator('tbody tr')).toHaveCount(21);

  await gridRow(app, 'Block-KM').getByRole('button', { name: '95.5%' }).click();
  await expect(score(app, 'Accuracy')).toHaveText('95.5%');

  await showView(app, 'compare');
  const dot = card(app, 'Accuracy at a glance').locator('[data-mark="dot"] path').first();
  await dot.hover();
  await expect(app.locator('[data-mark="tip"]')).toContainText('Automatic, None: 70.8%');
  await dot.click();
  await expect(score(app, 'Accuracy')).toHaveText('70.8%');
});

test('a mixed table with no truth gets silhouettes, reasons, and two scalings under Gower', async ({ app }) => {
  await openFile(app, 'mixed.csv', generateCsv({ rows: 120, numeric: 2, nominal: 2, gaps: 0.05 }));
  await showView(app, 'compare');
  await filled(app);
  await expect(app.getByRole('group', { name: 'Measure' })).toHaveText('SilhouetteIterationsTime');
  const ticks = card(app, 'Silhouette at a glance').locator('[data-mark="x-axis tick label"] text');
  await expect(ticks.last()).toHaveText(/^0\.\d{3}$/);
  await expect(gridRow(app, 'k-means').getByRole('cell')).toHaveText([/needs numeric columns/]);

  await app.getByText('Scalings, distance, seeds and patience').click();
  await app.getByLabel('Distance for every method').selectOption('gower');
  await expect(app.locator('.compare-grid thead th')).toHaveText(['Method', 'Min–max', 'Rank']);
  await filled(app);
  await expectAccessible(app);
});

test('on a large table cells stream in, and a method that does not fit says so', async ({ app }) => {
  await openFile(app, 'large.csv', generateCsv({ rows: 30_000, numeric: 3, nominal: 1 }));
  await setControls(app, { Method: 'average' });
  await expect(app.getByRole('alert')).toContainText(/GB of memory.*Use auto/);
  await settled(app);

  await showView(app, 'compare');
  await expect(gridRow(app, 'CLARA').getByRole('button').first()).toBeVisible();
  await app.locator('main').getByRole('button', { name: 'Cancel' }).click();
  await expect(app.getByText('Cancelled before it finished.')).toBeVisible();
  await expect(gridRow(app, 'CLARA').getByRole('button').first()).toBeVisible();
  await expect(gridRow(app, 'PAM').getByRole('button')).toHaveCount(0);
});
