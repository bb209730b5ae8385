import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import {
  createLab,
  editTable,
  linkFragment,
  openLink,
  openModel,
  openSaved,
  packProject,
  Refusal,
  readTable,
} from 'medoidlab';
import { afterAll, expect, test } from 'vitest';

const lab = await createLab();
afterAll(() => lab.close());

const MEGABYTE = 2 ** 20;
const CSV = 'x\n1\n2\n9\n';

const project = {
  source: { kind: 'file', name: 'Größen.csv', bytes: Uint8Array.of(0xff, 0xfe, 0x78, 0, 0x0a, 0, 0x31, 0) },
  readOptions: { encoding: 'utf-16le', missing: ['-1'] },
  edits: { columns: JSON.parse('{"constructor":{"weight":2},"__proto__":{"role":"id"}}'), excluded: [0] },
  settings: { k: 'auto', method: 'clara', parameters: { samples: 3 } },
  names: [{ row: 0, name: '小さい 🌱' }],
  view: 'lessons/pam/3',
  viewState: { map: { kind: 'mds' } },
};

const withTable = (bytes) => ({ ...project, source: { kind: 'file', name: 'big.csv', bytes } });

/** A file written by hand, as docs/formats.md describes. */
function written(changes = {}, data = CSV) {
  const source = { kind: 'file', name: 'x.csv', size: CSV.length };
  const json = JSON.stringify({ format: 'medoidlab', version: 1, kind: 'project', ...project, source, ...changes });
  return gzipSync(Buffer.concat([Buffer.from(`${json}\0`), Buffer.from(data)]));
}

const asLink = (bytes) => `https://example.org/lab/#project=${bytes.toString('base64url')}`;
const packed = async () => Buffer.from(await (await packProject(project)).arrayBuffer());

test.each([
  ['a file', project],
  ['an example', { ...project, source: { kind: 'example', id: 'iris' } }],
])('a project on %s comes back whole from a file and from a link', async (_, saved) => {
  expect(await openSaved(await packProject(saved))).toEqual({ kind: 'project', project: saved });
  const opened = await openLink(await linkFragment(saved));
  expect(opened).toEqual(saved);
  expect(Object.keys(opened.edits.columns)).toEqual(['constructor', '__proto__']);
});

test('a link survives being wrapped by a mail program and ending a sentence', async () => {
  const link = asLink(await packed());
  expect(await openLink(`${link.slice(0, 70)}%0D%0A${link.slice(70, 140)}\n ${link.slice(140)}).`)).toEqual(project);
});

test('a link or file that is cut off anywhere says so', async () => {
  const bytes = await packed();
  const link = asLink(bytes);
  for (let end = link.indexOf('=') + 1; end < link.length; end++) {
    await expect(openLink(link.slice(0, end)), `at ${end}`).rejects.toThrow('The link is cut off or damaged');
  }
  for (let end = 2; end < bytes.length; end++) {
    await expect(openSaved(bytes.subarray(0, end)), `at ${end}`).rejects.toThrow('The file is cut off or damaged');
  }
});

test('a changed byte never opens as other work', async () => {
  const bytes = await packed();
  for (let at = 0; at < bytes.length; at++) {
    const outcome = await openSaved(bytes.map((byte, index) => (index === at ? byte ^ 4 : byte))).catch(
      (error) => error,
    );
    if (!(outcome instanceof Refusal)) expect(outcome.project, `at ${at}`).toEqual(project);
  }
});

test.each([
  [{ version: 2, kind: 'anything' }, /newer version of Medoid Lab \(format 2; this one reads 1\)/],
  [{ format: 'other' }, /not a Medoid Lab project or model/],
  [{ kind: 'other' }, /"kind" is missing or not valid/],
  [{ settings: { k: 1001 } }, /"settings.k" is missing or not valid/],
  [{ settings: { k: 2, scale: 'magic' } }, /"settings.scale"/],
  [{ edits: { excluded: [-1] } }, /"edits.excluded.0"/],
  [{ names: undefined }, /"names"/],
  [{ viewState: { deep: JSON.parse(`${'['.repeat(99)}${']'.repeat(99)}`) } }, /"viewState.deep"/],
  [{ source: { kind: 'file', name: 'x.csv', size: 2 ** 40 } }, /"source.size"/],
  [{ source: { kind: 'file', name: 'x.csv', size: 99 } }, /cut off or damaged/],
])('%j is refused', async (changes, message) => {
  await expect(openSaved(written(changes))).rejects.toThrow(message);
  await expect(openLink(asLink(written(changes)))).rejects.toThrow(message);
});

