import { readTable } from 'medoidlab';
import { describe, expect, test } from 'vitest';
import { cellsOf, kindsOf, lines, readColumn, textsOf } from './support.js';

const split = (text) => text.split('|');
const N = Number.NaN;

describe('numbers', () => {
  test.each([
    ['1,234.5|950|12,000,000', [1234.5, 950, 12e6]],
    ['1.234,5|950|1.000', [1234.5, 950, 1000]],
    ['1 234,5|1\u00a0000|2\u202f500,25', [1234.5, 1000, 2500.25]],
    ["1'234.5|2’000|7", [1234.5, 2000, 7]],
    ['12,34,567|1,000|5', [1234567, 1000, 5]],
    ['0,125|2,500|1,234', [0.125, 2.5, 1.234]],
    ['$1,308.50|-$60|$-5|($20)|$ -', [1308.5, -60, -5, -20, 0]],
    ['12,50 €|1.200,00 €|7,- €', [12.5, 1200, 7]],
    ['Rp 1.250.000|Rp15.000|Rp 900', [1250000, 15000, 900]],
    ['USD 5|7 USD|9.5 USD', [5, 7, 9.5]],
    ['12%|7.5 %|(3%)', [12, 7.5, -3]],
    ['1e3|2.5E-2|1,5e+2|1.0D+02', [1000, 0.025, 150, 100]],
    ['(1,200.50)|300-|−4|– 5|+6', [-1200.5, -300, -4, -5, 6]],
    [' 1.5 |.5|7.|\u200b2|１２', [1.5, 0.5, 7, 2, 12]],
    ['="12"|\'15|13*', [12, 15, 13]],
    ['5 kg|7.5kg|6', [5, 7.5, 6]],
    ['900|1.2k|$3.5M', [900, 1200, 3.5e6]],
    ['1,5|2.25|3', [1.5, 2.25, 3]],
    ['0.30000000000000004|123456789.123456789|1e-320', [0.1 + 0.2, 123456789.12345679, 1e-320]],
    ['1||NA|?|-|#N/A|n/a|NaN|null|..|#DIV/0!|None|unknown|4', [1, N, N, N, N, N, N, N, N, N, N, N, N, 4]],
    ['5|-999|7|6', [5, N, 7, 6]],
    ['-500|-999|700', [-500, -999, 700]],
  ])('%s', async (cells, values) => {
    const read = await readColumn('x', split(cells));
    expect([read.column.type, read.values]).toEqual(['numeric', values]);
  });

  test.each(['12..5', 'about 3', '<0.5', '300 g', '1,2,3'])(
    'a stray %s is missing, and its row is named',
    async (slip) => {
      const read = await readColumn('x', ['1.5 kg', '2.5 kg', slip, '4 kg']);
      expect(read.values).toEqual([1.5, 2.5, N, 4]);
      expect(textsOf(read, 'notice')).toContain(`row 3 ("${slip}")`);
    },
  );

  test('a;b then 0,125;2,5 is two numbers', async () => {
    const { table } = await readTable('a;b\n0,125;2,5\n');
    expect(table.columns.map(({ values }) => values[0])).toEqual([0.125, 2.5]);
  });

  test('1,234 is a question until the user, or a neighbour, settles it', async () => {
    const cells = ['1,234', '2,500', '7,125'];
    const unsure = await readColumn('x', cells);
    expect(unsure.guesses[0]).toMatchObject({ level: 'question', control: { option: 'decimal', value: '.' } });
    expect(unsure.values).toEqual([1234, 2500, 7125]);
    const told = await readColumn('x', cells, { decimal: ',' });
    expect([told.values, textsOf(told, 'question')]).toEqual([[1.234, 2.5, 7.125], '']);
    for (const [neighbour, first] of [
      ['0,5', 1.234],
      ['0.5', 1234],
    ]) {
      const reading = await readTable(lines('x;y', ...cells.map((cell) => `${cell};${neighbour}`)));
      expect([reading.table.columns[0].values[0], textsOf(reading, 'question')]).toEqual([first, '']);
    }
  });

  test('1.234 is plain among commas, and a question among semicolons', async () => {
    expect(textsOf(await readColumn('x', ['1.234', '2.500', '7.125']), 'question')).toBe('');
    const reading = await readTable(lines('x;y', '1.234;1', '950;2', '12.500;4'));
    expect([...reading.table.columns[0].values]).toEqual([1234, 950, 12500]);
    expect(textsOf(reading, 'question')).toContain('1.234');
  });

  test('the style is settled by the whole column, not its first rows', async () => {
    const cells = Array.from({ length: 5000 }, (_, row) => `${1 + (row % 9)},${String(row % 1000).padStart(3, '0')}`);
    expect((await readColumn('x', [...cells, '0,5'])).values[1]).toBe(2.001);
  });

  test('mixed currencies and likely codes for missing are questions', async () => {
    expect(textsOf(await readColumn('x', ['$5', '€7', '$9']), 'question')).toContain('mixes "$" and "€"');
    const answers = split('1|2|3|4|5|99|2|3|4|1');
    expect(textsOf(await readColumn('x', answers), 'question')).toContain('Is 99 a code');
    expect((await readColumn('x', answers, { missing: ['99'] })).values[5]).toBeNaN();
    expect((await readColumn('x', split('5|-999|7'), { notMissing: ['-999'] })).values[1]).toBe(-999);
  });
});

