import { createLab, Refusal, tableFromColumns, tableFromMatrix } from 'medoidlab';
import { afterAll, expect, test } from 'vitest';

const lab = await createLab();
afterAll(() => lab.close());

const people = tableFromColumns(
  {
    name: ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo'],
    age: [61, 62, 63, 64, 65, 66, 21, 22, 23, 24],
    income: [80, 95, 70, 90, 85, null, 30, 20, 45, 25],
    status: ['married', 'married', 'married', 'married', 'married', 'widowed', 'single', 'single', 'single', 'married'],
    shoe: [40, 42, 41, 40, 42, 41, 40, 42, 41, 41],
  },
  { columns: { name: { role: 'id' } } },
);
const clustering = lab.cluster(people, { k: 2 });

test('a cluster is described in a sentence, with the figures behind it', () => {
  const { clusters, columns } = lab.profile(people, clustering);
  expect(clusters.map(({ sentence }) => sentence)).toEqual([
    'Older, high income, mostly married',
    'Younger, low income, mostly single',
  ]);
  expect(clusters[0].traits.map(({ detail }) => detail)).toEqual([
    'mean 63.5 (47.1 overall)',
    'mean 84 (60 overall)',
    'married, 83% (60% overall)',
  ]);
  expect(columns.map(({ name }) => name)).toEqual(['age', 'income', 'status', 'shoe']);
  expect(columns.map(({ column }) => column)).toEqual([1, 2, 3, 4]);
});

test('dates, bare levels and middling clusters get their own words', () => {
  const table = tableFromColumns({
    joined: [2001, 2001, 2001, 2010, 2010, 2010, 2020, 2020, 2020].map((year) => new Date(Date.UTC(year, 0, 1))),
    smoker: ['no', 'no', 'no', 'no', 'no', 'no', 'yes', 'yes', 'yes'],
  });
  const { clusters } = lab.profile(table, { labels: [0, 0, 0, 1, 1, 1, 2, 2, 2], sizes: [3, 3, 3] });
  expect(clusters.map(({ sentence }) => sentence)).toEqual([
    'Earlier joined, smoker: all no',
    'smoker: all no, mid-range joined',
    'smoker: all yes, later joined',
  ]);
  expect(clusters[0].traits[0].detail).toMatch('mean 2001-01-01');
});

test("a survey's questions and answers are quoted, and plain names lose their capital", () => {
  const sentences = (columns) => {
    const halves = Object.entries(columns).map(([name, [a, b]]) => [name, [a, a, a, b, b, b]]);
    const split = { labels: [0, 0, 0, 1, 1, 1], sizes: [3, 3] };
    return lab.profile(tableFromColumns(Object.fromEntries(halves)), split).clusters.map(({ sentence }) => sentence);
  };
  expect(sentences({ Status: ['Never married', 'Widowed'], City: ['Leeds', 'York'] })).toEqual([
    'All "Never married" and "Leeds"',
    'All "Widowed" and "York"',
  ]);
  expect(sentences({ 'How often do you cook?': [1, 5] })[0]).toBe('Low on "How often do you cook?"');
  expect(sentences({ Income: [1, 5], BMI: [30, 20] })[0]).toBe('Low income, high BMI');
});

test("a row's parts add up to its distance from each medoid", () => {
  const { columns, medoids, rule } = lab.explainRow(people, clustering, 5);
  expect(columns).toEqual(['age', 'income', 'status', 'shoe']);
  expect(medoids[0].parts[1]).toBeNaN();
  expect(rule).toMatch('cannot be compared');
  const distances = lab.distances(people, clustering.settings, [5], clustering.medoids);
  for (const [cluster, { parts, distance }] of medoids.entries()) {
    expect(distance).toBe(distances[cluster]);
    expect(parts.reduce((sum, part) => sum + (part || 0), 0)).toBeCloseTo(distance, 12);
  }
  expect(() => lab.explainRow(people, clustering, 10)).toThrow(Refusal);
});

test('a row between two groups is on a border, and a far one is an outlier', () => {
  const run = (from) => Array.from({ length: 20 }, (_, step) => from + step / 10);
  const table = tableFromColumns({ x: [...run(0), ...run(10), 5.9, -9] });
  const result = lab.cluster(table, { k: 2 });
  const odd = lab.oddRows(result, lab.score(table, result).silhouettes);
  expect(odd.border).toMatchObject([{ row: 40, cluster: 0, neighbour: 1 }]);
  expect(odd.outliers.map(({ row }) => row)).toEqual([41, 40]);
  expect(lab.oddRows(result, null)).toMatchObject({ borderCount: 0, outlierCount: 2 });
});

test('a distance matrix has distances but no columns', () => {
  const places = [0, 1, 8, 9];
  const table = tableFromMatrix(places.map((a) => places.map((b) => Math.abs(a - b))));
  const result = lab.cluster(table, { k: 2 });
  expect(lab.profile(table, result)).toMatchObject({ columns: [], clusters: [{ size: 2 }, { size: 2 }] });
  const distances = result.medoids.map((medoid) => ({ distance: places[medoid], parts: [] }));
  expect(lab.explainRow(table, result, 0).medoids).toEqual(distances);
});
