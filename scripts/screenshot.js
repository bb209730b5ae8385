/** Takes the README's picture from the built site. */
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { settled } from '../tests/browser/support/actions.js';
import { launchOptions } from '../tests/browser/support/browser.js';
import { serveSite } from '../tests/browser/support/server.js';

const MARGIN = 15;

const server = await serveSite();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(server.url);
  await settled(page);
  await page.getByText('best possible').waitFor();
  await page.getByText('Method, distance and scaling').click();
  await page.waitForTimeout(1000);
  const top = await page.locator('.overview-top').boundingBox();
  const cards = await page.locator('.overview-top ~ * .card').first().boundingBox();
  const clip = { x: 0, y: 0, width: 1280, height: Math.max(top.y + top.height, cards.y + cards.height) + MARGIN };
  await page.screenshot({
    path: fileURLToPath(new URL('../docs/screenshot.png', import.meta.url)),
    fullPage: true,
    clip,
  });
} finally {
  await browser.close();
  server.close();
}
