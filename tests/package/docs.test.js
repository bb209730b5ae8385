import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test("the library page's example prints what its comments say", () => {
  const [, input] = readFileSync('docs/library.md', 'utf8').match(/```js\n(.*?)```/s);
  const promised = Array.from(input.matchAll(/console\.log.*\/\/ (.*)/g), ([, line]) => line);
  const env = { ...process.env, FORCE_COLOR: '0' };
  const { stdout } = spawnSync(process.execPath, ['--input-type=module'], { input, env, encoding: 'utf8' });
  expect(stdout.trim().split('\n')).toEqual(promised);
});
