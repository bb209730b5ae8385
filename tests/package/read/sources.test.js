// Files as particular programs and offices write them.
import { readTable } from 'medoidlab';
import { expect, test } from 'vitest';
import { essence, kindsOf, lines, readColumn, textsOf } from './support.js';

const TOWNS = ['Ayr', 'Bath', 'Cork', 'Derry', 'Ely', 'Fife', 'Goole', 'Hull', 'Ince', 'Kew', 'Leeds', 'Mold'];
const first = (row) => 12.5 + ((row * 37) % 41);
const second = (row) => 3.25 + ((row * 11) % 17);
const rowsOf = (write) => TOWNS.map((town, row) => write(town, first(row), second(row), row));
const cellsIn = ({ table }) => essence(table).map(({ cells }) => cells);
const CLEAN = [TOWNS, rowsOf((_, a) => String(a)), rowsOf((_, __, b) => String(b))];
const plain = rowsOf((town, a, b) => `${town},${a},${b}`);

test.each(
  Object.entries({
    'flags after numbers, under years': [
      'geo\\time\t2020 \t2021 ',
      ...rowsOf((town, a, b, row) => `${town}\t${a} ${['p', '', 'be'][row % 3]}\t${b} ${row % 4 ? 'e' : ''}`),
    ],
    'footnote marks after numbers': [
      'town,a,b',
      ...rowsOf((town, a, b, row) => `${town},${a}${row % 3 ? '' : '[4]'},${b}${row % 5 ? '' : ' (r)'}`),
    ],
    'a unit that only some cells have': [
      'town,a,b',
      ...rowsOf((town, a, b, row) => `${town},${a}${row % 4 ? '' : ' cm'},${b}`),
    ],
    'a legend and numbered footnotes': [
      ...['town,2020,2021', ',Persons,', ...plain],
      ...['', 'Symbols:', 'E,use with caution', ':,not available', '', '1,Counts are rounded.', '2,Data are final.'],
    ],
    'question texts and import codes': ['Town,Q1,Q2', 'Town,How old?,How far?', '{id:t},{id:q1},{id:q2}', ...plain],
    'a row for the name of the index': [',a,a', ',mean,std', 'town,,', ...plain],
    'a summary at the foot': ['town,a,b', ...plain, 'Mean,1,2', 'Std. Dev.,3,4', 'N,12,12'],
    'a margin named All': ['town,a,b', ...plain, 'All,30,9'],
  }),
)('a table with %s reads as the clean one', async (_, rows) => {
  const reading = await readTable(lines(...rows));
  expect(cellsIn(reading)).toEqual(CLEAN);
  expect(textsOf(reading, 'question')).toBe('');
});

test('flags are reported, and are not confused with units', async () => {
  const flagged = await readColumn('rate', ['1.5', '2.5 p', ': c', '4.5']);
  expect(flagged.values).toEqual([1.5, 2.5, Number.NaN, 4.5]);
  expect(textsOf(flagged, 'notice')).toContain('without the flags');
  const timed = await readColumn('wait', ['1.5 min', '2.5 min', '30 s', '4.5 min']);
  expect(timed.values).toEqual([1.5, 2.5, Number.NaN, 4.5]);
});

test('in lined-up columns a gap stays in its column, and a name may hold spaces', async () => {
  const text = lines(
    '             age  score',
    'Ann Lee       31   10.5',
    'Bo                 12.0',
    'Mary Jo Kim   45    9.5',
    'Cy            52',
    'Di Ng         28   11.5',
  );
  expect(cellsIn(await readTable(text))).toEqual([
    ['Ann Lee', 'Bo', 'Mary Jo Kim', 'Cy', 'Di Ng'],
    ['31', '', '45', '52', '28'],
    ['10.5', '12', '9.5', '', '11.5'],
  ]);
});

test('a short row among spaces does not make the lines count as lined up', async () => {
  const { table } = await readTable(lines('a b c', '5 53 66', '53 66 44', '66 44 84', '44 84', '84 89 59', '89 59 91'));
  expect(table.columns.map(({ name }) => name)).toEqual(['a', 'b', 'c']);
});

test('a lone column that counts up, and a constant one with a gap, stay as they are', async () => {
  expect(kindsOf((await readTable(lines(...rowsOf((_, __, ___, row) => row + 1)))).table)).toEqual(['numeric feature']);
  expect((await readColumn('wave', ['1', '1', '', '1'])).column.type).toBe('numeric');
});

test('a box that was not ticked is an answer, in new rows too', async () => {
  const { table } = await readTable(lines('Bus,Car,age', 'Bus,,30', ',x,41', 'Bus,X,25', ',,60'));
  expect(kindsOf(table)).toEqual(['binary feature', 'binary feature', 'numeric feature']);
  expect([...table.columns[1].values]).toEqual([0, 1, 1, 0]);
  const fresh = await readTable(lines('Bus,Car,age', ',x,33'), { expect: table.columns });
  expect(fresh.table.columns.map(({ values }) => values[0])).toEqual([0, 1, 33]);
});

test.each([
  [['★', '★★', '★★★']],
  [['4/10', '9/10', '10/10']],
  [['L', 'M', 'H']],
  [['(9.951, 27.25]', '(27.25, 39.5]', '(39.5, inf]']],
  [['Muy en desacuerdo', 'En desacuerdo', 'De acuerdo']],
])('%j is a scale', async (levels) => {
  const { column } = await readColumn('q', [...levels.toReversed(), ...levels]);
  expect([column.type, column.levels]).toEqual(['ordinal', levels]);
});

test('one slip does not undo a scale, and can be kept', async () => {
  const cells = [...Array(8).fill(['Low', 'Medium', 'High']).flat(), 'Hihg'];
  const reading = await readColumn('q', cells);
  expect(reading.column.levels).toEqual(['Low', 'Medium', 'High']);
  expect(textsOf(reading, 'notice')).toContain('"Hihg"');
  expect((await readColumn('q', cells, { notMissing: ['Hihg'] })).column.levels).toHaveLength(4);
});

test.each([
  ['Store', (row) => row + 1, 'numeric id'],
  ['temperature', (row) => row + 1, 'numeric feature'],
  ['Gap (mm)', (row) => row + 1, 'numeric feature'],
  ['timestamp', (row) => 1_700_000_000 + 9000 * row, 'date ignored'],
])('a first column named %s is told by its name and its cells', async (name, cellOf, kind) => {
  const cells = TOWNS.map((_, row) => String(cellOf(row)));
  expect(kindsOf((await readColumn(name, cells)).table)[0]).toBe(kind);
});

test('a measured index is a feature, and an earlier result is not', async () => {
  const rows = rowsOf((_, a, b, row) => [a, 90 + row * row, row % 2, b, b / 20].join());
  const { table } = await readTable(lines('a,index,cluster,distance,silhouette', ...rows));
  expect(table.columns.map(({ role }) => role)).toEqual(['feature', 'feature', 'truth', 'ignored', 'ignored']);
});

test('a matrix may have its diagonal crossed out', async () => {
  const { table } = await readTable(lines(',A,B,C', 'A,x,1,2', 'B,1,x,4', 'C,2,4,x'));
  expect([...table.matrix]).toEqual([0, 1, 2, 1, 0, 4, 2, 4, 0]);
});
