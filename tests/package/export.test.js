import { strFromU8, unzipSync } from 'fflate';
import { createLab, editTable, exportTable, readTable } from 'medoidlab';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { afterAll, expect, test } from 'vitest';
import { workbook } from '../support/workbook.js';

const lab = await createLab();
afterAll(() => lab.close());

async function exported(source, { edits, k = 2, ...request } = {}) {
  const table = editTable((await readTable(source)).table, edits);
  const clustering = lab.cluster(table, { k, scale: 'none', distance: 'manhattan' });
  const silhouettes = lab.score(table, clustering).silhouettes?.byRow ?? null;
  const file = await exportTable(table, { ...clustering, silhouettes, source, ...request });
  return Buffer.from(await file.arrayBuffer());
}

const asCsv = async (source, options) => (await exported(source, options)).toString();
const csvRows = (text) => Papa.parse(text, { skipEmptyLines: true }).data;
const asWorkbook = (source, options) => exported(source, { ...options, format: 'xlsx' });
const sheetRows = (bytes) => readSheet(bytes, { trim: false });
const partOf = (bytes, path) => strFromU8(unzipSync(bytes)[path]);

test('each row gains its cluster, distance and silhouette, and left-out rows stay in place', async () => {
  expect(await asCsv('id,x\na,1\nb,NA\nc,2\nd,500\ne,9\n', { edits: { excluded: [3] } })).toBe(
    [
      'id,x,cluster,distance,silhouette',
      'a,1,1,1,0.875',
      'b,NA,,,',
      'c,2,1,0,0.857142857143',
      'd,500,,,',
      'e,9,2,0,0',
      '',
    ].join('\r\n'),
  );
});

const TYPED = [
  ['code', 'price', 'share', 'answer', 'day', 'note'],
  ['007', '$1,200.50', '5%', 'Yes', '2024-01-31', 'two\nlines'],
  ['008', '$3.00', '12.5%', 'yes ', '2024-02-01 12:00', 'a "quote", and more'],
  ['009', 'n/a', '7%', 'NO', '2024-02-02', 'é <b> & _x0041_'],
  ['010', '$9,000.00', '50%', 'No', '2024-02-03', ''],
];

test('a CSV file has the cells as they were typed, without the title above them', async () => {
  const text = await asCsv(`Sales in spring\n\n${Papa.unparse(TYPED)}`);
  expect(csvRows(text).map((row) => row.slice(0, 6))).toEqual(TYPED);
  expect(text[0], 'Excel needs the mark to read the accent').toBe('\ufeff');
});

test('in a workbook numbers and dates are such, shown as typed, and the rest is text', async () => {
  const bytes = await asWorkbook(Papa.unparse(TYPED));
  const rows = await sheetRows(bytes);
  expect(rows[0]).toEqual([...TYPED[0], 'cluster', 'distance', 'silhouette']);
  expect(rows[1].slice(0, 6)).toEqual(['007', 1200.5, 0.05, 'Yes', new Date('2024-01-31'), 'two\nlines']);
  expect(rows[2][4]).toEqual(new Date('2024-02-01T12:00Z'));
  expect(rows[3].slice(0, 4)).toEqual(['009', 'n/a', 0.07, 'NO']);
  expect(partOf(bytes, 'xl/styles.xml')).toContain('formatCode="&quot;$&quot;#,##0.00"');
  expect(partOf(bytes, 'xl/worksheets/sheet1.xml')).toContain('é &lt;b&gt; &amp; _x005f_x0041_');
});

test('a file with semicolons and decimal commas keeps them', async () => {
  expect(await asCsv('a;b\n0,125;2,5\n0,5;2,5\n7,5;9\n')).toMatch(
    /^a;b;cluster;distance;silhouette\r\n0,125;2,5;1;0,375;0,97\d+\r\n0,5;2,5;1;0;/,
  );
});

const FORMULAS = ['=1+1', '+A1', '-2+3', '@SUM(A1)', ' =1', '\t=1', "-1+cmd|' /C calc'!A0"];
const RISKY = Papa.unparse([['=head', 'x'], ...FORMULAS.map((cell, row) => [cell, row % 2 ? -3.5 : 10 + row])]);

test('no header, cell or cluster name is a live formula, and -3.5 stays a number', async () => {
  const names = ['=one', '@two'];
  const [header, ...rows] = csvRows(await asCsv(RISKY, { names }));
  expect(header).toEqual(["'=head", 'x', 'cluster', 'cluster_name', 'distance', 'silhouette']);
  expect(rows.map(([cell]) => cell)).toEqual(FORMULAS.map((cell) => `'${cell}`));
  expect(rows[1].slice(1, 4)).toEqual(['-3.5', '2', "'@two"]);

  const bytes = await asWorkbook(RISKY, { names });
  expect(partOf(bytes, 'xl/worksheets/sheet1.xml')).not.toContain('<f');
  expect((await sheetRows(bytes))[2].slice(0, 4)).toEqual(['+A1', -3.5, 2, '@two']);
});

test('a column that is already called cluster is kept, and one cluster has no silhouette', async () => {
  expect(csvRows(await asCsv('x,Cluster\n1,a\n2,a\n9,a\n', { k: 1 })).slice(0, 2)).toEqual([
    ['x', 'Cluster', 'cluster_2', 'distance_2', 'silhouette_2'],
    ['1', 'a', '1', '1', ''],
  ]);
});

test('a workbook of many batches of rows comes back whole, in either format', async () => {
  const rows = Array.from({ length: 12_000 }, (_, row) => [`r${row}`, (row % 2) * 100 + (row % 7) / 4]);
  const source = workbook({ Data: [['name', 'x'], ...rows] });
  const written = (await sheetRows(await asWorkbook(source))).slice(1);
  expect(written.map((row) => row.slice(0, 2))).toEqual(rows);
  expect(written.every((row, index) => row[2] === written[index % 2][2])).toBe(true);
  expect(csvRows(await asCsv(source)).slice(1)).toEqual(written.map((row) => row.map(String)));
});

test('what a workbook cannot hold, and labels of another table, are refused', async () => {
  await expect(asWorkbook(`x,note\n1,a\n2,b\n9,${'c'.repeat(40_000)}\n`)).rejects.toThrow(/Cell B4 .* Save as CSV/);
  await expect(asCsv('x\n1\n2\n9\n', { labels: Int32Array.of(0) })).rejects.toThrow('another table');
});
