import { Cancelled, createLab, Refusal } from 'medoidlab';
import { MOST_BOUND_ROWS } from 'medoidlab/bound/bound';
import { gapSentence } from 'medoidlab/bound/sentence';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { orlibProblems } from '../support/orlib.js';
import { hasShared } from '../support/shared.js';

const lab = await createLab();
afterAll(() => lab.close());

const plain = { scale: 'none', distance: 'manhattan' };
const tableOf = (values) => ({
  rows: values.length,
  columns: [{ name: 'x', type: 'numeric', role: 'feature', values: Float64Array.from(values) }],
});
const threeGroups = tableOf([0, 1, 2, 10, 11, 12, 20, 21, 22]);

test('the best medoids are proven so', () => {
  expect(lab.bound(threeGroups, lab.cluster(threeGroups, { k: 3, ...plain }))).toEqual({
    bound: 6,
    gap: 0,
    proven: true,
    sentence: 'These are the best possible medoids',
  });
});

test('a run that got stuck is told how far off it is', () => {
  const stuck = lab.cluster(threeGroups, { k: 3, method: 'alternate', start: [0, 1, 5], ...plain });
  expect(lab.bound(threeGroups, stuck)).toEqual({
    bound: 6,
    gap: 25 / 6,
    proven: false,
    sentence: 'Within 417% of the best possible',
  });
});

test('rows that are left out do not count', () => {
  const table = { ...tableOf([500, 1, Number.NaN, 2, 9]), excluded: [0] };
  expect(lab.bound(table, lab.cluster(table, { k: 1, ...plain }))).toMatchObject({ bound: 8, proven: true });
});

test.each([
  [1e-8, '0.01%'],
  [0.00021, '0.03%'],
  [0.003, '0.3%'],
  [0.0030001, '0.4%'],
  [0.01001, '1.1%'],
  [0.321, '33%'],
])('a gap of %d is never understated', (gap, share) => {
  expect(gapSentence(gap, false)).toBe(`Within ${share} of the best possible`);
});

test('k-means is refused', () => {
  const means = lab.cluster(threeGroups, { k: 3, method: 'kmeans' });
  expect(() => lab.bound(threeGroups, means)).toThrow(/k-means has none/);
});

test('the limit on rows is the one that the page is told', () => {
  const bound = (rows) => {
    const table = tableOf(Array.from({ length: rows }, (_, row) => row % 7));
    return lab.bound(table, lab.cluster(table, { k: 2, method: 'block-km' }));
  };
  expect(bound(MOST_BOUND_ROWS).bound).toBeGreaterThan(0);
  expect(() => bound(MOST_BOUND_ROWS + 1)).toThrow(/up to 5,000 rows. This table has 5,001/);
});

test('a clustering of another table is refused', () => {
  const clustering = lab.cluster(threeGroups, { k: 3 });
  expect(() => lab.bound(tableOf([1, 2, 9]), clustering)).toThrow(/not of this table/);
  expect(() => lab.bound(threeGroups, { ...clustering, medoids: [1, 4, 99] })).toThrow(Refusal);
  expect(() => lab.bound(threeGroups, { ...clustering, labels: new Int32Array(9).fill(3) })).toThrow(Refusal);
});

test('it can be cancelled', () => {
  const table = tableOf(Array.from({ length: 2000 }, (_, row) => Math.sqrt(row)));
  const clustering = lab.cluster(table, { k: 5, method: 'block-km' });
  expect(() => lab.bound(table, clustering, { shouldStop: () => true })).toThrow(Cancelled);
});

describe.skipIf(!hasShared)('on the 40 OR-Library problems', () => {
  const runs = [];
  beforeAll(() => {
    for (const { name, k, optimum, table } of orlibProblems()) {
      const clustering = lab.cluster(table, { k });
      runs.push({ name, optimum, cost: clustering.cost, ...lab.bound(table, clustering) });
    }
    expect(runs).toHaveLength(40);
  });

  test('the default method reaches the optimum', () => {
    const gaps = runs.map(({ cost, optimum }) => cost / optimum - 1);
    expect(gaps.filter((gap) => gap === 0).length).toBeGreaterThanOrEqual(38);
    expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(0.0001);
  });

  test('the bound is true, whole and within 1.1%', () => {
    for (const { name, optimum, cost, bound, proven } of runs) {
      expect(bound, name).toBeLessThanOrEqual(optimum);
      expect(bound * 1.011, name).toBeGreaterThanOrEqual(optimum);
      expect(bound, name).toBe(Math.round(bound));
      expect(proven, name).toBe(bound === cost);
    }
  });
});
