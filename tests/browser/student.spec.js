import { sum } from '../support/calculator.js';
import { generateCsv } from '../support/generate.js';
import {
  checkedTable,
  eachStep,
  place,
  scrubTo,
  shownTable,
  slideText,
  slideTitle,
  stepCount,
} from './support/player.js';
import { press } from './support/sharing.js';
import { card, expect, expectAccessible, openFile, setControls, settled, showView, test } from './support/test.js';

const HOMEWORK = 'name,x,y\nA,2,6\nB,3,4\nC,3,8\nD,4,7\nE,6,2\nF,6,4\nG,7,3\nH,7,4\nI,8,5\nJ,7,6\n';

const near = (value) => expect.closeTo(value, 3);
const byName = ({ rows }) => Object.fromEntries(rows.map(([name, ...cells]) => [name, cells]));

async function openHomework(page, controls) {
  await openFile(page, 'homework.csv', HOMEWORK);
  await setControls(page, controls);
  await settled(page);
  await showView(page, 'steps');
}

async function enter(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.getByLabel(label).press('Enter');
}

test('a calculator gets from the data to the result of Block-KM, by the shown numbers alone', async ({ app }) => {
  await openHomework(app, { 'Number of clusters': 3, Method: 'block-km', Distance: 'euclidean', Scaling: 'z' });
  const data = byName(await shownTable(app, 'The data'));
  const scaled = byName(await shownTable(app, 'The scaled data'));
  for (const [column, [, subtract, divide]] of (await shownTable(app, 'How each column is scaled')).rows.entries()) {
    const values = Object.values(data).map((cells) => cells[column]);
    expect(subtract).toEqual(near(sum(values) / 10));
    expect(divide).toEqual(near(Math.sqrt(sum(values.map((value) => (value - subtract) ** 2)) / 9)));
    for (const name in data) expect(scaled[name][column]).toEqual(near((data[name][column] - subtract) / divide));
  }
  const distance = (a, b) => Math.hypot(scaled[a][0] - scaled[b][0], scaled[a][1] - scaled[b][1]);
  /** Checks the columns of distances, and gives the rows that they are to. */
  const measuredTo = ({ rows }, others) => {
    for (const [name, ...cells] of rows.filter(([name]) => name in data)) {
      expect(cells.slice(0, others.length)).toEqual(others.map((other) => near(distance(name, other))));
    }
    return others;
  };
  const targets = ({ header }) => header.flatMap((title) => title.match(/^To (.)$/)?.[1] ?? []);

  let [medoids, assigned, updates] = [[], null, 0];
  await eachStep(app, async (title) => {
    if (title === 'Measure the distances') {
      measuredTo(await shownTable(app, 'Distances between rows'), Object.keys(data));
    } else if (title === 'Sort the rows into blocks') {
      const { rows } = await checkedTable(app, 'u, w and blocks');
      for (const [name, x, y] of rows) expect([x, y]).toEqual(scaled[name]);
      medoids = [1, 2, 3].map((block) => rows.find((cells) => cells.at(-1) === block)[0]);
    } else if (title.startsWith('Assign')) {
      assigned = await checkedTable(app, 'Each row’s distance to each medoid');
      expect(measuredTo(assigned, targets(assigned))).toEqual(medoids);
    } else if (title.startsWith('Update')) {
      const totals = await checkedTable(app, 'Each candidate’s total');
      const slot = updates++ % 3;
      const members = assigned.rows.filter((cells) => cells.at(-2) === medoids[slot]).map(([name]) => name);
      expect(measuredTo(totals, targets(totals))).toEqual(members);
      medoids[slot] = totals.rows.toSorted((a, b) => a.at(-1) - b.at(-1))[0][0];
    }
  });
  expect(updates).toBeGreaterThanOrEqual(6);
  expect((await shownTable(app, 'The clusters')).rows.map(([, medoid]) => medoid).sort()).toEqual(medoids.sort());
  await expect(slideText(app)).toContainText(`add up to ${assigned.rows.at(-1).at(-1)}.`);
});

test('each merge leaves the mean distances between the members of the clusters', async ({ app }) => {
  await openHomework(app, { Method: 'average', Distance: 'manhattan', Scaling: 'none' });
  const data = byName(await shownTable(app, 'The data'));
  const between = (...clusters) => {
    const [these, those] = clusters.map((name) => name.match(/[A-J]/g).map((member) => data[member]));
    const distances = these.flatMap((a) => those.map((b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1])));
    return sum(distances) / distances.length;
  };
  for (const step of [3, 5, 8]) {
    await scrubTo(app, step);
    const { header, rows } = await shownTable(app, 'Distances between the clusters');
    expect(rows).toHaveLength(12 - step);
    for (const [name, ...cells] of rows) {
      expect(cells).toEqual(header.slice(1).map((other) => (other === name ? 0 : near(between(name, other)))));
    }
  }
  await expect(card(app, 'The dendrogram').locator('svg').last()).toBeVisible();
  await expectAccessible(app);
});

