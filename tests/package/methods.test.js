import { readFileSync } from 'node:fs';
import { createLab, readTable } from 'medoidlab';
import { afterAll, expect, test } from 'vitest';

const lab = await createLab();
afterAll(() => lab.close());

/** Whole numbers far from 0, so that rows tie and centres round; one cell in nine is missing. */
const grid = {
  rows: 90,
  columns: [5, 7, 4].map((levels, column) => ({
    name: `x${column}`,
    type: 'numeric',
    role: 'feature',
    weight: column + 1,
    values: Float64Array.from({ length: 90 }, (_, row) =>
      row % 9 === column ? Number.NaN : 1e6 + ((row * (column + 2)) % levels),
    ),
  })),
};

test.each(['skm', 'fkm', 'purity', 'crow', 'pam', 'random-swap', 'clara', 'clarans', 'kmeans'])(
  'a model of %s gives the training rows their own labels',
  (method) => {
    for (const k of [2, 5, 11]) {
      const clustering = lab.cluster(grid, { k, method });
      expect(lab.predict(lab.model(grid, clustering), grid).labels).toEqual(clustering.labels);
    }
  },
);

test('SFKM reports its empty clusters on zoo, where Block-KM has none', async () => {
  const { table } = await readTable(new Blob([readFileSync(new URL('../../web/examples/zoo.csv', import.meta.url))]));
  const settings = { k: 7, scale: 'minmax', distance: 'manhattan' };
  expect(() => lab.cluster(table, { ...settings, method: 'sfkm' })).toThrow(/empty cluster.*identical.*clusters? \d/);
  expect(Math.min(...lab.cluster(table, { ...settings, method: 'block-km' }).sizes)).toBeGreaterThan(0);
});
