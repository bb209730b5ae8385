import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Cancelled, createLab, readTable, tableFromColumns, tableFromMatrix } from 'medoidlab';
import { afterAll, describe, expect, test } from 'vitest';
import { generateCsv } from '../support/generate.js';

const lab = await createLab();
afterAll(() => lab.close());

const example = async (name) => (await readTable(readFileSync(`web/examples/${name}.csv`))).table;
const [iris, zoo] = [await example('iris'), await example('zoo')];
const cellOf = ({ cells }, method, scale) => cells.find((cell) => cell.method === method && cell.scale === scale);

describe('lab.compare', () => {
  test('each cell holds the run that its settings give', () => {
    const { cells, distance } = lab.compare(iris, { k: 3, seed: 4, seeds: 2 });
    expect(distance).toBe('euclidean');
    expect(cells).toHaveLength(4 * lab.catalogue().methods.length);
    expect(cells.filter(({ error }) => error)).toMatchObject([{ method: 'purity', scale: 'z' }]);
    for (const { method, scale, run } of cells.filter(({ run }) => run)) {
      const clustering = lab.cluster(iris, run.settings);
      const { accuracy, ari, purity, f, silhouette } = lab.score(iris, clustering);
      expect(clustering.settings).toMatchObject({ method, scale, distance, seed: 4 });
      expect(run).toMatchObject({ accuracy, ari, purity, f, silhouette, cost: clustering.cost });
    }
  });

  test('a random method shows its spread over seeds', () => {
    const { cells } = lab.compare(zoo, { k: 7, methods: ['alternate', 'pam'], scales: ['z'], seeds: 3 });
    const costs = [1, 2, 3].map((seed) => lab.cluster(zoo, { ...cells[0].run.settings, seed }).cost);
    const mean = (costs[0] + costs[1] + costs[2]) / 3;
    expect(new Set(costs).size).toBe(3);
    expect(cells[0].run.spread.cost).toEqual({
      min: Math.min(...costs),
      max: Math.max(...costs),
      mean: expect.closeTo(mean, 9),
      deviation: expect.closeTo(Math.hypot(...costs.map((cost) => cost - mean)) / Math.SQRT2, 9),
    });
    expect(cells[1].run).toMatchObject({ seeds: 1, spread: null });
  });

  test('methods are held against each other within a scaling', () => {
    const comparison = lab.compare(iris, { k: 3, methods: ['pam', 'single', 'ward'], scales: ['none', 'rank'] });
    expect(comparison.agreements).toHaveLength(6);
    for (const { scale, methods, ari } of comparison.agreements) {
      const [a, b] = methods.map((method) => lab.cluster(iris, { k: 3, method, scale }).labels);
      expect(ari).toBeCloseTo(lab.agreement(a, b).ari, 12);
    }
  });

  test('a method that cannot run says why, and the others go on', () => {
    const comparison = lab.compare(zoo, { k: 7, methods: ['kmeans', 'sfkm', 'block-km'], scales: ['minmax'] });
    expect(cellOf(comparison, 'kmeans', 'minmax').error).toMatch(/needs numeric columns/);
    expect(cellOf(comparison, 'sfkm', 'minmax').error).toMatch(/empty cluster/);
    expect(cellOf(comparison, 'block-km', 'minmax').run.accuracy).toBeGreaterThan(0.8);
  });

  test.each([
    ['Gower', iris, { distance: 'gower' }, ['minmax', 'rank']],
    ['matching', iris, { distance: 'matching' }, ['none']],
    ['categories alone', tableFromColumns({ a: [...'xyzx'], b: [...'ppqq'] }), {}, ['none']],
    ['a matrix', tableFromMatrix([0, 1, 9].map((a, _, all) => all.map((b) => Math.abs(a - b)))), {}, ['none']],
  ])('scalings that are all one under %s run once', (_, table, settings, scales) => {
    const comparison = lab.compare(table, { k: 2, methods: ['pam'], ...settings });
    expect(comparison.cells.map(({ scale }) => scale)).toEqual(scales);
    expect(comparison.sameAs.z).toBe(scales[0]);
    expect(comparison.notes.map(({ code }) => code)).toContain('same-scaling');
  });

  test('a parameter goes to the methods that have it', () => {
    const { cells } = lab.compare(iris, { k: 3, methods: ['block-km', 'pam'], parameters: { iterations: 1 } });
    expect(cells.every(({ run }) => run)).toBe(true);
    expect(cells[0].run.iterations).toBe(1);
  });

  test('on a large table quick cells come first, and slow or hungry ones say so', async () => {
    const { table } = await readTable(generateCsv({ rows: 40_000, numeric: 3, nominal: 1 }));
    const methods = ['pam', 'average', 'fkm', 'clara'];
    const order = new Set();
    const onUpdate = ({ cells }) => {
      for (const { method, run } of cells) if (run) order.add(method);
    };
    const settings = { k: 3, methods, scales: ['z'], distance: 'manhattan', patience: 0.5 };
    const { cells, notes } = lab.compare(table, settings, { onUpdate });
    expect([...order]).toEqual(['clara', 'fkm']);
    expect(cells[0].error).toMatch(/would take about \d+ seconds/);
    expect(cells[1].error).toMatch(/GB of memory.*Use auto/);
    expect(notes.map(({ code }) => code)).toContain('fewer-seeds');
  });

  test('Block-KM is not left out of a long table of numbers, where it is quick', async () => {
    const { table } = await readTable(generateCsv({ rows: 20_000, numeric: 3, nominal: 0 }));
    const { cells } = lab.compare(table, { k: 3, methods: ['block-km', 'pam'], scales: ['z'], patience: 0.1 });
    expect(cells.map(({ run }) => Boolean(run))).toEqual([true, false]);
  });

  test('it starts with the empty grid, and can be cancelled part way', () => {
    const filled = [];
    const onUpdate = ({ cells }) => filled.push(cells.filter(({ run, error }) => run || error).length);
    expect(() => lab.compare(iris, { k: 3 }, { onUpdate, shouldStop: () => filled.length > 2 })).toThrow(Cancelled);
    expect(filled).toEqual([0, 1, 2]);
  });

  test.each([
    [{ k: 150 }, /only 149 distinct rows/],
    [{ methods: ['magic'] }, /no method called "magic"/],
    [{ scales: [] }, /at least one/],
    [{ seeds: 0 }, /from 1 to 100/],
    [{ patience: 0 }, /above 0/],
    [{ parameters: { luck: 1 } }, /parameter called "luck"/],
  ])('%j is refused as a whole', (settings, message) => {
    expect(() => lab.compare(iris, { k: 3, ...settings })).toThrow(message);
  });
});

