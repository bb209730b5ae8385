import { expect, test } from 'vitest';
import { lessons } from '../../web/src/lessons/lessons.ts';
import { expectSound, lab } from './support.js';

const built = {};
for (const { id, build } of lessons) built[id] = await build(lab);

const slide = (id, title) => built[id].find((candidate) => candidate.title === title);
const sizesOf = ({ labels }) =>
  [...new Set(labels)].map((cluster) => labels.filter((label) => label === cluster).length);
const valuesOf = ({ bars }) => bars.map(({ value }) => value);

/** A lesson takes each answer from its run. These are the answers that the words around them rely on. */
const ANSWERS = {
  outlier: ['The mean', 'One on the farm'],
  pam: ['B', 'falls', 'No'],
  scaling: ['Only proline, in effect', 'gets better'],
  'block-km': ['both the same', 'No, one will cross over'],
  'local-optimum': ['No', 'falls a lot'],
  clara: ['Under 20%', 'Only a few'],
  gower: ['Fewer than 3', 'More than 3'],
  linkages: ['No', 'Single', 'Ward’s'],
};

test.each(lessons)('the run bears out the lesson $id', ({ id }) => {
  const answers = built[id].flatMap(({ question }) => (question ? [question.options[question.answer]] : []));
  expect(answers).toEqual(ANSWERS[id]);
  expect(built[id].flatMap(expectSound)).not.toHaveLength(0);
});

test('the medoid stays, and keeps the villages apart', () => {
  expect(slide('outlier', 'One home drags the mean away').text).toContain('The medoid stays');
  const [means, medoids] = slide('outlier', 'Squaring makes an outlier shout').panels;
  expect(sizesOf(means).sort()).toEqual([1, 14]);
  expect(sizesOf(medoids).sort()).toEqual([7, 8]);
});

test('the five points end at the least cost of any two medoids', () => {
  const matrix = built.pam[0].panels[1].lines.map(({ cells }) => cells.slice(1));
  const costs = matrix.flatMap((a) => matrix.map((b) => a.reduce((cost, to, row) => cost + Math.min(to, b[row]), 0)));
  expect(built.pam.at(-1).text).toContain(`at a cost of ${Math.min(...costs)}.`);
});

test('every scaling beats none on the wines', () => {
  const [none, ...scaled] = valuesOf(slide('scaling', 'Scale first').panels[0]);
  expect(Math.min(...scaled)).toBeGreaterThan(none + 10);
});

test('random starts differ where Block-KM does not', () => {
  const [random, blocks] = built['block-km']
    .at(-1)
    .panels.map((panel) => new Set(valuesOf(panel).map((cost) => cost.toFixed(6))));
  expect(random.size).toBeGreaterThan(1);
  expect(blocks.size).toBe(1);
});

test('some searches by single swaps stop a little short', () => {
  const excess = valuesOf(slide('local-optimum', 'Swaps have hollows too').panels[0]);
  expect(Math.min(...excess)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...excess)).toSatisfy((most) => most > 0 && most < 5);
});

test('CLARA and CLARANS end near PAM, and not below it', () => {
  const [pam, ...others] = valuesOf(built.clara.at(-1).panels[1]);
  for (const cost of others) expect(cost / pam).toSatisfy((ratio) => ratio > 0.99999 && ratio < 1.1);
});

test('single linkage spends a cluster on a straggler', () => {
  expect(Math.min(...sizesOf(built.linkages.at(-1).panels[0]))).toBe(1);
});
