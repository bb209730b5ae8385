// The scripts of "Do this in R" and "in JavaScript" are run, and must give the result that they were written from.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLab, editTable, readTable } from 'medoidlab';
import { afterAll, describe, expect, test } from 'vitest';
import { javaScript } from '../../web/src/share/scripts/javascript.ts';
import { rScript } from '../../web/src/share/scripts/r.ts';
import { generateCsv } from '../support/generate.js';
import { workbook } from '../support/workbook.js';

const lab = await createLab();
const folder = mkdtempSync(join(tmpdir(), 'medoidlab-'));
mkdirSync(join(folder, 'node_modules'));
symlinkSync(process.cwd(), join(folder, 'node_modules/medoidlab'), 'junction');

afterAll(() => {
  lab.close();
  rmSync(folder, { recursive: true });
});

/** Clusters a table and saves its script, with any data beside it. */
async function write(writer, content, settings, edits = {}, fileName = 'table.csv') {
  const table = editTable((await readTable(content)).table, edits);
  const clustering = lab.cluster(table, { k: 3, ...settings });
  const script = writer({ table, clustering, readOptions: {}, edits, content, stem: 'table', fileName });
  writeFileSync(join(folder, script.name), script.code);
  if (script.data) writeFileSync(join(folder, script.data.name), script.data.content);
  return { script, clustering, silhouette: lab.score(table, clustering).silhouette };
}

const run = (program, args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });

const NUMERIC = generateCsv({ rows: 45, numeric: 3, groups: 3 });
const GAPS = generateCsv({ rows: 45, numeric: 3, groups: 3, gaps: 0.12 });
const MIXED = generateCsv({ rows: 45, numeric: 2, nominal: 2, groups: 3, gaps: 0.15 });
const POINTS = [0, 1.1, 2.5, 10, 11.7, 12.1, 30, 33, 34.2];
const MATRIX = POINTS.map((a) => POINTS.map((b) => Math.abs(a - b).toFixed(1)).join()).join('\n');

const CODE = "\"); stop('ran'); throw 1; //`\\\n# é🌱\u2028 */";
const quote = (text) => `"${text.replaceAll('"', '""')}"`;
const STRANGERS = [
  `${quote(`x${CODE}`)},__proto__`,
  ...POINTS.map((point, row) => `${point},${row % 2 ? 'plain' : quote(CODE)}`),
].join('\n');

describe('the JavaScript script repeats', () => {
  test.each([
    ['an example', readFileSync('web/examples/penguins.csv', 'utf8'), {}],
    [
      'a random method on an edited file',
      Buffer.from(MIXED),
      { method: 'clara', seed: 7, scale: 'rank', distance: 'manhattan', parameters: { 'sample-size': 12 } },
      { columns: { x0: { weight: 3 }, c1: { role: 'ignored' } }, excluded: [2, 5] },
    ],
    ['a workbook', workbook({ Data: [['x'], ...POINTS.map((x) => [x])] }), { method: 'kmeans' }, {}, 'Book 1.xlsx'],
    ['a distance matrix', Buffer.from(MATRIX), { method: 'average' }],
    ['a stranger’s text', STRANGERS, {}, JSON.parse('{"columns":{"__proto__":{"weight":5}}}'), CODE],
  ])('%s', async (_, ...job) => {
    const { script, clustering, silhouette } = await write(javaScript, ...job);
    expect(JSON.parse(run(process.execPath, [script.name]))).toEqual({
      cost: clustering.cost,
      silhouette,
      medoids: clustering.medoids.map((row) => row + 1),
      labels: Array.from(clustering.labels, (label) => (label < 0 ? null : label + 1)),
    });
  });
});

const NAMES = ['first', CODE, 'last'];
const naming = (writer) => (made) => writer({ ...made, names: NAMES });

test('the JavaScript script has the names of the clusters', async () => {
  const { script } = await write(naming(javaScript), NUMERIC, {});
  expect(JSON.parse(run(process.execPath, [script.name])).names).toEqual(NAMES);
});

const hasR = spawnSync('Rscript', ['-e', 'library(cluster)']).status === 0;
if (!hasR) console.warn('Skipping the R scripts: Rscript, with the cluster package, is not on PATH.');

/** Clusters numbered as they first appear, since R numbers them its own way. */
const partition = (labels) => labels.map((label) => labels.indexOf(label));

const { methods, scales, distances } = lab.catalogue();
const TYPED = {
  columns: { x0: { weight: 2.5 }, c0: { type: 'ordinal' } },
  excluded: [0, 7],
};
const TRAITS = ['a,b,x', ...POINTS.map((x, row) => `${row % 3 ? 'no' : 'yes'},${row > 5 ? 'yes' : 'no'},${x}`)].join(
  '\n',
);

describe.skipIf(!hasR)('the R script repeats', () => {
  test.each([
    ...methods
      .filter(({ name, family }) => family !== 'medoids' || name === 'pam' || name === 'auto')
      .map(({ name }) => [name, NUMERIC, { method: name }]),
    ...scales.map(({ name }) => [`the scale ${name}`, GAPS, { scale: name, factor: 5, distance: 'manhattan' }]),
    ...distances.map(({ name }) => [`${name} on mixed, weighted columns`, MIXED, { distance: name }, TYPED]),
    ['pam from a given start', NUMERIC, { method: 'pam', start: [1, 2, 3] }, { excluded: [0] }],
    ['pam on complete rows', MIXED, { method: 'pam', missing: 'drop' }],
    ['pam with any medoids', MIXED, { method: 'pam', medoids: 'any' }],
    ['k-means with gaps and weights', GAPS, { method: 'kmeans' }, { columns: { x0: { weight: 2 } } }],
    ['one cluster', NUMERIC, { k: 1, method: 'kmeans' }],
    ['asymmetric columns', TRAITS, {}, { columns: { a: { asymmetric: true }, b: { asymmetric: true } } }],
    ['a distance matrix', MATRIX, { method: 'pam' }],
    ['a table in a file of its own', generateCsv({ rows: 101, numeric: 200, groups: 3 }), { method: 'ward' }],
    ['a stranger’s text', STRANGERS, {}],
  ])('%s', async (_, ...job) => {
    const { script, clustering, silhouette } = await write(rScript, ...job);
    const output = run('Rscript', ['-e', `source("${script.name}"); cat("Clusters:", clusters)`]);
    const printed = (label) => new RegExp(`^${label}: (.*)`, 'm').exec(output)[1].split(' ').map(Number);
    expect(partition(printed('Clusters'))).toEqual(partition([...clustering.labels].filter((label) => label >= 0)));
    if (!clustering.tree) expect(printed('Cost')[0] / clustering.cost).toBeCloseTo(1, 5);
    if (silhouette !== null) expect(printed('Mean silhouette')[0]).toBeCloseTo(silhouette, 5);
  });
});

test.skipIf(!hasR)('the R script gives each name to its own cluster', async () => {
  const { script, clustering } = await write(naming(rScript), NUMERIC, { method: 'average' });
  const output = run('Rscript', [
    '-e',
    `source("${script.name}"); cat("Named:", which(cluster_names[clusters] == "last"))`,
  ]);
  const rows = [...clustering.labels.keys()].filter((row) => clustering.labels[row] === 2);
  expect(output.split('Named: ')[1]).toBe(rows.map((row) => row + 1).join(' '));
});