describe('dates', () => {
  test.each([
    '2024-03-15|2023-12-01',
    '2024/3/15|2023/12/1',
    '15/03/2024|01/12/2023',
    '3/15/24|12/1/23',
    '15.03.2024|1.12.2023',
    '15 March 2024|1st Dec 2023',
    '15-Mar-24|01-Dec-23',
    'Friday, March 15, 2024|Dec. 1, 2023',
    '15. März 2024|1 de diciembre de 2023',
    '15MAR2024|01DEC2023',
    '2024年3月15日|2023年12月1日',
    '2024-03-15T01:00:00+01:00|2023-12-01 00:00:00.000Z',
    '3/15/2024 12:00 AM|12/1/2023 0:00',
    'Fri Mar 15 00:00:00 UTC 2024|Fri, 01 Dec 2023 00:00:00 GMT',
    '20240315|20231201',
    '45366|45261',
  ])('%s', async (cells) => {
    const { column, ...reading } = await readColumn('date', split(cells));
    expect([column.type, column.role, cellsOf(column)]).toEqual(['date', 'ignored', ['2024-03-15', '2023-12-01']]);
    expect(textsOf(reading, 'question')).toBe('');
  });

  test.each(['2024-03|2023-12', 'Mar 2024|Dec-23', '2024Q1|Q4 2023', '09:30|17:05:10', '15-Mar|1-Dec'])(
    '%s',
    async (cells) => {
      expect((await readColumn('x', split(cells))).column.type).toBe('date');
    },
  );

  test('day and month are asked about where they cannot be told apart', async () => {
    const cells = ['01/02/2024', '03/04/2024'];
    expect((await readColumn('x', cells)).guesses[0]).toMatchObject({
      level: 'question',
      control: { option: 'dateOrder' },
    });
    const told = await readColumn('x', cells, { dateOrder: 'mdy' });
    expect([cellsOf(told.column), textsOf(told, 'question')]).toEqual([['2024-01-02', '2024-03-04'], '']);
  });

  test('a day that does not exist is reported', async () => {
    expect(textsOf(await readColumn('x', split('2024-02-28|2023-02-30|2024-02-29|2024-01-01')), 'notice')).toContain(
      'row 2',
    );
  });
});

describe('levels', () => {
  test.each([
    'Low|Medium|High',
    'very_low|low|high|VeryHigh',
    'Low risk|Moderate risk|High risk',
    'Strongly disagree|Disagree|Neither agree nor disagree|Agree|Strongly agree',
    'Disagree strongly|Disagree a little|Neutral|Agree a little|Agree strongly',
    '1 - Very dissatisfied|2 - Dissatisfied|3 - Neutral|4 - Satisfied',
    'Not at all important|Slightly important|Important|Very important|Extremely important',
    'Very unlikely|Somewhat unlikely|Likely',
    'Never|Rarely|Sometimes|Often|Always',
    'Never|Less than once a month|Monthly|2-3 times a month|Once a week|Daily',
    'Poor|Fair|Good|Very good|Excellent',
    'None|Mild|Moderate|Severe',
    'XS|S|M|L|XL',
    "High school|Bachelor's|Master's|PhD",
    'Under 18|18-24|25–34|35 to 64|65+',
    'Less than $10,000|$10,000 - $49,999|$50,000 or more',
    '0|1|2|3+',
    '1st|2nd|3rd',
    '6 months|1-2 years|More than 5 years',
    'Hate it -2|-1|0|+1|Love it +2',
    'Stage I|Stage II|Stage IV',
    'Rendah|Sedang|Tinggi',
  ])('%s is ordinal', async (scale) => {
    const { column } = await readColumn('x', split(scale).sort());
    expect([column.type, column.role, column.levels]).toEqual(['ordinal', 'feature', split(scale)]);
  });

  test.each([
    ['Yes|yes |YES|No|Yes', 'binary', 'No|Yes'],
    ['Y|yes|TRUE|n|Y|n', 'binary', 'n|Y'],
    ['ja|nein|ja', 'binary', 'nein|ja'],
    ['High|Low|Low', 'binary', 'Low|High'],
    ['1|0|1.0|', 'binary', '0|1'],
    ['+|-|+', 'binary', '-|+'],
    ['New York|new  york|Leeds|Hull|New York|Hull.|Hull', 'nominal', 'Hull|Leeds|New York'],
    ['None|Car|Bus|Car|NA|?', 'nominal', 'Bus|Car|None'],
    ['EU|NA|AS|EU', 'nominal', 'AS|EU|NA'],
    ['1 = North|2 = South|3 = West|1 = North', 'nominal', '1 = North|2 = South|3 = West'],
    ['1A|1B|2A|1A', 'nominal', '1A|1B|2A'],
    ["Agree|Disagree|Neutral|Don't know|Agree", 'ordinal', 'Disagree|Neutral|Agree'],
    ['=1+1|a|b|a', 'nominal', '=1+1|a|b'],
  ])('%s is %s', async (cells, type, levels) => {
    for (const order of [split(cells), split(cells).reverse()]) {
      const { column } = await readColumn('x', order);
      expect([column.type, column.levels]).toEqual([type, split(levels)]);
    }
  });

  test('merged spellings and missing ones can be kept', async () => {
    expect((await readColumn('x', split('AA|Aa|aa|Aa'), { keepSpellings: true })).column.levels).toEqual(
      split('AA|Aa|aa'),
    );
    expect((await readColumn('x', split('NA|b|c|b'), { notMissing: ['NA'] })).column.levels).toEqual(split('b|c|NA'));
  });
});

