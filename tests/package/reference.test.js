/** The library against R's `daisy`, `dist`, `silhouette`, `pam`, `hclust` and `kmeans`: see tests/reference. */
import { readdirSync, readFileSync } from 'node:fs';
import { createLab } from 'medoidlab';
import { afterAll, describe, expect, test } from 'vitest';

const folder = new URL('../reference/values/', import.meta.url);
const lab = await createLab({ threads: 1 });
afterAll(() => lab.close());

const rising = (numbers) => numbers.toSorted((a, b) => a - b);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** Names each cluster by its first row, so that numbering does not matter. */
const partition = (labels) => Array.from(labels, (label) => labels.indexOf(label));

function expectClose(actual, expected) {
  expect(Array.from(actual)).toEqual(expected.map((value) => expect.closeTo(value, 7)));
}

function tableOf({ rows, columns }, changes = {}) {
  return {
    rows,
    columns: columns.map((column) => ({
      ...column,
      ...changes[column.name],
      role: 'feature',
      values: Float64Array.from(column.values, (value) => value ?? Number.NaN),
    })),
  };
}

describe.each(readdirSync(folder))('%s', (file) => {
  const values = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
  const { k } = values;
  const everyRow = Array.from({ length: values.rows }, (_, row) => row);
  const firstRows = everyRow.slice(0, 3);

  describe.each(values.cases)('$name', (r) => {
    const table = tableOf(values, r.columns);
    const settings = { ...r.settings, k, medoids: 'any' };

    test('distances', () => {
      expectClose(lab.distances(table, settings, firstRows, everyRow), r.fromFirstRows);
      expectClose([sum(lab.distances(table, settings, everyRow, everyRow)) / 2], [r.total]);
    });

    test("the cost of R's medoids", () => {
      expectClose([lab.assign(table, settings, r.pam.medoids).cost], [r.pam.cost]);
    });

    test('pam and its silhouettes', () => {
      const clustering = lab.cluster(table, { ...settings, method: 'pam' });
      expect(rising(clustering.medoids)).toEqual(r.pam.medoids);
      expect(partition(clustering.labels)).toEqual(partition(r.pam.labels));
      expectClose([clustering.cost], [r.pam.cost]);
      const scores = lab.score(table, clustering);
      expectClose(scores.silhouettes.byRow, r.pam.silhouettes);
      expectClose([scores.silhouette], [sum(r.pam.silhouettes) / values.rows]);
    });

    test('pam from a chosen start', () => {
      const { medoids, cost } = lab.cluster(table, { ...settings, method: 'pam', start: firstRows });
      expect(rising(medoids)).toEqual(r.pamFromFirstRows.medoids);
      expectClose([cost], [r.pamFromFirstRows.cost]);
    });

    test.each(Object.entries(r.trees ?? {}))('%s linkage', (method, expected) => {
      const { tree, labels } = lab.cluster(table, { ...settings, method });
      expectClose(tree.heights, expected.heights);
      expect(partition(labels)).toEqual(partition(expected.labels));
    });
  });

  if (!values.kmeans) return;
  const { rows, best, fromFirstRows } = values.kmeans;
  test.each([
    ['from a chosen start', rows.slice(0, k), fromFirstRows],
    ['at its best', undefined, best],
  ])('k-means %s', (_, start, expected) => {
    const { labels, distances } = lab.cluster(tableOf(values), { k, method: 'kmeans', start });
    expect(partition(rows.map((row) => labels[row]))).toEqual(partition(expected.labels));
    expectClose([sum(rows.map((row) => distances[row] ** 2))], [expected.cost]);
  });
});
