import { uciCopy } from '../support/paper.js';
import { hasShared } from '../support/shared.js';
import { card, expect, expectAccessible, showView, test } from './support/test.js';

const cells = (page, title, row) => card(page, title).getByRole('row', { name: row }).getByRole('cell');

const add = (page, name, text) =>
  page.getByLabel(`Add ${name}`).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('each experiment is computed and set beside the paper', async ({ app }) => {
  await showView(app, 'paper');
  await expect(cells(app, 'Table 2: accuracy', 'Zoo')).toContainText(['91.1', '89.1']);
  await expect(cells(app, 'Table 3: ARI, purity and F', 'Iris')).toContainText(['0.868', '0.868']);
  await expect(card(app, 'Where we differ, and why')).toContainText('Our accuracy is 0.017 lower');
  await expect(card(app, 'Figure 2: total deviation by iteration').locator('[data-mark="line"] path')).toHaveCount(6);
  await add(app, 'crx.data', 'a,b\n1,2\n3,4\n');
  await expect(app.getByRole('alert')).toContainText('Credit Approval has 690 rows');
  await expectAccessible(app);

  await app.getByRole('radio', { name: 'Does scaling help?' }).check();
  await expect(card(app, 'The gain from standardising')).toContainText(/10\.78% on five sets\. On 4 sets we find \d/);
  await expect(card(app, 'Figure 7: Wine').locator('[data-mark="dot"] path')).toHaveCount(8 * 4);
  await expect(card(app, 'Figure 11: Zoo')).toContainText('Cannot run here: k-means, Simple and fast');
  await expectAccessible(app);

  await app.getByRole('radio', { name: 'Simulated sets' }).check();
  await expect(cells(app, 'Table 4: ARI on simulated data', '7 groups, mixed').first()).toHaveText(/^0\.\d{3}$/);
  await expect(card(app, 'Figure 6: iterations, 7 groups').locator('[data-mark="bar"] rect').first()).toBeVisible();
  await expectAccessible(app);

  await app.getByRole('radio', { name: 'Empty clusters' }).check();
  await expect(cells(app, 'Zoo, k = 7', 'Rank')).toHaveText([/empty cluster/, /Clusters of 41, 21/]);
  await expect(card(app, 'Heart, k = 2')).toContainText('It does not occur under our reading');
});

test("the two sets that are not bundled take the user's copies", async ({ app }) => {
  test.skip(!hasShared, '../shared/data is absent');
  await showView(app, 'paper');
  await add(app, 'crx.data', uciCopy('credit'));
  await add(app, 'soybean-small.data', uciCopy('soybean'));
  await expect(cells(app, 'Table 2: accuracy', 'Credit')).toContainText(['82.8', '79.3']);
  await expect(cells(app, 'Table 2: accuracy', 'Soybean')).toContainText(['100.0', '100.0']);
  await showView(app, 'paper/scaling');
  await expect(card(app, 'Figure 10: Credit')).toBeVisible();
  await expect(card(app, 'The gain from standardising')).toContainText('On 5 sets');
});
