/** Cells, names and separators as people type them, where a program would not. */
import { editTable, readTable } from 'medoidlab';
import { expect, test } from 'vitest';
import { cellsOf, lines, readColumn, textsOf } from './support.js';

const cells = (text) => text.split(' | ');

test.each([
  ['85 m2 | 120 m2 | 64m^2', [85, 120, 64]],
  ['1h 45m | 2 hr 5 min | 50 min | 2h | 58m', [105, 125, 50, 120, 58]],
  [`5'10" | 6' 1" | 5 ft 4 in | 6'`, [70, 73, 64, 72]],
  ['12 mins 30 secs | 5 mins 9 secs | 4 mins | 45 secs', [750, 309, 240, 45]],
  ['5½ | 9 | 1 1/4 | ¾', [5.5, 9, 1.25, 0.75]],
  ['33.9°S | 21.8°N | 2.5° S', [-33.9, 21.8, -2.5]],
  ["1200.- | Fr. 1'650.– | 990.– Fr. | 2150.50", [1200, 1650, 990, 2150.5]],
  ['500/- | 1200/- | 75/-', [500, 1200, 75]],
  ['950K | 1.2M | 4M | 45K', [950_000, 1_200_000, 4_000_000, 45_000]],
  ['1.2B | 800M | 2B', [1_200_000_000, 800_000_000, 2_000_000_000]],
  ['1.5K | 512B | 2.3M | 40K', [1500, Number.NaN, 2_300_000, 40_000]],
  ['7 | 5 | EX | 9 | 8 | M | 7 | 5', [7, 5, Number.NaN, 9, 8, Number.NaN, 7, 5]],
  ['13 | 18 months | 10 | 2 | 7', [13, Number.NaN, 10, 2, 7]],
  ['12.5x | 3x | 8.25x', [12.5, 3, 8.25]],
  ['43.8 bep | 12.5 | 7.25 p', [43.8, 12.5, 7.25]],
  ['88.3;; | 51.5;; | 60;;', [88.3, 51.5, 60]],
  ['91% | 0.85 | 64% | 0.7', [91, 85, 64, 70]],
  ['91% | 85 | 64% | 0.7', [91, 85, 64, 0.7]],
  ['29% | 1 | 26% | 31%', [29, 1, 26, 31]],
  ['$55.229M | $1.250B | $3.100k', [55_229_000, 1_250_000_000, 3100]],
  ['3600 | 640.239 | 3600 | 3600', [3600, 640.239, 3600, 3600]],
  ['12.5 | 45 sec | 7.25 | 3.5', [12.5, Number.NaN, 7.25, 3.5]],
  ['2% | 0.5 | 1.5% | 3%', [2, 0.5, 1.5, 3]],
])('%s', async (typed, values) => {
  const read = await readColumn('v', cells(typed));
  expect([read.column.type, read.values]).toEqual(['numeric', values]);
});

test.each([
  ['rooms', '1B | 2B | 4M | 1B | 2B | 4M'],
  ['races', '100M | 400M | 1.5K | 5K | 100M | 400M'],
  ['tax rates', '5 | 12 | 18 | Exempt | 5 | 12 | 18 | Exempt'],
  ['school years', 'K | 1 | 2 | 3 | K | 1 | 2 | 3'],
  [
    'addresses',
    '128.143.153.134 | 128.143.108.177 | 128.143.2.9 | 128.143.153.134 | 128.143.108.177 | 128.143.153.134',
  ],
])('%s are no numbers', async (_, typed) => {
  expect((await readColumn('v', cells(typed))).column.type).toBe('nominal');
});

test.each([
  ['- | +++ | + | ++ | +/- | -', ['-', '+/-', '+', '++', '+++']],
  ['1 Poor | 2 | 3 | 4 | 5 Excellent | 3 | 2 | 4', ['1 Poor', '2', '3', '4', '5 Excellent']],
  ['10/12 | 4/12 | 9.5/12 | 4/12', ['4/12', '9.5/12', '10/12']],
])('%s are in order', async (typed, levels) => {
  expect((await readColumn('v', cells(typed))).column).toMatchObject({ type: 'ordinal', levels });
});

