import { blobs } from './support/tables.js';
import { card, expect, expectAccessible, heading, openFile, setControls, settled, test } from './support/test.js';

const map = (page) => card(page, 'Map of the rows');
const surface = (page) => map(page).getByRole('application');
const axes = (page) => map(page).locator('.scatter-axes');
const points = (page) => map(page).locator('.scatter-points').first().locator('path');
const medoids = (page) => map(page).locator('.scatter-medoids > g');
const selected = (page) => map(page).getByRole('status');

async function chooseKind(page, name) {
  await map(page).getByRole('radio', { name }).check({ force: true });
  await settled(page);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Drags between two places, given as shares of the plot from its top left. */
async function drag(page, from, to) {
  const { x, y, width, height } = await map(page).locator('.scatter-plot').boundingBox();
  await page.mouse.move(x + from[0] * width, y + from[1] * height);
  await page.mouse.down();
  await page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 3 });
  await page.mouse.up();
}

test('the first map shows every row, the medoids, its faithfulness and a description', async ({ app }) => {
  await expect(points(app)).toHaveCount(150);
  await expect(medoids(app)).toHaveCount(3);
  const looks = await points(app).evaluateAll((paths) =>
    ['fill', 'd'].map((name) => new Set(paths.map((path) => path.getAttribute(name))).size),
  );
  expect(looks).toEqual([3, 3]);
  await expect(map(app)).toContainText('A faithful map');
  await expect(map(app).getByRole('img')).toHaveAccessibleName(/Cluster 2 has 50 rows, with its medoid at the left/);

  await setControls(app, { Distance: 'euclidean' });
  await expect(axes(app)).toContainText('Component 1 (73%)');
  await expect(map(app).getByRole('radio', { name: 'PCA' })).toBeChecked();
});

test('hovering, clicking and brushing reach rows, and the table shares the selection', async ({ app }) => {
  const setosa = await centreOf(medoids(app).nth(1));
  await app.mouse.move(...setosa);
  await expect(app.getByRole('tooltip')).toContainText(/Row 8.*Medoid.*setosa.*sepal_width3\.4/);
  await app.mouse.click(...setosa);
  await expect(selected(app)).toHaveText('1 row selected');
  await surface(app).press('Escape');
  await expect(selected(app)).toBeEmpty();

  await drag(app, [0.005, 0.005], [0.33, 0.995]);
  await expect(selected(app)).toHaveText('50 rows selected');
  await expectAccessible(app);
  await map(app).getByRole('link', { name: 'Show in the table' }).click();
  await expect(app.getByText('150 rows, 50 selected')).toBeVisible();
});

