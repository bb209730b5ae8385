import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';

/** Bundles our side of the benchmark, and opens it in a page that may use threads. */
export async function openChromium(folder) {
  const outDir = join(folder, 'site');
  const root = fileURLToPath(new URL('browser', import.meta.url));
  await build({ root, configFile: false, logLevel: 'error', worker: { format: 'es' }, build: { outDir } });
  const setHeaders = (response) => {
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
  };
  const server = createServer(sirv(outDir, { setHeaders })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch({ executablePath: process.env.MEDOIDLAB_BROWSER });
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return {
    version: browser.version(),
    measure: (request) =>
      page.evaluate((args) => globalThis.measure(...args), [readFileSync(request.file, 'utf8'), request]),
    async close() {
      await browser.close();
      server.close();
    },
  };
}
