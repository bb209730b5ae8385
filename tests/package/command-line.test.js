import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { warningIfSlow } from '../../dist/package/cli/terminal.js';

const SHOPS =
  'id,sales,kind,class\n100,1,corner,a\n200,9,mall,b\n300,2,corner,a\n400,10,mall,b\n500,,,b\n600,3,corner,a\n';

const medoidlab = (args, input = SHOPS) =>
  spawnSync(process.execPath, ['dist/package/cli/main.js', ...args.split(' ')], { input, encoding: 'utf8' });

test('cluster --json has the documented keys, counted from 1', () => {
  const result = JSON.parse(medoidlab('cluster - -k 2 --json --bound').stdout);
  expect(result).toMatchObject({
    rows: 6,
    k: 2,
    method: 'auto',
    labels: [1, 2, 1, 2, null, 1],
    scores: { accuracy: 1, ari: 1, purity: 1, f: 1 },
    proven: true,
  });
  expect(result.medoids[0]).toBe(3);
  expect(result.cost).toBeCloseTo(3 / 18, 12);
  expect(result.bound).toBeLessThanOrEqual(result.cost);
  expect(Object.keys(result.seconds)).toEqual(['read', 'cluster', 'score', 'bound']);
  expect(result.notes.join()).toMatch(/row 5/);
});

test('the output for people is the same on every run', () => {
  const { stdout, stderr } = medoidlab('cluster - -k 2');
  expect(stdout).toMatch(/^5 of 6 rows in 2 clusters by auto/);
  expect(stderr).toBe('');
  expect(medoidlab('cluster - -k 2 --threads 1').stdout).toBe(stdout);
});

test('--start counts rows from 1', () => {
  const args = 'cluster - -k 2 --method alternate --start 1,2 --scale none --distance manhattan --json';
  expect(JSON.parse(medoidlab(args, 'x\n0\n1\n2\n10\n11\n12\n').stdout).history[0]).toBe(31);
});

test('--start with no method alternates from those rows, and refuses identical ones', () => {
  const input = 'x\n1\n1\n1\n5\n5\n';
  expect(medoidlab('cluster - -k 2 --start 1,4', input).stdout).toMatch(/^5 rows in 2 clusters by alternate/);
  expect(medoidlab('cluster - -k 2 --start 1,2', input).stderr).toMatch(/rows 1 and 2 are identical/);
});

test('slow work says so once, and still reports its progress', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  const onProgress = vi.fn();
  const hooks = warningIfSlow('Slow.', { onProgress });
  const counts = [29_000, 31_000, 90_000].map((time) => {
    now.mockReturnValue(time);
    hooks.onProgress({ stage: 'Working', fraction: 0 });
    return printed.mock.calls.length;
  });
  expect(counts).toEqual([0, 1, 1]);
  expect(onProgress).toHaveBeenCalledTimes(3);
});

test.each([
  ['cluster - -k 2 --out -', 1, /needs a file name/],
  ['cluster - -k 2 --model=', 1, /needs a file name/],
  ['cluster - -k 9', 1, /only 5 distinct rows/],
  ['cluster absent.csv -k 2', 1, /absent\.csv/],
  ['cluster - -k 2 --truth colour', 1, /colour/],
  ['cluster -', 2, /-k/],
  ['cluster - -k two', 2, /whole number/],
  ['cluster - -k 2 --method magic', 2, /Choose from/],
  ['clutser', 2, /unknown command/],
])('%s ends with status %i and a short message', (args, status, message) => {
  const result = medoidlab(args);
  expect(result).toMatchObject({ status, stdout: '' });
  expect(result.stderr).toMatch(message);
  expect(result.stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
});
