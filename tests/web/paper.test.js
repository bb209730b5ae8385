import { readFileSync } from 'node:fs';
import * as library from 'medoidlab';
import { afterAll, describe, expect, test } from 'vitest';
import { tryClaims } from '../../web/src/views/paper/empty-clusters.ts';
import { simulateSets } from '../../web/src/views/paper/generator.ts';
import { readSet } from '../../web/src/views/paper/read-set.ts';
import { clusterSet, differenceText, relativeDeviations } from '../../web/src/views/paper/real-sets.ts';
import { accuracies, gainOf, meanAccuracies, studySet } from '../../web/src/views/paper/scaling-study.ts';
import { paperSets } from '../../web/src/views/paper/sets.ts';
import { runExperiment } from '../../web/src/views/paper/simulation.ts';
import { cellsOf, csvOf, tidyCopy, uciCopy } from '../support/paper.js';
import { hasShared } from '../support/shared.js';

const lab = { ...library, ...(await library.createLab()) };
afterAll(() => lab.close());

const load = (id, source = readFileSync(`web/examples/${id}.csv`)) =>
  readSet(
    lab,
    paperSets.find((set) => set.id === id),
    source,
  );

/** Medoid rows, cost, accuracy and ARI. */
const RESULTS = {
  iris: [[8, 56, 113], 29.626, 0.9533, 0.868],
  wine: [[49, 107, 149], 756.989, 0.9551, 0.8625],
  'breast-cancer': [[363, 409], 1665.828, 0.935, 0.7551],
  vote: [[26, 58], 45.375, 0.8664, 0.5349],
  soybean: [[10, 15, 21, 36], 182.22, 1, 1],
  heart: [[77, 189], 909.868, 0.8114, 0.3859],
  credit: [[272, 578], 1980.79, 0.7933, 0.343],
  zoo: [[3, 5, 15, 16, 31, 44, 63], 141.875, 0.8911, 0.9314],
};

async function expectResult(id, source) {
  const [medoids, cost, accuracy, ari] = RESULTS[id];
  const { clustering, scores } = (await clusterSet(lab, await load(id, source))).block;
  expect(clustering.medoids.map((row) => row + 1).sort((a, b) => a - b)).toEqual(medoids);
  expect(clustering.cost).toBeCloseTo(cost, 3);
  expect(scores).toMatchObject({ accuracy: expect.closeTo(accuracy, 4), ari: expect.closeTo(ari, 4) });
}

test.each(paperSets.filter(({ ownCopy }) => !ownCopy))('Block-KM on the bundled $id', ({ id }) => expectResult(id));

describe.skipIf(!hasShared)("the user's own copy", () => {
  test.each(['credit', 'soybean'])('%s, with a header and as UCI has it', async (id) => {
    await expectResult(id, tidyCopy(id));
    await expectResult(id, uciCopy(id));
  });

  test('credit with its features in another order', () =>
    expectResult(
      'credit',
      csvOf(cellsOf(tidyCopy('credit')).map((row) => [...row.slice(0, -1).reverse(), row.at(-1)])),
    ));

  test('credit with its class first is refused', async () => {
    const turned = csvOf(cellsOf(uciCopy('credit')).map((row) => row.toReversed()));
    await expect(load('credit', turned)).rejects.toThrow(/Credit Approval/);
  });
});

test('another file is not taken for a copy', async () => {
  await expect(load('credit', 'a,b\n1,2\n3,4\n')).rejects.toThrow(/690 rows and 16 columns.*2 rows and 2 columns/);
});

test('each difference from the paper is put in words', async () => {
  const [iris, heart] = await Promise.all(['iris', 'heart'].map(async (id) => clusterSet(lab, await load(id))));
  expect(differenceText(iris)).toBe('All four figures match the paper’s.');
  expect(differenceText(heart)).toMatch(/^Our accuracy is 0.017 lower, ARI is 0.043 lower/);
  // Under the Manhattan distance the total deviation is the cost.
  const { history } = heart.block.clustering;
  expect(relativeDeviations(heart)).toEqual(history.map((cost) => expect.closeTo(cost / history[0], 9)));
});

test('the scaling study leaves out of its means the methods that cannot run', async () => {
  const study = await studySet(lab, await load('zoo'));
  expect(accuracies(study, 'sfkm')).toEqual([null, null, null, null]);
  const means = meanAccuracies([study], ['kmeans', 'sfkm', 'block-km']);
  expect(means).toEqual(accuracies(study, 'block-km'));
  expect(means[2]).toBeCloseTo(0.8911, 4);
  expect(gainOf([0.5, 0.5, 0.6, 0.7])).toEqual({ points: expect.closeTo(0.1), share: expect.closeTo(0.2) });
});

test('SFKM leaves clusters empty on zoo under every scaling, and none on heart', async () => {
  const zoo = await tryClaims(lab, await load('zoo'));
  expect(zoo).toHaveLength(4);
  for (const { sfkm, block } of zoo) {
    expect(sfkm.refusal).toMatch(/empty cluster/);
    expect(block.sizes.filter((size) => size > 0)).toHaveLength(7);
  }
  expect(await tryClaims(lab, await load('heart'))).toMatchObject([{ scale: 'rank', sfkm: { sizes: [151, 146] } }]);
});

test('simulated sets repeat from visit to visit, differ from each other, and hold their groups', async () => {
  const [first, second] = simulateSets('mixed', 5, 2);
  expect(simulateSets('mixed', 5, 1)).toEqual([first]);
  expect(second.columns).not.toEqual(first.columns);
  expect(Object.values(first.columns).map(({ length }) => length)).toEqual(Array(10).fill(150));

  const { ari, pamAri, iterations } = await runExperiment(lab, 'categorical', 5);
  expect(iterations).toHaveLength(100);
  expect(pamAri.mean).toBeGreaterThan(0.95);
  expect(ari.mean).toBeGreaterThan(0.5);
});