test('genotypes keep their case', async () => {
  expect((await readColumn('v', cells('Aa | AA | aa | Aa | aa'))).column.levels).toEqual(['AA', 'Aa', 'aa']);
});

test('a few weights in another unit are not taken for the usual one', async () => {
  const read = await readColumn('Weight', cells('150 lbs | 90 | 68 | 56 | 65 | 67 | 72 | 81 | 165 lbs | 59'));
  expect(read.values.filter(Number.isNaN)).toHaveLength(2);
  expect(textsOf(read, 'notice')).toContain('row 1 ("150 lbs")');
});

test('what may be lists of choices is asked about, and settles no other column', async () => {
  const rows = ['"2,3",3.952', '3,5.360', '"1,4",1.492', '"1,2",5.255'];
  const reading = await readTable(lines('Options,Score', ...rows));
  expect(textsOf(reading, 'question')).toContain('lists of choices');
  expect(reading.table.columns[1].values[0]).toBe(3.952);
  for (const decimals of ['2,3 | 3,1 | 1,4 | 1,2', '1,70 | 1,80 | 1,60'])
    expect(textsOf(await readColumn('v', cells(decimals)), 'question')).toBe('');
});

test('R and a number is a code', async () => {
  expect((await readColumn('v', cells('R10.4 | R50.9 | R55 | R10.4 | R55'))).column.type).toBe('nominal');
});

test.each([
  ['52000 | 45.000 | 38000 | 71500', [52_000, 45_000, 38_000, 71_500]],
  ['52000 | 45,000 | 38000 | 71500', [52_000, 45_000, 38_000, 71_500]],
  ['Rp 69.500 | Rp 12.345 | Rp 8.000', [69_500, 12_345, 8000]],
  ['72.500 € | 41.250 € | 38.000 €', [72_500, 41_250, 38_000]],
])('%s is read the likelier way, and asked about', async (typed, values) => {
  const read = await readColumn('v', cells(typed));
  expect(read.values).toEqual(values);
  expect(textsOf(read, 'question')).toContain('is ambiguous');
});

test.each([
  ['$3.459 | $3.299 | $4.019', [3.459, 3.299, 4.019]],
  ['£1,234 | £95,595 | £4,019', [1234, 95_595, 4019]],
])('%s needs no question', async (typed, values) => {
  const read = await readColumn('v', cells(typed));
  expect([read.values, textsOf(read, 'question')]).toEqual([values, '']);
});

test.each(['-99.9', '999.9', '98', '9', '-1'])('%s among answers from 1 to 5 is asked about', async (code) => {
  const read = await readColumn('v', [...'1324531542', code]);
  expect(textsOf(read, 'question')).toContain(`Is ${code} a code`);
});

test.each([
  ['15/04/2023 09.10', Date.UTC(2023, 3, 15, 9, 10)],
  ['03Jan23:09:05:07', Date.UTC(2023, 0, 3, 9, 5, 7)],
])('%s is a time', async (typed, time) => {
  const { column, values } = await readColumn('v', [typed, typed, typed]);
  expect(column.type).toBe('date');
  expect(values[0] * 86_400_000).toBeCloseTo(time, 0);
});

test.each([
  'Less than 30 minutes | 30-60 minutes | 1-2 hours | More than 2 hours',
  '100k-500k | 500k-1M | 1M-5M | 5M-10M',
  '0-50m | 50-100m | 100-500m | 10k+',
  '1-10 | 11-20 | 21-30 | 31-60 minutes',
  'Under 5 minutes | 5-30 mins | 30 minutes to 1 hour | Over 1 hr',
  'Less than 30 minutes per day | 1-2 hours per day | 3-4 hours per day',
  'Never | Once in a while | About half the time | Most of the time | Always',
  'F | D | C | B | A',
])('%s is a scale', async (typed) => {
  const { column } = await readColumn('v', [...cells(typed).toSorted(), ...cells(typed)]);
  expect([column.type, column.levels]).toEqual(['ordinal', cells(typed)]);
});