describe('medoidlab compare', () => {
  const medoidlab = (args) =>
    spawnSync(process.execPath, ['dist/package/cli/main.js', 'compare', ...args.split(' ')], { encoding: 'utf8' });

  test('--json has a row for each method and scaling', () => {
    const args = 'web/examples/zoo.csv -k 7 --truth class --method block-km,kmeans --distance gower --json';
    const { table } = JSON.parse(medoidlab(args).stdout);
    expect(table).toHaveLength(8);
    expect(table[1]).toMatchObject({
      method: 'block-km',
      scale: 'z',
      sameAs: 'minmax',
      ari: expect.closeTo(0.9314, 4),
    });
    expect(table[1].accuracy).toBeCloseTo(0.8911, 4);
    expect(table[7]).toEqual({ method: 'kmeans', scale: 'rank', error: expect.stringMatching(/numeric columns/) });
  });

  test('the output for people needs no truth, and is the same on every run', () => {
    const args = 'web/examples/iris.csv -k 3 --ignore class --scale z';
    const { stdout } = medoidlab(args);
    expect(stdout).toMatch(/^Scaling z, euclidean distance\nMethod +Silhouette +Agreement +Iterations/);
    expect(stdout).toMatch(/^- purity: .*negative/m);
    expect(medoidlab(`${args} --threads 1`).stdout).toBe(stdout);
  });

  test('an unknown name in a list is a wrong call', () => {
    const result = medoidlab('web/examples/iris.csv -k 3 --scale z,log');
    expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/no scale called "log"/) });
  });
});