describe('roles', () => {
  const series = (count, cellOf) => Array.from({ length: count }, (_, row) => String(cellOf(row)));

  test.each([
    ['id', split('100|200|300|400'), 'id'],
    ['CustomerID', split('7|3|7|9'), 'id'],
    ['patient_no', split('12|7|31'), 'id'],
    ['No.', split('1|2|3'), 'id'],
    ['', split('0|1|2'), 'id'],
    ['Unnamed: 0', split('0|4|9'), 'id'],
    ['Zeile', series(30, (row) => 30 - row), 'id'],
    ['Konto', series(9, (row) => `00${row * 13}`), 'id'],
    ['zip code', split('10115|80331|10115'), 'id'],
    ['name', split('Al|Al|Bo|Bo'), 'id'],
    ['Stadt', series(12, (row) => `Town ${'abcdefghijkl'[row]}`), 'id'],
    ['ref', series(3000, (row) => `R-${row}x`), 'id'],
    ['comments', split('ok|too slow||fine'), 'ignored'],
    [
      'why',
      split('it was far too slow for me|I liked the staff there a lot|we will not be coming back here'),
      'ignored',
    ],
    ['x', series(30, (row) => row + 1), 'feature'],
    ['age', series(30, (row) => row + 20), 'feature'],
    ['year', series(30, (row) => row + 1990), 'feature'],
    ['salary', series(30, (row) => 20_000 + row * 1371), 'feature'],
    ['dose', split('1|2|3|4'), 'feature'],
    ['Price index', split('101|105|112'), 'feature'],
    ['index', split('0.5|0.7|0.9'), 'feature'],
    ['lipid', split('150|170|190'), 'feature'],
    ['number of rooms', split('3|5|7'), 'feature'],
    ['workclass', split('a|b|c|a'), 'feature'],
    ['Species', split('a|b|a'), 'truth'],
    ['class_label', split('1|2|3|1'), 'truth'],
    ['TARGET', split('0|1|1'), 'truth'],
    ['label', split('a|b|c|d|e'), 'id'],
    ['target', series(40, (row) => row * 1.37), 'ignored'],
  ])('%s, with %j, is %s', async (name, cells, role) => {
    expect((await readColumn(name, cells)).column.role).toBe(role);
  });

  test('there is one truth, and its double is no feature either', async () => {
    const { table } = await readTable(lines('x,target,species', '1,0,a', '5,1,b', '2,0,a'));
    expect(kindsOf(table)).toEqual(['numeric feature', 'binary ignored', 'binary truth']);
  });

  test('a pixel that stays low is still a number', async () => {
    const names = series(10, (column) => `pixel${column}`);
    const rows = series(6, (row) => series(10, (column) => (column === 0 ? row % 2 : (row * column + 3) % 17)));
    expect(new Set(kindsOf((await readTable(lines(names, ...rows))).table))).toEqual(new Set(['numeric feature']));
  });
});

test('expected columns are read as before, even from one row', async () => {
  const { table: training } = await readTable(
    lines(
      'price;kind;size;ok;day',
      '0,5;A;Low;no;13/01/2024',
      '2,5;01;High;yes;14/01/2024',
      '3;B;Medium;no;15/01/2024',
    ),
  );
  const { table } = await readTable(lines('OK,kind,size,price,day', 'Y,1,huge,"1,234",02/03/2024'), {
    expect: training.columns,
  });
  expect(table.columns.flatMap(cellsOf)).toEqual(['yes', '01', 'huge', '1.234', '2024-03-02']);
  expect(table.columns[2].levels).toEqual(['Low', 'Medium', 'High', 'huge']);
});
