/**
 * Pictures of the built site, for looking at:
 *
 *   node tests/browser/support/screenshots.js overview data --size projector,phone --dark --example Zoo
 */
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { openExample, openFile, setControls, settled, showView } from './actions.js';
import { launchOptions } from './browser.js';
import { serveSite } from './server.js';

const SIZES = {
  desktop: { width: 1920, height: 1080 },
  projector: { width: 1280, height: 720 },
  phone: { width: 390, height: 844 },
};

const { values: options, positionals: views } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: 'projector' },
    dark: { type: 'boolean' },
    example: { type: 'string' },
    file: { type: 'string' },
    controls: { type: 'string' },
    wait: { type: 'string', default: '600' },
    out: { type: 'string', default: 'build/screenshots' },
  },
});

const server = await serveSite();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ colorScheme: options.dark ? 'dark' : 'light' });
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  await page.goto(server.url);
  await settled(page);
  if (options.example) await openExample(page, options.example);
  if (options.file) await openFile(page, options.file);
  if (options.controls) await setControls(page, JSON.parse(options.controls));
  for (const view of views.length > 0 ? views : ['overview']) {
    await showView(page, view);
    for (const size of options.size.split(',')) {
      await page.setViewportSize(SIZES[size]);
      await page.waitForTimeout(Number(options.wait));
      const path = `${options.out}/${view.replaceAll('/', '-')}-${size}${options.dark ? '-dark' : ''}.png`;
      await page.screenshot({ path, fullPage: true });
      console.log(path);
    }
  }
} finally {
  await browser.close();
  server.close();
}
