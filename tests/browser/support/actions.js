/** What a user does, for tests and screenshots. */

/** Waits until the result has caught up with the controls and nothing on the page is loading. */
export async function settled(page) {
  await page.locator('main[data-state="ready"]').waitFor();
  await page.waitForFunction(() => !document.querySelector('main [aria-busy="true"]'));
}

export async function showView(page, address) {
  await page.evaluate((hash) => {
    location.hash = hash;
  }, `#/${address}`);
  await page.locator(`main[data-view="${address.split('/')[0]}"]`).waitFor();
  await settled(page);
}

/** Chooses a file: a path, or a name and its content. */
export async function chooseFile(page, name, content) {
  const file = content === undefined ? name : { name, mimeType: 'text/csv', buffer: Buffer.from(content) };
  await page.getByLabel('Open a file').setInputFiles(file);
}

/** As `chooseFile`, and waits for the file's result. */
export async function openFile(page, name, content) {
  await chooseFile(page, name, content);
  await page.locator('.source-name', { hasText: name.split('/').at(-1) }).waitFor();
  await settled(page);
}

export async function openExample(page, title) {
  await page.getByRole('button', { name: 'Examples' }).click();
  await page.getByRole('dialog').getByRole('button', { name: title }).click();
  await page.locator('.source-name', { hasText: title }).waitFor();
  await settled(page);
}

/** Sets controls by their labels, unfolding them first: `{ 'Number of clusters': 4, Method: 'pam' }`. */
export async function setControls(page, values) {
  const controls = page.getByRole('complementary', { name: 'Controls' });
  const folded = controls.locator('details:not([open]) > summary');
  while ((await folded.count()) > 0) await folded.first().click();
  for (const [label, value] of Object.entries(values)) {
    const control = controls.getByLabel(label, { exact: true });
    if (typeof value === 'string') {
      await control.selectOption(value);
    } else {
      await control.fill(String(value));
      await control.press('Enter');
    }
  }
}

export const heading = (page) => page.getByRole('heading', { level: 1 });

/** The figure that the overview gives for a score. */
export const score = (page, title) => page.locator(`[data-score="${title}"] .score-value`);

/** A card, figure or table, by its title. */
export const card = (page, title) => page.locator(`.card[data-title="${title}"]`);
