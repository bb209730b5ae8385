import { Cancelled, createLab, Refusal, readTable } from 'medoidlab';
import { expect, test } from 'vitest';
import { generateCsv } from '../support/generate.js';

const lab = await createLab({ threads: 2 });
const read = async (csv) => (await readTable(csv)).table;
const small = await read('x\n0\n1\n2\n10\n11\n12\n');
const plain = { scale: 'none', distance: 'manhattan' };

test('a result is plain data that later calls leave alone', async () => {
  const first = lab.cluster(small, { k: 2, ...plain });
  const copy = structuredClone(first);
  lab.cluster(await read(generateCsv({ rows: 100_000, numeric: 8 })), { k: 3, method: 'block-km' });
  expect(first).toEqual(copy);
  expect(first.cost).toBe(4);
  expect(lab.cluster(small, first.settings)).toEqual(first);
});

test('left-out rows keep their place in every result', () => {
  const table = { ...small, excluded: [0] };
  const result = lab.cluster(table, { k: 2, ...plain, method: 'alternate', start: [1, 2], trace: true });
  expect([...result.labels]).toEqual([-1, 1, 1, 0, 0, 0]);
  expect(result.trace.steps[0].medoids).toEqual([1, 2]);
  expect([...lab.distances(table, plain, [0, 5], [1, 0])]).toEqual([NaN, NaN, 11, NaN]);
  expect(lab.assign(table, plain, [1, 3]).cost).toBe(4);
  expect([...lab.scale(table, plain).rows]).toEqual([1, 2, 3, 4, 5]);
});

test.each([
  [{ k: 2.5 }, /whole number/],
  [{ k: 1001 }, /1 to 1,000/],
  [{ k: 2, method: 'magic' }, /Choose from: auto/],
  [{ k: 2, missing: 'guess' }, /keep or drop/],
  [{ k: 2, start: [0, 1] }, /its own start/],
  [{ k: 2, method: 'alternate', start: [0, 99] }, /row 100/],
  [{ k: 2, method: 'block-km', parameters: { iterations: -1 } }, /from 0 to 10,000/],
])('%j is refused', (settings, message) => {
  expect(() => lab.cluster(small, settings)).toThrow(Refusal);
  expect(() => lab.cluster(small, settings)).toThrow(message);
});

test('a run reports progress, can be stopped, and leaves the lab usable', async () => {
  const table = await read(generateCsv({ rows: 20_000, numeric: 10, groups: 1 }));
  const seen = [];
  const hooks = { onProgress: (progress) => seen.push(progress), shouldStop: () => seen.length > 3 };
  expect(() => lab.cluster(table, { k: 20 }, hooks)).toThrow(Cancelled);
  expect(seen).toHaveLength(4);
  const onProgress = () => {
    throw new RangeError('from a hook');
  };
  expect(() => lab.cluster(table, { k: 20 }, { onProgress })).toThrow(RangeError);
  expect(lab.cluster(small, { k: 2, ...plain }).cost).toBe(4);
});

test('on a large table auto samples, says so, and still ignores the order of the rows', async () => {
  const [header, ...lines] = generateCsv({ rows: 40_000, numeric: 3, nominal: 3, gaps: 0.02 }).trimEnd().split('\n');
  const run = async (rows) => lab.cluster(await read([header, ...rows].join('\n')), { k: 5 });
  const forward = await run(lines);
  const backward = await run(lines.toReversed());
  expect(forward.notes.map((note) => note.code)).toContain('sampled');
  expect(forward.cost).toBeLessThanOrEqual(forward.blockCost);
  expect(backward.labels.toReversed()).toEqual(forward.labels);
});