const SCATTERED = cells('87807 | 31191 | 13753 | 56246 | 70412 | 22983 | 64178 | 45530');

test.each([
  ['id', ['Código', 'Identifiant', 'N°', 'Matrícula', 'Номер', 'Kode Wilayah', 'Öğrenci No', 'Subject']],
  ['feature', ['No', 'NO', 'Lines of code', 'Time to ID', 'Subjects']],
])('as the second column, these have the role %s', async (role, names) => {
  for (const name of names) {
    const { table } = await readTable(lines(`x,${name}`, ...SCATTERED.map((cell, row) => `${row % 3}.5,${cell}`)));
    expect([name, table.columns[1].role]).toEqual([name, role]);
  }
});

test.each([
  ['Subject', '101 | 101 | 101 | 102 | 102 | 102', 'id'],
  ['Matrícula', '412 | 88 | 1290 | 655 | 73 | 301', 'feature'],
  ['Rank', '1 | 2 | 3 | 4 | 5 | 6 | 7 | 8', 'id'],
  ['Rank', '4 | 2 | 8 | 1 | 5 | 3 | 7 | 6', 'feature'],
])('%s with %s is taken as %s', async (name, typed, role) => {
  expect((await readColumn(name, cells(typed))).column.role).toBe(role);
});

test('an order may name numbers as they were typed', async () => {
  const { table } = await readColumn('v', cells('2x | 1x | 10x | 2x'));
  const [column] = editTable(table, { columns: { v: { type: 'ordinal', levels: ['10x', '2x', '1x'] } } }).columns;
  expect([cellsOf(column), [...column.values]]).toEqual([cells('2x | 1x | 10x | 2x'), [1, 2, 0, 1]]);
});

test('an order may name times as they were typed, but not one quantity for another', async () => {
  const order = async (typed, levels) =>
    editTable((await readColumn('v', typed)).table, { columns: { v: { type: 'ordinal', levels } } }).columns[0];
  const times = cells('15/04/2023 09.10 | 21/04/2023 10.00 | 15/04/2023 09.10');
  expect([...(await order(times, times.slice(1))).values]).toEqual([1, 0, 1]);
  await expect(order(cells('5 g | 5 kg | 5 g | 5 kg | big | big'), ['5 kg', 'big'])).rejects.toThrow(
    'leaves out "5 g"',
  );
});

test('the number of a name that is lined up on the right is no feature', async () => {
  const rows = [1001, 1002, 1007, 1015, 1031, 1040].map((shop, row) => `${row}  Store ${shop}   ${11 + 7 * row}.5`);
  const { table } = await readTable(lines('         shop  sales', ...rows));
  expect(table.columns.slice(-2).map(({ name, role }) => `${name} ${role}`)).toEqual(['shop id', 'sales feature']);
});

test('decimal commas with spaces between them need no header', async () => {
  const { table } = await readTable(lines('7,0 7,3', '1,2 4,3', '11,25 3', '2,4 6,8'));
  expect(table.columns.map(({ values }) => [...values])).toEqual([
    [7, 1.2, 11.25, 2.4],
    [7.3, 4.3, 3, 6.8],
  ]);
});

test.each([
  ['72,5 | 68,0 | 81,3 | 59,9 | 77,1 | 64,4', 'Is 72,5 one number'],
  ['Name Height (cm) | Al 170 | Bo 182 | Cy 165', 'more words than any row has cells'],
  ['0,0,0,0 | 3,0,0,0 | 5,4,0,0 | 9,7,2,0', 'Are the others distances?'],
])('%s is asked about', async (rows, question) => {
  expect(textsOf(await readTable(lines(...cells(rows))), 'question')).toContain(question);
});

test.each([',a,b,c | a,0,0,0 | b,3,0,0 | c,5,4,0', ',a,b,c | a,0,3,5 | b,0,0,4 | c,0,0,0'])(
  '%s is a triangle of distances',
  async (rows) => {
    expect([...(await readTable(lines(...cells(rows)))).table.matrix]).toEqual([0, 3, 5, 3, 0, 4, 5, 4, 0]);
  },
);
