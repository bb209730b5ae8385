import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import sirv from 'sirv';
import { Refusal } from '../errors.ts';
import { wholeNumber } from './settings.ts';

const SITE = fileURLToPath(new URL('../../site', import.meta.url));
const LOOPBACK = '127.0.0.1';
/** The browser keeps the user's work by address, so the usual port comes first. */
const USUAL_PORT = 4817;

const HEADERS = {
  // These two let the page use threads.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

async function listen(port: number): Promise<Server> {
  const files = sirv(SITE, { etag: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    files(request, response);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return server;
}

async function serve({ port }: { port?: number }): Promise<void> {
  if (!existsSync(SITE)) throw new Refusal('The page has not been built. Run `npm run build` first.');
  const server = await listen(port ?? USUAL_PORT).catch((error: NodeJS.ErrnoException) => {
    if (port === undefined) return listen(0);
    throw new Refusal(`Port ${port} cannot be used (${error.code}). Choose another with --port.`);
  });
  const bound = server.address() as AddressInfo;
  console.log(`Medoid Lab is at http://${bound.address}:${bound.port}/`);
  console.log('Press Ctrl+C to stop.');
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the page on this computer alone; this is what `medoidlab` by itself does')
    .option('--port <n>', `the port (default: ${USUAL_PORT}, or any free one)`, wholeNumber)
    .action(serve);
}
