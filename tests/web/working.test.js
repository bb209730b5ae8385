import { describe, expect, test } from 'vitest';
import { tellExercise } from '../../web/src/teaching/exercise.ts';
import { omissionsOf } from '../../web/src/teaching/omissions.ts';
import { traceRun } from '../../web/src/teaching/run.ts';
import { scenesOf } from '../../web/src/teaching/scenes.ts';
import { tell } from '../../web/src/teaching/tell.ts';
import { equations, lineChecks } from '../support/calculator.js';
import { generateCsv } from '../support/generate.js';
import { expectSound, lab, read } from './support.js';

const places = [0, 2, 3, 11, 14, 15, 30, 34];
const matrixLine = (from, row) => [`Town ${row}`, ...places.map((to) => Math.abs(from - to))];
const tables = {
  numbers: await read('name,x,y\nA,2,6\nB,3,4\nC,3,8\nD,4,7\nE,6,2\nF,6,4\nG,7,3\nH,7,4\nI,8,5\nJ,7,6\n'),
  gaps: await read(generateCsv({ rows: 24, numeric: 3, groups: 3, gaps: 0.12 })),
  mixed: await read(generateCsv({ rows: 24, numeric: 2, nominal: 2, groups: 3, gaps: 0.12 })),
  matrix: await read([['', ...places.map((_, row) => `Town ${row}`)], ...places.map(matrixLine)].join('\n')),
  large: await read(generateCsv({ rows: 3000, numeric: 3, groups: 3 })),
};
const ACCEPTS = { numbers: ['numbers', 'gaps', 'large'], columns: ['numbers', 'gaps', 'large', 'mixed'] };

/** Tells a run. Of a long one it tells the first few scenes of each kind, by what came before them. */
async function slidesOf(run, most = 3) {
  const scenes = scenesOf(run);
  const told = new Map();
  const slides = [];
  for (const [index, scene] of scenes.entries()) {
    const kind = `${scenes[index - 1]?.kind} ${scene.kind}`;
    told.set(kind, (told.get(kind) ?? 0) + 1);
    if (told.get(kind) <= most) slides.push(await tell(lab, run, scene));
  }
  return slides;
}

async function checkRun(table, settings) {
  const run = await traceRun(lab, table, settings);
  const slides = await slidesOf(run);
  for (const slide of slides) expect(slide.formulas, slide.title).not.toHaveLength(0);
  expect(slides.flatMap(expectSound).length).toBeGreaterThan(2);
  expect(run.clustering.labels).toEqual(lab.cluster(table, settings).labels);
  return { run, slides };
}

const tableIn = (slides, title) => slides.flatMap(({ working = [] }) => working).find((table) => table.title === title);

test('the calculator finds a wrong digit', () => {
  expect(equations('d = \\mathord{[}{\\lvert 0.5 - 2 \\rvert} + 1\\mathord{]} \\div 3 = 0.8333')).toEqual([true]);
  expect(equations('d = \\sqrt{\\dfrac{{(1 - 4)^2}}{2}} = 2.1223')).toEqual([false]);
  const rows = [
    ['A', 0, 3, 3],
    ['B', 3, 0, 3.001],
  ];
  expect(lineChecks({ title: 'Each candidate’s total', header: ['', 'A', 'B', 'Total'], rows })).toEqual([true, false]);
});

describe.each(lab.catalogue().methods)('the working of $name', ({ name: method, takes }) => {
  test.each(ACCEPTS[takes] ?? Object.keys(tables))('adds up on %s', (name) => checkRun(tables[name], { k: 3, method }));

  test('adds up with one cluster, and with a cluster for each row', async () => {
    for (const k of [1, 10]) await checkRun(tables.numbers, { k, method });
  });
});

test.each(lab.catalogue().scales)('the scaling $name adds up under each distance', async ({ name: scale }) => {
  const [numeric, ...others] = tables.mixed.columns;
  const weighted = { ...tables.mixed, columns: [{ ...numeric, weight: 2.5 }, ...others], excluded: [0, 5] };
  for (const { name: distance } of lab.catalogue().distances) {
    for (const table of [tables.gaps, weighted]) {
      const { slides } = await checkRun(table, { k: 2, method: 'block-km', scale, distance, factor: 5 });
      expect(equations(slides[1].formulas[0]), distance).toEqual([true]);
    }
  }
});