test('a student defends k, works a PAM exercise, lets PAM finish and copies the working', async ({ app, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openFile(app, 'homework.csv', HOMEWORK);
  await app.getByRole('link', { name: 'See why' }).click();
  await expect(card(app, 'Recommended: 2 clusters')).toContainText('k = 2 has the highest silhouette');
  await setControls(app, { Distance: 'manhattan', Scaling: 'none' });
  await settled(app);
  await app.getByRole('link', { name: 'Learn' }).click();
  await app.getByRole('radio', { name: 'Choose the medoids yourself' }).check();

  await enter(app, 'Starting rows', 'B, Z');
  await expect(app.getByRole('alert')).toContainText('“Z” is not a row');
  await enter(app, 'Starting rows', 'b, H');
  await expect(slideText(app)).toContainText('the cost, 20:');
  await app.getByLabel('Take out').selectOption({ label: 'H' });
  await enter(app, 'Bring in row', 'G');
  await expect(slideText(app)).toContainText('would rise from 20 to 22, so the swap is refused');
  await app.getByLabel('Take out').selectOption({ label: 'B' });
  await enter(app, 'Bring in row', 'D');
  await expect(slideText(app)).toContainText('falls from 20 to 18, so the swap is kept');
  await checkedTable(app, 'Each row’s distance to each medoid');
  await expectAccessible(app);

  await card(app, 'Swaps tried').getByRole('button', { name: 'Copy or download' }).click();
  await press(app, 'Copy');
  await expect(app.getByText('Copied.')).toBeVisible();
  expect(await app.evaluate(() => navigator.clipboard.readText())).toMatch(
    /H\tG\t20\t22\t2\tRefused\s+B\tD\t20\t18\t-2\tKept/,
  );

  await press(app, 'Take back');
  await expect(slideText(app)).toContainText('refused');
  await press(app, 'Let PAM go on');
  await expect(app.getByLabel('Method to watch')).toHaveValue('pam');
  await settled(app);
  await scrubTo(app, 3);
  await expect(slideText(app)).toHaveText('The starting medoids are B and H: chosen by you.');
  await scrubTo(app, 6);
  expect((await checkedTable(app, 'Swaps tried')).rows).toHaveLength(15);
  await scrubTo(app, await stepCount(app));
  expect((await checkedTable(app, 'The medoids after each change')).rows.map((cells) => cells.at(-1))).toEqual([
    20, 18,
  ]);
});

test('the player goes forward and back, plays to the end, and draws every method', async ({ app }) => {
  await openHomework(app, { Method: 'pam' });
  await press(app, 'Next');
  await expect(slideTitle(app)).toHaveText('Measure the distances');
  await press(app, 'Back');
  await expect(slideTitle(app)).toHaveText('Put the columns on one scale');
  const count = await stepCount(app);
  await scrubTo(app, count - 2);
  await press(app, 'Play');
  await expect(place(app)).toHaveText(`Step ${count} of ${count}`);
  await expect(app.getByRole('button', { name: 'Play' })).toBeVisible();

  const picker = app.getByLabel('Method to watch');
  for (const method of await picker.locator('option').evaluateAll((all) => all.map(({ value }) => value))) {
    await picker.selectOption(method);
    await expect(place(app), method).toContainText('Step 1 of');
    await settled(app);
    await scrubTo(app, 6);
    await expect(app.locator('.formula math').first(), method).toBeVisible();
    await expect(app.locator('.slide .board').first()).toBeVisible();
  }
});

test('on a big table the player says what it leaves out', async ({ app }) => {
  await openFile(app, 'big.csv', generateCsv({ rows: 1500, numeric: 2, nominal: 1, gaps: 0.05, groups: 3 }));
  await setControls(app, { 'Number of clusters': 3, Method: 'random-swap' });
  await settled(app);
  await showView(app, 'steps/4');
  await expect(app.locator('.player')).toContainText(
    /Only 1,000 of the 1,\d{3} rows are drawn.*leaves out [\d,]+ steps/,
  );
  const { rows } = await checkedTable(app, 'Each row’s distance to each medoid');
  expect(rows).toHaveLength(202);
});

test('a missing category is a dash in the working, as a missing number is', async ({ app }) => {
  await openFile(app, 'pets.csv', 'name,age,pet\nA,2,cat\nB,,cat\nC,3,\nD,9,dog\nE,8,dog\nF,7,fish\n');
  await showView(app, 'steps');
  const { B, C } = byName(await shownTable(app, 'The data'));
  expect([B, C]).toEqual([
    [Number.NaN, 'cat'],
    [3, Number.NaN],
  ]);
});
