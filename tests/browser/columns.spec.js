import iconv from 'iconv-lite';
import { workbook } from '../support/workbook.js';
import { card, chooseFile, expect, expectAccessible, openFile, settled, showView, test } from './support/test.js';

const SURVEY = `Members, spring
id;name;age;spend;size;member;joined
1;Zoë;34;1.520,50 €;wee;ja;01/02/2024
2;José;51;980,25 €;huge;nein;03/04/2024
3;Ann;27;NA;wee;ja;05/06/2024
4;Bo;45;2.210,50 €;middling;nein;07/08/2024
5;Cy;62;3.105,25 €;huge;nein;09/10/2024
6;Di;19;450,50 €;middling;ja;11/12/2024
Total;;238;8.267,00 €;;;
`;

const row = (page, name) => page.locator(`[data-column="${name}"]`);
const summary = (page) => card(page, 'How this file was read');

async function openSurvey(page) {
  await openFile(page, 'survey.csv', iconv.encode(SURVEY, 'windows-1252'));
  await showView(page, 'columns');
}

test('the columns and every guess are shown, and a question can be answered', async ({ app }) => {
  await openSurvey(app);
  await expect(row(app, 'name')).toContainText('Zoë, José');
  await expect(app.getByLabel('Role of id')).toHaveValue('id');
  await expect(app.getByLabel('Type of joined')).toHaveValue('date');
  await expect(row(app, 'spend')).toContainText('1 missing');
  await expect(row(app, 'spend').getByRole('img')).toBeVisible();
  await expect(summary(app)).toContainText('"Members, spring"');
  await expect(summary(app)).toContainText('Left out as a total of other rows: row 7');
  await expect(summary(app).getByLabel('Encoding')).toContainText('Western European');
  await expectAccessible(app);

  await showView(app, 'overview');
  await expect(app.getByText('Day and month cannot be told apart')).toBeVisible();
  await app.getByRole('button', { name: 'Month, day, year' }).click();
  await expect(app.getByText('Day and month cannot be told apart')).toBeHidden();
  await app.getByRole('link', { name: 'How this file was read' }).click();
  await expect(row(app, 'joined')).toContainText('2024-01-02 to 2024-11-12');
});

test('a doubtful total is confirmed with one press', async ({ app }) => {
  const rows = ['Ada,170,60', 'Bo,181,82', 'Cy,158,49', 'Di,165,71', 'Ed,190,95', 'Total,166,52'];
  await openFile(app, 'team.csv', `name,height,weight\n${rows.join('\n')}\n`);
  await expect(app.getByText('Is row 6 a total?')).toBeVisible();
  await app.getByRole('button', { name: 'Leave it out' }).click();
  await expect(app.getByText('Is row 6 a total?')).toBeHidden();
  await showView(app, 'columns');
  await expect(summary(app)).toContainText('Left out as a total of other rows: row 6');
});

test('types, roles and weights are changed, and a change that loses cells is refused', async ({ app }) => {
  await openSurvey(app);
  await expect(app.getByText('with 4 features')).toBeVisible();
  await app.getByLabel('Role of joined').selectOption('feature');
  await expect(app.getByText('with 5 features')).toBeVisible();
  await expect(summary(app)).not.toContainText('Dates and times are left out');

  await app.getByLabel('Type of age').selectOption('nominal');
  await expect(row(app, 'age')).toContainText('19, 27, 34');
  await app.getByLabel('Weight of age').fill('2.5');
  await app.getByLabel('Weight of age').press('Enter');
  await settled(app);

  await app.getByLabel('Type of size').selectOption('numeric');
  await expect(app.getByRole('alert')).toContainText('"huge" is not a number');
  await expect(app.getByLabel('Type of size')).toHaveValue('nominal');
  await expect(app.getByLabel('Weight of age')).toHaveValue('2.5');
});