test('ordered levels, yes-or-no traits and very small and large numbers add up', async () => {
  const table = await read(
    'size,pet,tiny,huge\nLow,yes,2e-7,3e9\nHigh,no,5e-7,1e9\nMedium,no,9e-7,7.5e9\nHigh,yes,1e-7,2e9\n',
  );
  const columns = table.columns.map((column) => ({ ...column, role: 'feature', asymmetric: column.name === 'pet' }));
  for (const settings of [{}, { scale: 'z' }, { scale: 'none' }])
    await checkRun({ ...table, columns }, { k: 2, ...settings });
  await checkRun({ ...table, columns: [columns[2]] }, { k: 2, method: 'pam', scale: 'none' });
});

test('the least distance left by a merge is the height of the next', async () => {
  for (const { name: method } of lab.catalogue().methods.filter(({ family }) => family === 'hierarchy')) {
    const run = await traceRun(lab, tables.numbers, { k: 2, method });
    const merges = (await slidesOf(run, 10)).slice(2, -2);
    const least = merges.map((slide) => {
      const { lines } = tableIn([slide], 'Distances between the clusters');
      return Math.min(...lines.flatMap(({ cells }, row) => cells.slice(row + 2)));
    });
    expect(least, method).toEqual(
      Array.from(run.clustering.tree.heights.slice(1), (height) => expect.closeTo(height, 9)),
    );
  }
});

test('a tie, and a row that gaps bar from being a medoid, are explained', async () => {
  const tied = await slidesOf(await traceRun(lab, tables.numbers, { k: 3, method: 'block-km' }));
  expect(tied.map(({ text }) => text).join()).toContain('I ties with J at 0.1667');
  const gappy = await slidesOf(await traceRun(lab, tables.mixed, { k: 3, method: 'block-km' }));
  expect(gappy[2].text).toContain('may not be a medoid');
});

test('on a big table the record is bounded and says what it leaves out', async () => {
  const { run, slides } = await checkRun(tables.large, { k: 3, method: 'random-swap' });
  expect(run.steps.length).toBeLessThanOrEqual(3001);
  expect(omissionsOf(run, scenesOf(run)[0])).toContain(`leaves out ${run.omittedSteps.toLocaleString('en-GB')} steps`);
  expect(run.plane.caption).toContain('Only 1,000 of the 3,000 rows are drawn');
  expect(tableIn(slides, 'The scaled data').caption).toContain('Only 200 of the 3,000 rows');
  const built = await checkRun(tables.large, { k: 3, method: 'pam' });
  expect(tableIn(built.slides, 'Each candidate’s cost').caption).toContain('of the 3,000 rows are listed');
});

test('a search on a sample says whose cost it gives', async () => {
  const { slides } = await checkRun(await read(generateCsv({ rows: 60_000, numeric: 4, nominal: 2 })), { k: 3 });
  expect(slides.find(({ title }) => title === 'Keep the best so far').text).toContain('rows of the sample count here');
});

const line = await read('x\n0\n1\n2\n10\n11\n12\n12\n');
const lineRun = await traceRun(lab, line, { k: 2, scale: 'none', distance: 'manhattan' });

describe('an exercise', () => {
  test('keeps a swap only if it lowers the cost', async () => {
    const swaps = [
      [0, 4],
      [1, 0],
      [4, 5],
    ];
    const { medoids, slide } = await tellExercise(lab, lineRun, { start: [0, 1], swaps });
    expect(medoids).toEqual([4, 1]);
    expect(slide.working[0].lines.map(({ cells }) => cells.slice(2))).toEqual([
      [42, 5, -37, 'Kept'],
      [5, 6, 1, 'Refused'],
      [5, 5, 0, 'Refused'],
    ]);
  });

  test.each([
    [[5, 6], /Row 7 is identical to row 6/],
    [[2, 2], /a medoid already/],
    [[0, 7], /Row 8 is not among/],
  ])('refuses to start from %j', (start, message) =>
    expect(tellExercise(lab, lineRun, { start, swaps: [] })).rejects.toThrow(message),
  );
});
