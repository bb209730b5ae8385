import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'medoidlab-'));
afterAll(() => rmSync(folder, { recursive: true }));

const MAIN = resolve('dist/package/cli/main.js');
const medoidlab = (args, input) =>
  spawnSync(process.execPath, [MAIN, ...args.split(' ')], { cwd: folder, input, encoding: 'utf8' });
const json = (args, input) => JSON.parse(medoidlab(`${args} --json`, input).stdout);
const read = (name) => readFileSync(join(folder, name), 'utf8');

const SHOPS = 'id,sales,zone,size\na,1,1,S\nb,9,2,L\nc,2,1,M\nd,10,2,L\ne,,,\nf,3,3,S\ng,-1,2,L\n';
let trained;

beforeAll(() => {
  writeFileSync(join(folder, 'shops.csv'), SHOPS);
  writeFileSync(join(folder, 'lacking.csv'), 'sales,size\n1,S\n2,L\n');
  trained = json(
    'cluster shops.csv -k 2 --nominal zone --ordinal size=S<M<L --na=-1 --model model.json --out out.xlsx',
  );
});

test('the training file gets its labels back, and so does the workbook that was written from it', () => {
  expect(trained.labels.filter((label) => label === null)).toHaveLength(1);
  for (const file of ['shops.csv', 'out.xlsx'])
    expect(json(`predict model.json ${file}`).labels).toEqual(trained.labels);
});

test('doubtful rows are flagged in the JSON, the text and the saved table', () => {
  const rows = 'size,zone,sales\nL,7,9\nL,2,1000\n';
  const high = trained.labels[1];
  expect(json('predict model.json - --out new.csv', rows)).toMatchObject({
    labels: [high, high],
    far: [2],
    unseen: [{ column: 'zone', levels: ['7'], rows: [1] }],
  });
  expect(read('new.csv')).toMatch(/^size,zone,sales,cluster,distance,flag\r\n.*unseen level in zone\r\n.*far from/);
  expect(medoidlab('predict model.json -', rows).stdout).toMatch(/Far from every medoid.*row 2/);
});

test.each([
  ['predict model.json lacking.csv', /lacks the column "zone"/],
  ['predict shops.csv model.json', /shops\.csv was not opened.*not a Medoid Lab project or model/],
  ['predict model.json shops.csv --out model.json', /would overwrite an input/],
  ['cluster shops.csv -k 2 --out ./shops.csv', /would overwrite an input/],
  ['cluster shops.csv -k 2 --out absent/out.csv', /folder does not exist/],
  ['cluster shops.csv -k 99 --model model.json', /distinct rows/],
])('%s is refused, and no file is lost', (args, message) => {
  const model = read('model.json');
  expect(medoidlab(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect([read('shops.csv'), read('model.json')]).toEqual([SHOPS, model]);
});
