import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { settled } from './actions.js';
import { serveSite } from './server.js';

export * from './actions.js';
export { expect };

/** `site` is the served site's address; `app` is a page on which the first example is showing. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serveSite();
      await use(server.url);
      server.close();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await page.goto(site);
    await settled(page);
    await use(page);
    expect(errors).toEqual([]);
  },
});

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`);
  expect.soft(found, `axe at ${page.url()}`).toEqual([]);
}
