import { eachStep, place, slideTitle } from './support/player.js';
import { inCleanProfile, press, shareText } from './support/sharing.js';
import { card, expect, expectAccessible, heading, settled, showView, test } from './support/test.js';

const typeSize = (page) =>
  page.locator('.slide-text p').evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));

test('a teacher presents a lesson by the arrow keys, asks the class, and hands out the step', async ({
  app,
  browser,
}) => {
  await app.getByRole('link', { name: 'Learn' }).click();
  await app.getByRole('link', { name: 'Lessons' }).click();
  await app.getByRole('link', { name: 'PAM by hand' }).click();
  await expect(slideTitle(app)).toHaveText('Five points, two clusters');
  const usual = await typeSize(app);

  await press(app, 'Present');
  await expect(app.getByRole('link', { name: 'Learn' })).toBeHidden();
  expect(await typeSize(app)).toBeGreaterThan(1.4 * usual);
  for (const [key, step] of [
    ['ArrowRight', 2],
    ['PageDown', 3],
    ['End', 6],
    ['Home', 1],
    ['ArrowRight', 2],
  ]) {
    await app.keyboard.press(key);
    await expect(place(app)).toHaveText(`Step ${step} of 6`);
  }
  await press(app, 'A');
  await expect(app.locator('.quiz')).toContainText('Not quite. It is 4 from A and 3 from B.');
  await app.keyboard.press('ArrowRight');
  await press(app, 'falls');
  await expect(app.locator('.quiz')).toContainText('Yes. It goes from 18 to 10.');
  await expect(place(app)).toBeInViewport();
  await expectAccessible(app);
  await app.keyboard.press('Escape');
  await expect(app.getByRole('link', { name: 'Learn' })).toBeVisible();

  const link = await shareText(app);
  await inCleanProfile(browser, async (student) => {
    await student.goto(link);
    await expect(slideTitle(student)).toHaveText('Add up the cost');
    await expect(student.locator('.quiz')).not.toContainText('Yes.');
  });
});

test('each lesson has its own address and a question, fits the projector, and leads to the next', async ({ app }) => {
  await showView(app, 'lessons');
  const lessons = await app.locator('.lessons a').evaluateAll((all) => all.map(({ hash, text }) => ({ hash, text })));
  expect(new Set(lessons.map(({ hash }) => hash)).size).toBe(8);
  await showView(app, lessons[0].hash.slice(2));
  await press(app, 'Present');
  for (const [index, { hash, text }] of lessons.entries()) {
    await expect(heading(app)).toHaveText(text);
    await settled(app);
    expect(app.url()).toContain(hash);
    let questions = 0;
    await eachStep(app, async (title) => {
      if (await app.locator('.quiz').isVisible()) {
        await app.locator('.quiz button').first().click();
        await expect(app.locator('.quiz [data-tone="good"]')).toHaveCount(1);
        if (questions++ === 0) await expectAccessible(app);
      }
      await expect(place(app), title).toBeInViewport({ ratio: 1 });
    });
    expect(questions, text).toBeGreaterThan(0);
    if (index < lessons.length - 1) await app.getByRole('link', { name: 'Next lesson' }).click();
  }
});

test.describe('the sketch pad', () => {
  const status = (page) => page.locator('.sketch-foot [role="status"]');
  const useTool = (page, name) => page.getByRole('radio', { name }).check();

  /** Presses at the first place, as shares of the sheet, and lets go at the last unless it is to `hold` on. */
  async function stroke(page, places, { hold } = {}) {
    const { x, y, width, height } = await page.locator('.pad rect[rx="6"]').first().boundingBox();
    for (const [index, [across, down]] of places.entries()) {
      await page.mouse.move(x + across * width, y + down * height, { steps: 4 });
      if (index === 0) await page.mouse.down();
    }
    if (!hold) await page.mouse.up();
  }

  test('two methods recluster while a point is dragged, and the points open as a table', async ({ app }) => {
    await showView(app, 'sketch');
    await press(app, 'Clear the sketch');
    await app.getByLabel('Clusters', { exact: true }).fill('2');
    await app.getByLabel('Clusters', { exact: true }).press('Enter');
    await expect(status(app)).toHaveText('0 points. Add 3 more to see 2 clusters.');
    await useTool(app, 'Add');
    for (const across of [0.05, 0.25]) {
      for (const down of [0.4, 0.45, 0.5, 0.55, 0.6]) await stroke(app, [[across, down]]);
    }
    await stroke(app, [[0.32, 0.5]]);
    await expect(status(app)).toHaveText('11 points. The two methods agree on every point.');

    // An outlier wins a cluster of k-means sooner than one of PAM.
    await useTool(app, 'Drag');
    await stroke(
      app,
      [
        [0.32, 0.5],
        [0.8, 0.5],
      ],
      { hold: true },
    );
    await expect(status(app)).toContainText('11 points. The two methods differ');
    await app.mouse.up();
    await press(app, 'Take back');
    await expect(status(app)).toContainText('agree on every point');

    await useTool(app, 'Erase');
    await stroke(app, [[0.32, 0.5]]);
    await expect(status(app)).toContainText('10 points.');
    await press(app, 'Open as a table');
    await expect(card(app, 'The data').locator('tbody tr')).toHaveCount(10);
  });

  test('points come from the spray, the generators and the keyboard', async ({ app }) => {
    await showView(app, 'sketch');
    await press(app, 'Blobs');
    await expect(status(app)).toContainText('120 points.');
    await press(app, 'Outlier');
    await expect(status(app)).toContainText('121 points.');
    await app.getByLabel('Second method').selectOption('single');
    await press(app, 'Rings');
    await expect(status(app)).toContainText('160 points. The two methods differ');
    await expectAccessible(app);

    await useTool(app, 'Add');
    await app.getByRole('application').first().press('Enter');
    await expect(status(app)).toContainText('161 points.');
    await useTool(app, 'Spray');
    await stroke(app, [
      [0.1, 0.1],
      [0.3, 0.1],
    ]);
    await expect(status(app)).toContainText('176 points.');
  });
});