test('the mouse and the keyboard zoom and pan, and a plain wheel scrolls the page', async ({ app }) => {
  const [x, y] = await centreOf(medoids(app).first());
  await app.mouse.move(x, y);
  await app.keyboard.down('Control');
  for (let turn = 0; turn < 3; turn++) await app.mouse.wheel(0, -100);
  await app.keyboard.up('Control');
  await expect.poll(() => points(app).count()).toBeLessThan(100);
  const medoidX = async () => (await centreOf(medoids(app).first()))[0];
  expect(Math.abs((await medoidX()) - x)).toBeLessThan(4);

  await drag(app, [0.5, 0.5], [0.4, 0.5]);
  await expect.poll(medoidX).toBeLessThan(x - 30);
  await surface(app).press('ArrowLeft');
  await expect.poll(medoidX).toBeGreaterThan(x);
  await surface(app).press('0');
  await expect(points(app)).toHaveCount(150);
  await surface(app).press('+');
  await expect.poll(() => points(app).count()).toBeLessThan(150);

  await app.mouse.wheel(0, 200);
  await expect.poll(() => app.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('any two columns can be shown, with categories named and spread out', async ({ app }) => {
  await chooseKind(app, 'Columns');
  await map(app).getByLabel('Across', { exact: true }).selectOption('class');
  await expect(axes(app)).toContainText('versicolor');
  await expect(map(app)).toContainText('3 other columns');
  const places = await points(app).evaluateAll((paths) => paths.map((path) => path.getBoundingClientRect().x));
  expect(new Set(places).size).toBeGreaterThan(100);
  await expectAccessible(app);
});

test('t-SNE settles in view, and another k or method recolours it without a new run', async ({ app }) => {
  await map(app).getByRole('radio', { name: 't-SNE' }).check({ force: true });
  await expect(map(app)).toContainText('Settling');
  await settled(app);
  await expect(map(app)).toContainText('trustworthiness 0.9');

  await map(app).evaluate((element) => {
    const noteRun = () => element.querySelector('[aria-busy="true"]') && element.setAttribute('data-ran', '');
    new MutationObserver(noteRun).observe(element, { subtree: true, attributeFilter: ['aria-busy'] });
  });
  await setControls(app, { 'Number of clusters': 5, Method: 'pam' });
  await expect(medoids(app)).toHaveCount(5);
  await settled(app);
  await expect(map(app)).not.toHaveAttribute('data-ran');
  await setControls(app, { Distance: 'canberra' });
  await expect(map(app)).toHaveAttribute('data-ran');
});

test('a single column is mapped in its own units', async ({ app }) => {
  await openFile(app, 'heights.csv', 'Height\n150.5\n152.1\n149.2\n188.4\n190.3\n191.7');
  await expect(axes(app)).toContainText('Height');
  await expect(axes(app)).toContainText('170');
  await expect(points(app)).toHaveCount(6);
});

test('a distance matrix has a map, but no columns or PCA', async ({ app }) => {
  await openFile(app, 'towns.csv', ',A,B,C,D\nA,0,1,8,9\nB,1,0,7,8\nC,8,7,0,2\nD,9,8,2,0');
  await expect(points(app)).toHaveCount(4);
  await expect(map(app).getByRole('radio', { name: 'PCA' })).toBeDisabled();
  await chooseKind(app, 't-SNE');
  await expect(points(app)).toHaveCount(4);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  async function touch(page, positions) {
    const session = await page.context().newCDPSession(page);
    for (let step = 0; step <= 8; step++) {
      const touchPoints = positions(step / 8).map(([x, y], id) => ({ x, y, id }));
      await session.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('a tap picks, two fingers zoom and one scrolls the page', async ({ app }) => {
    await surface(app).scrollIntoViewIfNeeded();
    await app.touchscreen.tap(...(await centreOf(medoids(app).nth(1))));
    await expect(app.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
    await expect(selected(app)).toHaveText('1 row selected');

    const [x, y] = await centreOf(surface(app));
    await touch(app, (done) => [-1, 1].map((side) => [x, y + side * (20 + 60 * done)]));
    await expect.poll(() => points(app).count()).toBeLessThan(100);
    await map(app).getByRole('button', { name: 'Show everything' }).click();

    const before = await app.evaluate(() => scrollY);
    await touch(app, (done) => [[x, y - 100 * done]]);
    await expect.poll(() => app.evaluate(() => scrollY)).toBeGreaterThan(before);
    await expect(points(app)).toHaveCount(150);
  });

  test('thousands of rows are painted at the density of the screen, under their medoids', async ({ app }) => {
    await openFile(app, 'blobs.csv', blobs({ rows: 2000, columns: 3, spread: 4 }));
    await expect(heading(app)).toContainText('4 clusters');
    const found = await surface(app).evaluate((element) => {
      const canvas = element.querySelector('canvas');
      const alphaAt = (x, y) => canvas.getContext('2d').getImageData(2 * x, 2 * y, 1, 1).data[3];
      const places = [...element.querySelectorAll('.scatter-medoids > g')].map(
        (mark) => mark.transform.baseVal[0].matrix,
      );
      return {
        density: canvas.width / canvas.clientWidth,
        painted: places.map(({ e, f }) => alphaAt(e, f) > 128),
        corner: alphaAt(1, 1),
      };
    });
    expect(found).toEqual({ density: 2, painted: [true, true, true, true], corner: 0 });
    await expect(map(app)).toContainText('The axes come from a sample');
  });
});
