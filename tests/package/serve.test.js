import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';

const MAIN = 'dist/package/cli/main.js';
let server;
let url;

beforeAll(async () => {
  server = spawn(process.execPath, [MAIN, '--port', '0']);
  url = new URL(String(await once(server.stdout, 'data')).match(/http\S+/)[0]);
});

afterAll(() => server.kill());

/** `fetch` would tidy the path before sending it. */
async function ask(path) {
  const [response] = await once(get({ host: url.hostname, port: url.port, path }), 'response');
  return response.resume();
}

test('the server is on loopback, and gives the engine the headers that threads need', async () => {
  expect(url.hostname).toBe('127.0.0.1');
  const engine = readdirSync('dist/site/assets').find((name) => name.endsWith('.wasm'));
  expect((await ask(`/assets/${engine}`)).headers).toMatchObject({
    'content-type': 'application/wasm',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  });
});

test.each([
  '/package.json',
  '/../package/index.js',
  '/assets/../../../package.json',
  '/..%2f..%2fpackage.json',
  '/..%5c..%5cpackage.json',
  '/assets/',
  '/%00',
])('%s is not served, and the server goes on', async (path) => {
  expect((await ask(path)).statusCode).toBe(404);
  expect((await ask('/?embed')).statusCode).toBe(200);
});

test('a port that is taken is explained', () => {
  const { status, stderr } = spawnSync(process.execPath, [MAIN, '--port', url.port], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Port \d+ cannot be used.*--port\.\n$/);
});
