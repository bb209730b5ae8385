/** The built site in Chromium, timed as a user meets it. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chooseFile, settled, showView } from '../browser/support/actions.js';
import { launchOptions } from '../browser/support/browser.js';
import { firstVisit } from '../browser/support/first-visit.js';
import { serveSite } from '../browser/support/server.js';
import { generateCsv } from '../support/generate.js';
import { hasShared, sharedPath } from '../support/shared.js';
import { printHeader, printRow, verdict } from './report.js';

const MOST_FIRST_KB = 500;
const MOST_MEMORY_MB = 1500;
const SAMPLE_MS = 50;
const PATIENCE_MS = 300_000;

/** Waits for the view and for all the work that it started. */
async function finished(page) {
  await settled(page);
  await page.waitForFunction(() => !document.querySelector('.progress'));
}

async function viewFinished(page, view) {
  await showView(page, view);
  await finished(page);
}

/** Each is timed from the end of the one before. */
const steps = {
  async Result(page, file) {
    await chooseFile(page, file);
    await page.waitForFunction(() => document.querySelector('.source-name').textContent.endsWith('.csv'));
  },
  Map: (page) => page.waitForFunction(() => document.querySelector('.map-stage[aria-busy="false"] canvas')),
  Profiles: (page) => viewFinished(page, 'profiles'),
  async 'Another k'(page) {
    await page.getByRole('button', { name: 'More clusters' }).click();
    await settled(page);
  },
  'Choice of k': (page) => viewFinished(page, 'choose-k'),
  async 'CSV export'(page) {
    await showView(page, 'data');
    const saved = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download CSV' }).click();
    await (await saved).path();
  },
};

/** NaN without Linux's /proc, or once the process has ended. */
async function residentMegabytes(id) {
  const status = await readFile(`/proc/${id}/status`, 'utf8').catch(() => '');
  return /VmRSS:\s*(\d+)/.exec(status)?.[1] * 1024e-6;
}

/** The page and its workers are one process, the largest renderer. It is sampled, as Chromium resets the kernel's peak. */
async function watchMemory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  let peak = 0;
  const timer = setInterval(async () => {
    const sizes = await Promise.all(renderers.map(({ id }) => residentMegabytes(id)));
    peak = Math.max(peak, ...sizes.filter(Boolean));
  }, SAMPLE_MS).unref();
  return () => {
    clearInterval(timer);
    return peak;
  };
}

function watchBlocks() {
  globalThis.longestBlock = 0;
  new PerformanceObserver((tasks) => {
    globalThis.longestBlock = Math.max(globalThis.longestBlock, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
}

async function measureFile(browser, url, file) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(url);
  await finished(page);
  await page.evaluate(watchBlocks);
  const stopWatching = await watchMemory(browser);
  const cells = [];
  for (const step of Object.values(steps)) {
    const start = performance.now();
    await step(page, file);
    cells.push(((performance.now() - start) / 1000).toFixed(1));
  }
  const block = await page.evaluate(() => globalThis.longestBlock);
  const peak = stopWatching();
  await page.close();
  const memory = peak === 0 ? ['–', '–'] : [peak.toFixed(0), verdict(peak <= MOST_MEMORY_MB)];
  // The browser reports no task shorter than this.
  return [...cells, block > 0 ? block.toFixed(0) : 'under 50', ...memory];
}

/** Needs `dist/site`. `folder` takes the generated table. */
export async function measurePage(folder) {
  const million = join(folder, 'million.csv');
  await writeFile(million, generateCsv({ rows: 1_000_000, numeric: 6, nominal: 4 }));
  const tables = {
    ...(hasShared && { 'adult, 32,561 × 14': sharedPath('labelled/adult.csv') }),
    'mixed, 1,000,000 × 10': million,
  };

  const server = await serveSite();
  const browser = await chromium.launch(launchOptions());
  try {
    const { bytes, seconds } = await firstVisit(browser);
    printHeader(`First visit, Chromium ${browser.version()}`, ['kB, gzip', 'Seconds to result and map', 'Target']);
    printRow([(bytes / 1000).toFixed(0), seconds.toFixed(1), verdict(bytes / 1000 < MOST_FIRST_KB)]);

    printHeader('The page, in seconds', ['Table', ...Object.keys(steps), 'Longest block, ms', 'Peak MB', 'Target']);
    for (const [name, file] of Object.entries(tables))
      printRow([name, ...(await measureFile(browser, server.url, file))]);
  } finally {
    await browser.close();
    server.close();
  }
}
