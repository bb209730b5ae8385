// Times each feature once, from cold, on one file. Arguments: the file and k.
import { readFileSync } from 'node:fs';
import { createLab, exportTable, readTable } from '../../dist/package/index.js';
import { timed } from './report.js';

const source = readFileSync(process.argv[2]);
const k = Number(process.argv[3]);
const seconds = {};

async function time(name, work) {
  const run = await timed(work);
  seconds[name] = run.seconds;
  return run.value;
}

const lab = await createLab();
const { table } = await time('Read', () => readTable(source));
const clustering = await time('Cluster', () => lab.cluster(table, { k }));
const scores = await time('Score', () => lab.score(table, clustering));
await time('Map', () => lab.project(table, clustering.settings));
await time('t-SNE', () => lab.project(table, clustering.settings, { kind: 'tsne' }));
await time('Profiles', () => lab.profile(table, clustering));
await time('Choose k', () => lab.chooseK(table));
await time('Verdict', () => lab.verdict(table, { k }));
await time('Stability', () => lab.stability(table, clustering));
const results = { ...clustering, source, silhouettes: scores.silhouettes.byRow };
for (const format of ['csv', 'xlsx']) await time(format, () => exportTable(table, { ...results, format }));
console.log(JSON.stringify(seconds));
