/** Takes the README's picture from the built site: `node scripts/screenshot.js`. */
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { settled } from '../tests/browser/support/actions.js';
import { launchOptions } from '../tests/browser/support/browser.js';
import { serveSite } from '../tests/browser/support/server.js';

const PICTURE = fileURLToPath(new URL('../docs/screenshot.png', import.meta.url));
const WIDTH = 1280;
const MARGIN = 15;

const server = await serveSite();
const browser = await chromium.launch({ ...launchOptions(), args: ['--disable-lcd-text'] });
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 700 }, reducedMotion: 'reduce' });
  await page.goto(server.url);
  await settled(page);
  await page.locator('.bound-line[data-verdict]').waitFor();
  const { y, height } = await page.locator('.overview-top').boundingBox();
  await page.screenshot({ path: PICTURE, clip: { x: 0, y: 0, width: WIDTH, height: y + height + MARGIN } });
} finally {
  await browser.close();
  server.close();
}
