import { readFileSync } from 'node:fs';
import { createLab, readTable } from 'medoidlab';
import { describe, expect, test } from 'vitest';
import { hasShared, sharedPath } from '../support/shared.js';

const lab = await createLab();

const RESULTS = [
  ['iris', { k: 3, scale: 'sd', distance: 'canberra' }, [8, 56, 113], 29.626, 0.9533, 0.868],
  ['wine', { k: 3, scale: 'rank', factor: 5, distance: 'euclidean' }, [49, 107, 149], 756.989, 0.9551, 0.8625],
  ['breast_cancer', { k: 2, scale: 'minmax', factor: 5, distance: 'euclidean' }, [363, 409], 1665.828, 0.935, 0.7551],
  ['vote', { k: 2, missing: 'drop', distance: 'matching' }, [26, 58], 45.375, 0.8664, 0.5349],
];

describe.skipIf(!hasShared)('the results of the Block-KM paper', () => {
  test.each(RESULTS)('%s', async (name, settings, medoids, cost, accuracy, ari) => {
    const { table } = await readTable(readFileSync(sharedPath(`paper/${name}.csv`)));
    const clustering = lab.cluster(table, { ...settings, method: 'block-km' });
    const scores = lab.score(table, clustering);
    expect(clustering.medoids.map((row) => row + 1).sort((a, b) => a - b)).toEqual(medoids);
    expect(clustering.cost).toBeCloseTo(cost, 3);
    expect(scores.accuracy).toBeCloseTo(accuracy, 4);
    expect(scores.ari).toBeCloseTo(ari, 4);
  });
});
