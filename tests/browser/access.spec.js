import { expect, expectAccessible, heading, settled, showView, test } from './support/test.js';

/** Every view that the navigation offers for the current result. */
async function findViews(page) {
  const addresses = (name) =>
    page
      .getByRole('navigation', { name, exact: true })
      .getByRole('link')
      .evaluateAll((links) => links.map(({ hash }) => hash.slice(2)));
  const views = [];
  for (const section of await addresses('Sections')) {
    await showView(page, section);
    views.push(...(await addresses('Views')));
  }
  return views;
}

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

test('every view passes axe in both themes and fits a phone', async ({ app }) => {
  test.slow();
  const views = await findViews(app);
  expect(views).toEqual(expect.arrayContaining(['overview', 'columns', 'data']));
  for (const view of views) {
    await showView(app, view);
    await expect(app.locator('main .progress')).toHaveCount(0, { timeout: 120_000 });
    await app.emulateMedia({ colorScheme: 'light' });
    await app.setViewportSize({ width: 1280, height: 720 });
    await expectAccessible(app);
    await app.emulateMedia({ colorScheme: 'dark' });
    await app.setViewportSize({ width: 390, height: 844 });
    await expect(app.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expectAccessible(app);
    expect.soft(await overflow(app), `${view} is wider than a phone`).toBe(0);
  }
});

async function tabTo(page, target) {
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press('Tab');
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`The Tab key does not reach ${target}.`);
}

test('the keyboard alone picks an example, changes k and selects a row', async ({ app }) => {
  const { keyboard } = app;
  const examples = app.getByRole('button', { name: 'Examples' });
  await tabTo(app, examples);
  await keyboard.press('Enter');
  await expectAccessible(app);
  await tabTo(app, app.getByRole('button', { name: 'Zoo animals' }));
  await keyboard.press('Enter');
  await expect(heading(app)).toHaveText('7 clusters in 101 rows');
  await expect(examples).toBeFocused();

  await tabTo(app, app.getByLabel('Number of clusters'));
  await keyboard.press('ArrowDown');
  await expect(heading(app)).toHaveText('6 clusters in 101 rows');
  await tabTo(app, app.getByText('Method, distance and scaling'));
  await keyboard.press('Enter');
  await expectAccessible(app);

  for (const name of ['Data', 'Rows']) {
    await tabTo(app, app.getByRole('link', { name, exact: true }));
    await keyboard.press('Enter');
    await settled(app);
  }
  await tabTo(app, app.getByRole('grid'));
  await keyboard.press('ArrowDown');
  await keyboard.press('Space');
  await expect(app.getByRole('row', { selected: true })).toContainText('antelope');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the data, k and the result are on the first screen', async ({ app }) => {
    await expect(app.locator('.source-name')).toBeInViewport();
    await app.getByRole('button', { name: 'More clusters' }).tap();
    await expect(heading(app)).toHaveText('4 clusters in 150 rows');
    await expect(heading(app)).toBeInViewport();
    await expect(app.locator('.map-stage')).toBeInViewport({ ratio: 0.8 });
  });
});
