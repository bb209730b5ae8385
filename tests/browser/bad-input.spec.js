import { chooseFile, expect, heading, openFile, score, setControls, settled, test } from './support/test.js';

const files = [
  ['empty.csv', '', /empty/i],
  ['constant.csv', 'a,b\n1,x\n1,x\n1,x\n', /column/i],
  ['names.csv', 'name\nAda Byron\nGrace Hopper\nAlan Turing\nJoan Clarke\n', /column/i],
  ['infinite.csv', 'a,b\n1,2\nInf,3\n4,5\n6,1\n', /infinit/i],
];

test('a bad file gets its cause and a way out, and the result stays', async ({ app }) => {
  await setControls(app, { 'Number of clusters': 4 });
  await expect(heading(app)).toHaveText('4 clusters in 150 rows');
  const cost = await score(app, 'Cost').textContent();
  const picture = ['picture.csv', await app.screenshot(), /picture|image/i];

  for (const [name, content, cause] of [...files, picture]) {
    await chooseFile(app, name, content);
    await expect(app.getByRole('alert')).toContainText(`${name} was not opened`);
    const message = await app.getByRole('alert').locator('p').first().textContent();
    expect.soft(message).toMatch(cause);
    expect.soft(message).not.toContain('unexpectedly');
    await expect(app.locator('.source-name')).toHaveText('Iris flowers');
    await expect(app.getByLabel('Number of clusters')).toHaveValue('4');
    await expect(score(app, 'Cost')).toHaveText(cost);
  }
  await app.getByRole('button', { name: 'Dismiss' }).click();
  await expect(app.getByRole('alert')).toHaveCount(0);
});

test('k above the number of distinct rows is refused, and the control goes back', async ({ app }) => {
  await openFile(app, 'two.csv', 'x\n1\n1\n1\n5\n5\n');
  await setControls(app, { 'Number of clusters': 3 });
  await expect(app.getByRole('alert')).toContainText('2 distinct rows');
  await expect(heading(app)).toHaveText('2 clusters in 5 rows');
  await expect(app.getByLabel('Number of clusters')).toHaveValue('2');

  await setControls(app, { 'Number of clusters': 1 });
  await settled(app);
  await expect(app.getByRole('alert')).toHaveCount(0);
  await expect(score(app, 'Silhouette')).toHaveText('–');
});

test('a refused paste keeps what was typed', async ({ app }) => {
  await app.getByRole('button', { name: 'Paste', exact: true }).click();
  await app.getByLabel('Cells', { exact: true }).fill('a,b\n1,x\n1,x');
  await app.getByRole('button', { name: 'Cluster these rows' }).click();
  await expect(app.getByRole('dialog').getByRole('alert')).toBeVisible();
  await expect(app.getByLabel('Cells', { exact: true })).toHaveValue('a,b\n1,x\n1,x');
});
