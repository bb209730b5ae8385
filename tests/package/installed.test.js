// The package as a user gets it: packed, and installed outside the checkout.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'medoidlab-'));
const bin = join(folder, 'node_modules/.bin/medoidlab');
const run = (program, args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  // A copy without scripts is packed, as `prepare` would rebuild the files that other tests are reading.
  const copy = join(folder, 'copy');
  mkdirSync(copy);
  cpSync('dist', join(copy, 'dist'), { recursive: true });
  const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync('package.json'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  writeFileSync(join(folder, 'points.csv'), 'x\n1\n2\n3\n10\n11\n');
  run('npm', ['install', '--prefer-offline', run('npm', ['pack', './copy']).trim()]);
  rmSync(copy, { recursive: true });
});

afterAll(() => rmSync(folder, { recursive: true }));

test('its command clusters a file', () => {
  expect(JSON.parse(run(bin, ['cluster', 'points.csv', '-k', '2', '--json'])).labels).toEqual([1, 1, 1, 2, 2]);
});

test('a program that imports it runs on threads and ends by itself', () => {
  const program = `
    import { createLab, readTable } from 'medoidlab';
    const lab = await createLab({ threads: 2 });
    const { table } = await readTable('x\\n1\\n2\\n3\\n10\\n11\\n');
    console.log(lab.threads, lab.cluster(table, { k: 2 }).sizes.join());`;
  writeFileSync(join(folder, 'program.js'), program);
  expect(run(process.execPath, ['program.js'])).toBe('2 3,2\n');
  expect(run(process.execPath, ['--input-type=module', '--eval', program])).toBe('2 3,2\n');
});

test('it serves the page on loopback, and nothing else', async () => {
  const server = spawn(bin, ['--port', '0'], { cwd: folder });
  onTestFinished(() => server.kill());
  const url = new URL(String(await once(server.stdout, 'data')).match(/http\S+/)[0]);
  expect(url.hostname).toBe('127.0.0.1');
  const page = await fetch(url);
  expect(await page.text()).toContain('<title>Medoid Lab');
  expect(page.headers.get('cross-origin-embedder-policy')).toBe('require-corp');
  for (const path of ['/../../package.json', '/%2e%2e/package/index.js', '/points.csv', '/%']) {
    const [response] = await once(get({ host: url.hostname, port: url.port, path }), 'response');
    response.resume();
    expect(response.statusCode, path).toBe(404);
  }
});
