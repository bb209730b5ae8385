/** Rows and columns that lie among the data, and must not be clustered with it; and their look-alikes, which must. */
import { readTable } from 'medoidlab';
import { expect, test } from 'vitest';
import { essence, kindsOf, lines, seeded, textsOf } from './support.js';

const HEADER = 'Name,Height,Weight';
const ROWS = [
  'Al,170,61',
  'Bo,182,85',
  'Cy,165,55',
  'Di,158,49',
  'Ed,190,96',
  'Flo,175,70',
  'Gus,168,77',
  'Hal,161,58',
];
const clean = essence((await readTable(lines(HEADER, ...ROWS))).table);

test.each([
  ['column numbers', ['(1),(2),(3)'], []],
  ['column numbers that a spreadsheet made negative', ['-1,-2,-3'], []],
  ['full marks', ['Points Possible,200,100'], []],
  ['a bloc of countries', ['European Union - 27 countries (from 2020),171,72'], []],
  ["somebody's average", [], ['Class average,171.1,68.9']],
  ['an official average', [], ['National average,160,90']],
  ['a block of statistics', [], ['Mean,171.1,68.9', 'SD,10.8,16.3', 'SEM,3.8,5.8', 'CV%,6.3,23.6']],
  ['the world', [], ['World,9000,70']],
  ['means with no label', [], [',171.13,68.88']],
  ['numbered footnotes', [], ['1,Provisional figure,', '2,Estimate,']],
  ['a formula filled down', [], [',,0', ',,0', ',,0']],
  ['a total and a formula filled down', [], ['Total,1369,551', ',,0', ',,0']],
])('%s is left out, and said to be', async (_, above, below) => {
  const text = lines(HEADER, ...above, ...ROWS, ...below);
  const reading = await readTable(text);
  expect(essence(reading.table)).toEqual(clean);
  expect(textsOf(reading, 'notice')).toMatch(/Left out as .* rows? \d/);
  // Saved projects refer to rows by their number.
  expect(reading.table.rows).toBe(above.length + ROWS.length + below.length);
  expect((await readTable(text, { keepNotes: true, keepTotals: true })).table.excluded).toBeUndefined();
});

test.each([
  ['a row with no marks', 'Ivy,absent,absent'],
  ['a named row with a zero', 'Ivy,,0'],
  ['a row of zeros', 'Ivy,0,0'],
  ['a row at the centre', 'Ivy,171,69'],
  ['a World like the other rows', 'World,180,60'],
  ['a name that is also a statistic', 'Target,180,60'],
  ['a row with no name', ',180,60'],
  ['a code like that of a bloc', 'EU-27,180,60'],
  ['a row named after a kind of average', 'Moving average,190,60'],
])('%s is data', async (_, last) => {
  expect((await readTable(lines(HEADER, ...ROWS, last))).table.excluded).toBeUndefined();
});

test.each(['Target', 'World', 'Lowest'])('a row named %s counts towards the mean below', async (name) => {
  const others = ROWS.filter((row) => !row.startsWith('Ed'));
  for (const place of [4, 7]) {
    const text = lines(HEADER, ...others.toSpliced(place, 0, `${name},190,96`), 'Average,171.1,68.9');
    expect((await readTable(text)).table.excluded).toEqual([8]);
  }
});

test('means that add up are left out, whatever follows them', async () => {
  const text = lines(HEADER, ...ROWS, 'Mean,171.1,68.9', 'SD,10.8,16.3', 'Ivy,180,60');
  expect((await readTable(text)).table.excluded).toEqual([8, 9]);
});

test('a total that does not add up is asked about, until there is an answer', async () => {
  const text = lines(HEADER, ...ROWS, 'Total,166,52');
  expect(textsOf(await readTable(text), 'question')).toContain('Is row 9 a total?');
  const answered = await readTable(text, { keepTotals: false });
  expect(textsOf(answered, 'question')).toBe('');
  expect(answered.table.excluded).toEqual([8]);
});

test.each([
  ['above', ['North,707,261', ...ROWS.slice(0, 3), 'Io,190,60', 'South,694,301', ...ROWS.slice(4)], [0, 5]],
  ['below', [...ROWS.slice(0, 4), 'North,675,250', ...ROWS.slice(4), 'South,694,301'], [4, 9]],
  [
    'under a grand total',
    ['Land,1369,551', 'North,675,250', ...ROWS.slice(0, 4), 'South,694,301', ...ROWS.slice(4)],
    [0, 1, 6],
  ],
])('regions %s their members are subtotals', async (_, rows, excluded) => {
  expect((await readTable(lines(HEADER, ...rows))).table.excluded).toEqual(excluded);
});

test.each([
  ['customers who bought nothing', 'ID,Orders,Mean,Last / 7,3,20,9 / 2,2,15,4 / 9,1,8,6 / 4,5,11,2 / 5,0,, / 8,0,,'],
  ["an experiment's centre run", 'Run,a,b / 1,1,1 / 2,2,1 / 3,1,2 / 4,2,2 / 5,1,1 / 6,2,2 / 7,1.5,1.5'],
])('%s are kept', async (_, rows) => {
  expect((await readTable(lines(...rows.split(' / ')))).table.excluded).toBeUndefined();
});

test('no row of a random table of small counts is taken for a subtotal or a mean', async () => {
  const random = seeded(5);
  for (let table = 0; table < 300; table++) {
    const count = () => Math.floor(random() * 12);
    const rows = Array.from({ length: 8 + (table % 20) }, (_, row) => `site ${row},${count()},${count()},${count()}`);
    expect((await readTable(lines('Name,p,q,r', ...rows))).table.excluded).toBeUndefined();
  }
});

test("a survey's row of choices is left out, and each choice is a box", async () => {
  const answers = ['Cat,,31', ',Dog,45', 'Cat,Dog,27', ',,52', ',,38', 'Cat,,60', ',Dog,19', ',,44'];
  const { table } = await readTable(
    lines(
      'Respondent ID,Pets?,,Age?',
      ',Cat,Dog,Open-Ended Response',
      ...answers.map((row, index) => `${1180 + 7 * index},${row}`),
    ),
  );
  expect(table.excluded).toEqual([0]);
  expect(kindsOf(table)).toEqual(['numeric id', 'binary feature', 'binary feature', 'numeric feature']);
  expect([...table.columns[2].values.subarray(1)]).toEqual([0, 1, 1, 0, 0, 0, 1, 0]);
});

test('a small table beside the main one gives no features, but a sparse column there does', async () => {
  const rolesWith = async (beside) => {
    const rows = ROWS.map((row, index) => `${row},,${beside[index] ?? ','}`);
    const { table } = await readTable(lines(`${HEADER},,Statistic,Value`, ...rows));
    return table.columns.slice(3).map(({ role }) => role);
  };
  expect(await rolesWith(['tallest,190', 'shortest,158'])).toEqual(['ignored', 'ignored']);
  expect(await rolesWith({ 0: 'p,4', 3: 'q,9', 6: 'p,2' })).toEqual(['feature', 'feature']);
});
