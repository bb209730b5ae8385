import { readFileSync } from 'node:fs';
import { Cancelled, createLab, readTable, tableFromColumns } from 'medoidlab';
import { afterAll, describe, expect, test } from 'vitest';
import { hasShared, sharedPath } from '../support/shared.js';

const lab = await createLab({ threads: 2 });
afterAll(() => lab.close());

const EUCLIDEAN = { scale: 'z', distance: 'euclidean' };
const column = (rows, value) => Array.from({ length: rows }, (_, row) => value(row));
const waves = (rows) =>
  tableFromColumns({ a: column(rows, Math.sin), b: column(rows, (row) => row % 7), c: column(rows, Math.sqrt) });

describe('project', () => {
  test('takes PCA under Euclidean distances and MDS under others', () => {
    const pca = lab.project(waves(40), EUCLIDEAN);
    expect(pca.kind).toBe('pca');
    expect(pca.axes[0]).toBe(`Component 1 (${Math.round(100 * pca.faithfulness.explained[0])}%)`);
    expect(lab.project(waves(40), {})).toMatchObject({ kind: 'mds', axes: ['MDS 1', 'MDS 2'], notes: [] });
  });

  test.each(['pca', 'mds', 'tsne'])('keeps a left-out row in its place, without a position, in %s', (kind) => {
    const { x, y } = lab.project({ ...waves(30), excluded: [4] }, {}, { kind });
    expect(column(30, (row) => row).filter((row) => !Number.isFinite(x[row] + y[row]))).toEqual([4]);
  });

  test('says what comes from a sample', () => {
    const { notes, faithfulness } = lab.project(waves(3000), {});
    expect(notes.map(({ code }) => code)).toEqual(['sampled']);
    expect(faithfulness.text).toContain('on a sample of 1,000 rows');
  });

  test('names the kinds when given another', () => {
    expect(() => lab.project(waves(9), {}, { kind: 'umap' })).toThrow('pca, mds, tsne');
  });
});

describe('t-SNE', () => {
  test('streams frames that end in the map, which is the same on one thread', () => {
    const table = { ...waves(900), excluded: [0] };
    const frames = [];
    const map = lab.project(table, {}, { kind: 'tsne' }, { onFrame: (frame) => frames.push(frame) });
    expect(frames.length).toBeGreaterThan(20);
    const { rows, x, fraction } = frames.at(-1);
    expect([rows[0], fraction]).toEqual([1, 1]);
    expect(x).toEqual(map.x.slice(1));
    expect(lab.project(table, {}, { kind: 'tsne' }, { threads: 1 }).y).toEqual(map.y);
  });

  test('gives the same bits here as tests/core/tsne_test.cpp finds natively', () => {
    const [a, b, c] = [23, 41, 59].map((modulus) => column(120, (row) => (row * row) % modulus));
    expect(lab.project(tableFromColumns({ a, b, c }), {}, { kind: 'tsne' }).x[0]).toBe(-2.3298444747924805);
  });

  test('stops when asked, and passes on the error of a hook', () => {
    expect(() => lab.project(waves(900), {}, { kind: 'tsne' }, { shouldStop: () => true })).toThrow(Cancelled);
    const onFrame = () => {
      throw new Error('no more frames');
    };
    expect(() => lab.project(waves(900), {}, { kind: 'tsne' }, { onFrame })).toThrow('no more frames');
  });

  test.skipIf(!hasShared)("keeps the neighbours of optdigits as well as scikit-learn's", async () => {
    // sklearn.manifold.trustworthiness of TSNE(random_state=0) on the z-scored rows, with five neighbours.
    const [SCIKIT_LEARN, NEIGHBOURS, STRIDE] = [0.9955, 5, 10];
    const { table } = await readTable(readFileSync(sharedPath('labelled/optdigits.csv')));
    const { x, y } = lab.project(table, EUCLIDEAN, { kind: 'tsne' });
    const rows = column(table.rows, (row) => row);
    const checked = rows.filter((row) => row % STRIDE === 0);
    const distances = lab.distances(table, EUCLIDEAN, checked, rows);

    let excess = 0;
    for (const [index, row] of checked.entries()) {
      const truth = distances.subarray(index * rows.length, (index + 1) * rows.length);
      const shown = x.map((_, other) => (x[row] - x[other]) ** 2 + (y[row] - y[other]) ** 2);
      const reach = shown.toSorted()[NEIGHBOURS];
      for (const neighbour of rows.filter((other) => shown[other] <= reach)) {
        excess += Math.max(0, truth.filter((distance) => distance < truth[neighbour]).length - NEIGHBOURS);
      }
    }
    const trustworthiness = 1 - (2 * excess) / (checked.length * NEIGHBOURS * (2 * rows.length - 3 * NEIGHBOURS - 1));
    expect(trustworthiness).toBeGreaterThan(SCIKIT_LEARN - 0.005);
  });
});