test('unpacking stops at the stated size, and at the limit', async () => {
  const overlong = written({}, Buffer.alloc(20 * MEGABYTE, 'x'));
  await expect(openSaved(overlong)).rejects.toThrow('unpacks past its stated size');
  await expect(openLink(asLink(overlong))).rejects.toThrow('unpacks past its stated size');

  const honest = written({ source: { kind: 'file', name: 'x.csv', size: MEGABYTE } }, Buffer.alloc(MEGABYTE, 'x'));
  expect((await openSaved(honest)).project.source.bytes).toHaveLength(MEGABYTE);
  await expect(openLink(asLink(honest))).rejects.toThrow('more than the limit of 1 MB');
  await expect(openSaved(gzipSync(Buffer.alloc(65 * MEGABYTE, ' ')))).rejects.toThrow('more than the limit of 64 MB');
  await expect(openLink(`#project=H4sI${'A'.repeat(60_000)}`)).rejects.toThrow('longer than any');
});

test('no link is made that could not be opened', async () => {
  expect(await linkFragment(withTable(randomBytes(50_000)))).toBeNull();
  expect(await linkFragment(withTable(new Uint8Array(MEGABYTE)))).toBeNull();
});

const MODEL = readFileSync('tests/package/samples/v1-model.json', 'utf8');

test('a model opens after an editor has laid it out, and is not taken for a project', async () => {
  expect(await openModel(`\ufeff${JSON.stringify(JSON.parse(MODEL), null, 2)}`)).toEqual(await openModel(MODEL));
  await expect(openModel(written())).rejects.toThrow('a project, not a model');
  await expect(openLink(asLink(gzipSync(MODEL)))).rejects.toThrow('holds no project');
  await expect(openModel(CSV)).rejects.toThrow('not a Medoid Lab project or model');
  await expect(openModel(MODEL.slice(0, 200))).rejects.toThrow('cut off or damaged');
});

test.each([
  ['a centre is short', (model) => model.centres[0].pop()],
  ['a name is missing', (model) => model.names.pop()],
  ['a cluster is twice in the tie order', (model) => model.tieOrder.fill(0)],
  ['a divisor is zero', (model) => Object.assign(model.fit.columns[0], { divisor: 0 })],
  ['a weight is negative', (model) => Object.assign(model.fit.columns[0], { weight: -1 })],
  ['a knot has no value', (model) => model.fit.columns[0].knots.push(1e9)],
])('a model in which %s is refused as damaged', async (_, damage) => {
  const json = JSON.parse(MODEL);
  const { table } = await readTable(readFileSync('tests/package/samples/v1-table.csv'), json.readOptions);
  damage(json);
  await expect(openModel(JSON.stringify(json)).then((model) => lab.predict(model, table))).rejects.toThrow('damaged');
});

const PRICES = iconv.encode('Rooms,Price\u00a0(£),Band\n1,90,£10k\n2,120,£20k\n5,400,£10k\n', 'windows-1252');

test.each([
  ['a column', { columns: { 'Price (Ł)': { weight: 2 } } }, { encoding: 'windows-1250' }],
  ['levels', { columns: { Band: { type: 'ordinal', levels: ['Ł20k', 'Ł10k'] } } }, { encoding: 'windows-1250' }],
  ['a column as it is guessed today', { columns: { 'Price (£)': { weight: 2 } } }, {}],
])('a project keeps the decoding in which it names %s', async (_, edits, readOptions) => {
  const saved = { ...withTable(new Uint8Array(PRICES)), readOptions: {}, edits };
  const fromFile = (await openSaved(await packProject(saved))).project;
  expect(fromFile).toEqual({ ...saved, readOptions });
  expect(await openLink(await linkFragment(saved))).toEqual(fromFile);
  const { table } = await readTable(PRICES, fromFile.readOptions);
  expect(editTable(table, edits)).not.toEqual(table);
});

test.each(['utf-16le', 'utf-16be'])('a project opens in %s where its file has that mark', async (encoding) => {
  const towns = ['කොළඹ දිස්ත්‍රික්කය', 'මහනුවර දිස්ත්‍රික්කය', 'ගාල්ල දිස්ත්‍රික්කය'];
  const rows = Array.from({ length: 30 }, (_, row) => `${towns[row % 3]}\t${row % 7}\n`);
  const bytes = new Uint8Array(iconv.encode(`පදිංචි ප්‍රදේශය\tපවුලේ සාමාජිකයන්\n${rows.join('')}`, encoding, { addBOM: true }));
  const opened = (await openSaved(await packProject({ ...withTable(bytes), readOptions: {}, edits: {} }))).project;
  expect((await readTable(bytes, opened.readOptions)).table.columns[0].levels).toEqual(towns.toSorted());
});

test.each(['utf-16le', 'utf-32le'])('a project in %s that is guessed right comes back unchanged', async (encoding) => {
  const bytes = new Uint8Array(iconv.encode(CSV, encoding, { addBOM: true }));
  const saved = { ...withTable(bytes), readOptions: {}, edits: {} };
  expect((await openSaved(await packProject(saved))).project).toEqual(saved);
});

test('a spelling that is nowhere in the file changes no encoding', async () => {
  const saved = { ...withTable(new TextEncoder().encode('x,Ö\n1,2\n')), readOptions: { missing: ['–'] }, edits: {} };
  expect((await openSaved(await packProject(saved))).project).toEqual(saved);
});
