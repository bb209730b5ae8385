import { readFileSync } from 'node:fs';
import { Cancelled, createLab, editTable, Refusal, readTable, tableFromColumns, tableFromRows } from 'medoidlab';
import { afterAll, describe, expect, test } from 'vitest';
import { hasShared, sharedPath } from '../support/shared.js';

const lab = await createLab();
afterAll(() => lab.close());

const read = async (path) => (await readTable(readFileSync(path))).table;
const iris = await read(new URL('../../web/examples/iris.csv', import.meta.url));

let state = 1;
function uniform() {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const gridRow = (row) => [10 * (row % 2) + normal(), 10 * ((row >> 1) % 2) + normal()];

function asMatrix(table, settings = {}) {
  const rows = times(table.rows, (row) => row);
  return { rows: table.rows, columns: [], matrix: lab.distances(table, settings, rows, rows) };
}

const verdictOn = (table) => lab.verdict(table, { k: lab.chooseK(table).best });

describe('score', () => {
  test('agrees with scikit-learn 1.9 on iris cut by petal length', () => {
    const labels = Int32Array.from(iris.columns[2].values, (length) => (length > 2.5) + (length > 4.75));
    const medoids = [0, 1, 2].map((cluster) => labels.indexOf(cluster));
    const scores = lab.score(iris, { labels, medoids, settings: { scale: 'none', distance: 'euclidean' } });
    expect(scores.silhouette).toBeCloseTo(0.5181267841460241, 8);
    expect(scores.daviesBouldin).toBeCloseTo(0.706869883237852, 8);
    expect(scores.calinskiHarabasz).toBeCloseTo(518.2105711303793, 8);
    expect(scores.ari).toBeCloseTo(0.8682571050219008, 12);
    expect(scores.nmi).toBeCloseTo(0.8571871881141632, 12);
    expect(scores.confusion).toMatchObject({
      classes: ['setosa', 'versicolor', 'virginica'],
      counts: [
        [50, 0, 0],
        [0, 44, 1],
        [0, 6, 49],
      ],
      matches: [0, 1, 2],
    });
  });

  test('is the same on a table and on its distance matrix', () => {
    const clustering = lab.cluster(iris, { k: 3 });
    const [columns, matrix] = [iris, asMatrix(iris)].map((table) => lab.score(table, clustering));
    for (const name of ['silhouette', 'daviesBouldin', 'calinskiHarabasz']) {
      expect(matrix[name]).toBeCloseTo(columns[name], 9);
    }
    expect(matrix.accuracy).toBeNull();
    expect(matrix.reasons.accuracy).toMatch('no truth column');
  });

  test('keeps left-out rows in place, and skips rows with no true class', () => {
    const edits = { excluded: [0], columns: { kind: { role: 'truth' } } };
    const table = tableFromColumns({ x: [50, 1, 2, 3, 9, 10], kind: ['c', 'a', 'a', null, 'b', 'b'] }, edits);
    const scores = lab.score(table, lab.cluster(table, { k: 2 }));
    expect(scores.silhouettes.byRow[0]).toBeNaN();
    expect([...scores.silhouettes.neighbours]).toEqual([-1, 1, 1, 1, 0, 0]);
    expect(scores.accuracy).toBe(1);
    expect(scores.confusion.classes).toEqual(['a', 'b']);
    expect(scores.notes).toEqual([{ code: 'truth-missing', text: expect.stringContaining('1 row ') }]);
  });

  test('bounds the confusion table, and loses no row', () => {
    const columns = { x: times(6000, uniform), kind: times(6000, (row) => `class ${row >> 1}`) };
    const table = tableFromColumns(columns, { columns: { kind: { role: 'truth' } } });
    const { classes, otherClasses, counts, otherCounts } = lab.score(table, lab.cluster(table, { k: 3 })).confusion;
    expect([classes.length, otherClasses]).toEqual([200, 2800]);
    expect([...counts.flat(), ...otherCounts].reduce((sum, count) => sum + count)).toBe(6000);
  });

  test('refuses a clustering of another table', () => {
    const clustering = lab.cluster(editTable(iris, { excluded: [3] }), { k: 3 });
    expect(() => lab.score(iris, clustering)).toThrow(Refusal);
    expect(() => lab.score(tableFromColumns({ x: [1, 2, 3] }), clustering)).toThrow('not of this table');
  });

  test('says when silhouettes come from a sample', () => {
    const table = tableFromRows(times(120_000, gridRow));
    const settings = { distance: 'euclidean' };
    const { labels } = lab.assign(table, settings, [0, 1, 2, 3]);
    const { silhouettes, notes } = lab.score(table, { settings, labels, medoids: [0, 1, 2, 3] });
    expect(silhouettes.sample).toBeGreaterThan(1000);
    expect(notes[0].code).toBe('sampled');
    expect(silhouettes.byCluster).toEqual(times(4, () => expect.closeTo(0.8, 1)));
  });

  test('compares two labellings', () => {
    expect(lab.agreement([1, 1, 2, 3, -1], [0, 0, 7, 7, 7])).toMatchObject({ accuracy: 0.75, purity: 1 });
  });
});

describe('chooseK', () => {
  test('finds four separated blobs with a nominal column', () => {
    const choice = lab.chooseK(tableFromRows(times(400, (row) => [...gridRow(row), 'abcd'[row % 4]])));
    expect(choice).toMatchObject({ best: 4, elbow: 4, sample: null });
    expect(choice.table.map(({ k }) => k)).toEqual(times(19, (index) => index + 2));
    expect(choice.reason).toMatch('k = 4 has the highest silhouette');
  });

  test('says when a category that is unrelated to the blobs has multiplied k', () => {
    const secondOpinion = (cells) => {
      const table = tableFromRows(times(240, cells));
      const choice = lab.chooseK(table, {}, { maxK: 10 });
      return [choice.best, lab.chooseKWithoutCategories(table, {}, choice)];
    };
    const colour = () => (uniform() < 0.5 ? 'red' : 'blue');
    const advice = { best: 4, text: expect.stringContaining('the best k is 4') };
    expect(secondOpinion((row) => [...gridRow(row), colour()])).toMatchObject([8, advice]);
    expect(secondOpinion((row) => [...gridRow(row), 'abcd'[row % 4]])).toEqual([4, null]);
    expect(secondOpinion((row) => [normal(), colour(), 'abc'[row % 3]])).toEqual([6, null]);
    expect(secondOpinion((row) => [1.5, 'abc'[row % 3]])).toEqual([3, null]);
  });

  test.skipIf(!hasShared)('finds 15 on s1, which has clear structure', async () => {
    const table = await read(sharedPath('labelled/s1.csv'));
    expect(lab.chooseK(table)).toMatchObject({ best: 15, elbow: 15, sample: 2000 });
    expect(lab.verdict(table, { k: 15 }).structure).toBe('clear');
  });

  test('gives a small table the costs of its own runs', () => {
    for (const { k, cost } of lab.chooseK(iris, {}, { maxK: 5 }).table) {
      expect(cost).toBeCloseTo(lab.cluster(iris, { k }).cost, 9);
    }
  });

  test('does not depend on row order or threads, on a sample or on a matrix', () => {
    const rows = times(2500, () => [uniform(), Math.round(5 * uniform()), 'xyz'[Math.floor(3 * uniform())]]);
    const choose = (table, threads) => lab.chooseK(table, {}, { maxK: 5 }, { threads }).table;
    expect(choose(tableFromRows(rows.toReversed()), 1)).toEqual(choose(tableFromRows(rows), 3));
    const few = rows.slice(0, 80);
    expect(choose(asMatrix(tableFromRows(few.toReversed())))).toEqual(choose(asMatrix(tableFromRows(few))));
  });

  test('works with every method, and can be cancelled', () => {
    const table = tableFromRows(times(60, (row) => gridRow(row).map((value) => value + 20)));
    for (const { name } of lab.catalogue().methods) {
      const settings = { method: name, scale: 'none' };
      expect(lab.chooseK(table, settings, { maxK: 5 }).table, name).toHaveLength(4);
      expect(lab.stability(table, lab.cluster(table, { ...settings, k: 2 })).jaccard, name).toHaveLength(2);
    }
    expect(() => lab.chooseK(iris, {}, {}, { shouldStop: () => true })).toThrow(Cancelled);
  });
});

describe('verdict', () => {
  test.each([1, 2, 5, 40])('uniform noise in %i columns has no clear structure', (width) => {
    expect(verdictOn(tableFromRows(times(300, () => times(width, uniform)))).title).toBe('No clear structure');
  });

  test.each([
    ['one round blob', () => times(3, normal)],
    ['skewed columns', () => times(3, () => Math.exp(normal()))],
    ['random ratings', () => times(2, () => Math.ceil(5 * uniform()))],
    ['random categories', () => [uniform(), ...times(2, () => 'abc'[Math.floor(3 * uniform())])]],
  ])('%s: no clear structure', (_, row) => {
    expect(verdictOn(tableFromRows(times(300, row))).structure).toBe('none');
  });

  test('iris is clear, and so are blobs on a grid, with the reason', () => {
    expect(verdictOn(iris).structure).toBe('clear');
    const grid = verdictOn(tableFromRows(times(200, gridRow)));
    expect(grid).toMatchObject({ structure: 'clear', k: 4, text: expect.stringContaining('Shuffling changes little') });
  });

  test('judges a distance matrix', () => {
    const matrixOf = (row) => asMatrix(tableFromRows(times(200, row)), { distance: 'euclidean' });
    expect(verdictOn(matrixOf(gridRow))).toMatchObject({ structure: 'clear', shuffled: null });
    expect(verdictOn(matrixOf(() => times(2, uniform))).structure).toBe('none');
  });
});