test('levels are ordered by dragging and by keyboard, and a binary column is made asymmetric', async ({ app }) => {
  await openSurvey(app);
  await app.getByRole('button', { name: 'Levels of size' }).click();
  const levels = app.getByRole('dialog').locator('.level-name');
  await expect(levels).toHaveText(['huge', 'middling', 'wee']);
  await levels.first().dragTo(levels.last());
  await expect(levels).toHaveText(['middling', 'wee', 'huge']);
  await app.getByRole('button', { name: 'Move middling down' }).press('Enter');
  await expect(app.getByRole('button', { name: 'Move middling down' })).toBeFocused();
  await expectAccessible(app);
  await app.getByRole('button', { name: 'Use this order' }).click();
  await expect(row(app, 'size')).toContainText('wee < middling < huge');
  await expect(app.getByLabel('Type of size')).toHaveValue('ordinal');

  await app.getByRole('button', { name: 'Levels of member' }).click();
  await app.getByLabel(/Asymmetric.*nein/).check();
  await app.getByRole('button', { name: 'Apply' }).click();
  await expect(row(app, 'member')).toContainText('Asymmetric');
});

test('rows are left out and put back', async ({ app }) => {
  await openSurvey(app);
  await app.getByLabel('Row numbers').fill('2-3');
  await app.getByRole('button', { name: 'Leave out' }).click();
  await expect(row(app, 'spend')).toContainText('0 missing');
  await app.getByRole('button', { name: 'Put back Ann' }).click();
  await expect(row(app, 'spend')).toContainText('1 missing');
  await expect(app.getByRole('button', { name: 'Put back José' })).toBeVisible();
});

test("a workbook's sheet is chosen, even after edits to another's columns", async ({ app }) => {
  const rowsOf = (count) => Array.from({ length: count }, (_, index) => [index * index, (index * 7) % 5]);
  await openFile(app, 'book.xlsx', workbook({ Small: [['a', 'b'], ...rowsOf(4)], Large: [['x', 'y'], ...rowsOf(9)] }));
  await showView(app, 'columns');
  await app.getByLabel('Role of x').selectOption('ignored');
  await expect(app.getByText('with 1 feature.')).toBeVisible();
  await summary(app).getByLabel('Sheet').selectOption('Small');
  await expect(row(app, 'a')).toBeVisible();
  await expect(app.getByRole('alert')).toBeHidden();
});

test('thousands of columns are paged, searched and changed together', async ({ app }) => {
  const line = (cellOf) => Array.from({ length: 3000 }, (_, column) => cellOf(column)).join();
  const rows = [1, 2, 3, 4, 5].map((seed) => line((column) => 2 + ((seed * (column + 3)) % 97)));
  await openFile(app, 'wide.csv', [line((column) => `gene${column}`), ...rows].join('\n'));
  await showView(app, 'columns');
  await expect(app.locator('[data-column]')).toHaveCount(25);
  await app.getByRole('button', { name: 'Later columns' }).click();
  await expect(row(app, 'gene25')).toBeVisible();
  await app.getByLabel('Find a column').fill('gene299');
  await expect(app.locator('[data-column]')).toHaveCount(11);
  await app.getByLabel('Change all that are listed').selectOption('ignored');
  await expect(app.getByText('with 2,989 features')).toBeVisible();
});

test('a file that is refused can be read another way', async ({ app }) => {
  await chooseFile(app, 'rates.csv', 'x,y\n1,2\n3,Inf\n9,6\n8,7\n');
  await expect(app.getByRole('alert')).toContainText('"y" has an infinite value in row 2');
  await app.getByRole('button', { name: 'Read it another way' }).click();
  const dialog = app.getByRole('dialog');
  await dialog.getByLabel('Also read as missing').fill('Inf');
  await dialog.getByLabel('Also read as missing').press('Enter');
  await expect(dialog).toContainText('It now reads as 4 rows');
  await expectAccessible(app);
  await dialog.getByRole('button', { name: 'Open', exact: true }).click();
  await expect(app.locator('.source-name')).toContainText('rates.csv');
});
