import { readTable } from 'medoidlab';
import { describe, expect, test } from 'vitest';
import { cellsOf, essence, kindsOf, lines, textsOf } from './support.js';

const file = (text) => lines(...text.split(' / '));
const namesOf = ({ table }) => table.columns.map(({ name }) => name).join('|');

test.each([
  ['units', 'name,height,mass / ,cm,kg / Al,170,60 / Bo,180,85 / Cy,165,55', 'name|height|mass', 3],
  ['units in brackets', 'name,height / (first),(cm) / Al,170 / Bo,180 / Cy,165', 'name|height', 3],
  [
    'question texts',
    'Q1,Q2,Q3 / How old?,How tall?,Which town? / 30,170,York / 41,180,Hull / 25,165,York',
    'Q1|Q2|Q3',
    3,
  ],
  [
    'groups',
    ',Sepal,,Petal, / id,length,width,length,width / 1,5.1,3.5,1.4,0.2 / 2,4.9,3.1,1.5,0.3',
    'id|Sepal length|Sepal width|Petal length|Petal width',
    2,
  ],
  [
    'groups over years',
    'Area,Men,,Women, / ,2019,2020,2019,2020 / North,5.1,3.5,1.4,2 / South,4.9,3.1,1.5,3',
    'Area|Men 2019|Men 2020|Women 2019|Women 2020',
    2,
  ],
  [
    'names merged downwards',
    'Town,People,,Area / ,Men,Women, / York,51,35,14 / Hull,49,31,15',
    'Town|People Men|People Women|Area',
    2,
  ],
  ['years', 'Land,2019,2020,2021 / A,1500,2600,1990 / B,120,3400,77 / C,9,8,7', 'Land|2019|2020|2021', 3],
  ['years alone', '2019,2020,2021 / 5,6,9 / 1,3,2 / 9,8,7', '2019|2020|2021', 3],
  ['dates', 'Land,1/22/20,1/23/20 / A,1,2 / B,5,9 / C,0,4', 'Land|1/22/20|1/23/20', 3],
  ['wavelengths', 'sample,400,402,404 / a,0.5,0.6,0.2 / b,0.1,0.7,0.3', 'sample|400|402|404', 2],
  ["pandas' numbers", '0,1,2 / 5.1,3.5,1.4 / 4.9,3.1,1.5 / 4.7,3.2,1.3', '0|1|2', 3],
  ["pandas' numbers and index", ',0,1 / 0,5.1,3.5 / 1,4.9,3.1 / 2,4.7,3.2', 'Column 1|0|1', 3],
  ["NumPy's comment", '# x y / 1.5 2.5 / 3.5 1.5 / 4.5 0.5', 'x|y', 3],
  ['a number sign', '#,x,y / 1,5,7 / 2,3,9 / 3,8,1', '#|x|y', 3],
  ['repeats and blanks', 'x,x,,x (2) / 1,2,3,4 / 5,6,7,9', 'x|x (3)|Column 3|x (2)', 2],
  ['line breaks', '"body\nmass",x / 1,2 / 5,3', 'body mass|x', 2],
  [
    'spaces inside aligned names',
    'Town name   Mean age / New York    31.5 / Leeds       40.2 / San Jose    28.1',
    'Town name|Mean age',
    3,
  ],
  ['markup', '<img src=x>,=1+1 / 1,2 / 5,3', '<img src=x>|=1+1', 2],
  ['__proto__', '__proto__,constructor / 1,2 / 5,3', '__proto__|constructor', 2],
  ['one row', 'x,y / 8,1000', 'x|y', 1],
  ['no header over rising numbers', '1,2,3 / 4,5,6 / 7,8,9', 'Column 1|Column 2|Column 3', 3],
  ['no header over years', 'Al,1990,170 / Bo,1985,180 / Cy,2001,165', 'Column 1|Column 2|Column 3', 3],
  [
    'no header and a gap in the first row',
    '5.1,,,a / 4.9,3.1,2,b / 4.7,3.2,3,a / 4.6,3,1,b',
    'Column 1|Column 2|Column 3|Column 4',
    4,
  ],
  ['no header and a slip in the first row', '12..5,3 / 4.9,3.1 / 4.7,3.2 / 4.1,2', 'Column 1|Column 2', 4],
  ['a word in the first row of data', 'name,mark / Al,absent / Bo,61 / Cy,75 / Di,58', 'name|mark', 4],
  ['a first row with little in it', 'name,x,y / Al,, / Bo,1,2 / Cy,5,3', 'name|x|y', 3],
  ['a last row with little in it', 'name,x,y / Bo,1,2 / Cy,5,3 / Al,,', 'name|x|y', 3],
  ['a first row with nothing known', 'x,y / NA,NA / 1,2 / 5,3', 'x|y', 3],
  ['semicolons inside cells', 'id,likes / 1,tea;cake / 2,tea;jam / 3,jam;cake', 'id|likes', 3],
  ['commas inside cells', 'name;age / Ng, Al;30 / Li, Bo;41 / Wu, Cy;25', 'name|age', 3],
  ['decimal commas and no header', '1,5;2,5 / 3,5;4,25 / 0,5;1,75', 'Column 1|Column 2', 3],
  ['one column', 'x / 1 / 2 / 9', 'x', 3],
  ['one column with no header', '1 / 2 / 9', 'Column 1', 3],
  ['one column under a title', 'Heights of the class / height / 170 / 165 / 182', 'height', 3],
  ['one column and a footnote', 'height / 170 / 165 / 182 /  / Source: us', 'height', 3],
  ['one column of decimal commas', 'x / 1,5 / 2,25 / 9,75', 'x', 3],
  ['one column of thousands', 'sum paid / 1 200 / 950 / 12 500', 'sum paid', 3],
  ['one column of names', 'home town / New York / Leeds / San Jose / York', 'home town', 4],
])('a header with %s', async (_, text, names, rows) => {
  const reading = await readTable(file(text));
  expect([namesOf(reading), reading.table.rows]).toEqual([names, rows]);
});

test('quotes hold separators, line breaks and quotes, however they are escaped', async () => {
  const notes = async (...cells) =>
    cellsOf((await readTable(lines('x,note', ...cells.map((cell, row) => `${row * 3},${cell}`)))).table.columns[1]);
  expect(await notes('"a, ""b"""', `5'10"`, '"Big" Joe')).toEqual(['a, "b"', `5'10"`, '"Big" Joe']);
  expect(await notes('"say \\"hi\\" now"', '"c"')).toEqual(['say "hi" now', 'c']);
});

test('a quoted cell may run across the pieces in which a file is read', async () => {
  const long = 'word, word\r\n'.repeat(30_000);
  const { table } = await readTable(`x,comment\r\n1,"${long}"\r\n5,short\r\n9,"${long}"\r\n`);
  expect([...table.columns[0].values]).toEqual([1, 5, 9]);
});

describe('nothing is dropped in silence', () => {
  test('short rows', async () => {
    const reading = await readTable(file('x,y,z / 1,2,3 / 4,5 / 7,8,9'));
    expect(cellsOf(reading.table.columns[2])).toEqual(['3', '', '9']);
    expect(textsOf(reading, 'notice')).toContain('too few cells on line 3');
  });

  test('titles, headings and footnotes, each with its control', async () => {
    const text = file('My title / x,y / 1,2 / Second group, / 4,5 / 7,9 /  / Source: us');
    const reading = await readTable(text);
    expect(reading.table.rows).toBe(3);
    expect(textsOf(reading, 'notice')).toMatch(/line 1: "My title".*lines 4 and 8: "Second group" and "Source: us"/s);
    expect((await readTable(text, { keepNotes: true })).table.rows).toBe(5);
    expect(namesOf(await readTable(text, { skip: 2, header: 1 }))).toBe('1|2');
    expect((await readTable(file('x,y / a,b / c,d'), { header: 0 })).table.rows).toBe(3);
  });

  test('a second table', async () => {
    const reading = await readTable(file('x,y / 1,2 / 4,5 / 7,9 / 3,3 /  / mean,spread / 100,200'));
    expect(reading.table.rows).toBe(4);
    expect(textsOf(reading, 'question')).toContain('lines 7 and 8');
  });

  test('notes in the margin', async () => {
    const reading = await readTable(file('x,y,, / 1,2,,check this / 4,5,, / 7,9,, / 3,3,,'));
    expect(kindsOf(reading.table).at(-1)).toContain('ignored');
    expect(textsOf(reading, 'notice')).toContain('margin');
  });

  test('rows between two stray quotes', async () => {
    const reading = await readTable(file('x,size,y / 1,"big,2 / 4,small,5 / 7,12",9 / 3,big,3'));
    expect(textsOf(reading, 'question')).toContain('line 2 seems to hold whole rows');
  });
});

describe('totals', () => {
  const rows = 'A,10,1.5,1,red / B,25,2.5,0,blue / C,40,4,1,red / D,5,3,1,blue / E,20,9,0,red';
  const read = (body, options) => readTable(file(`name,n,x,ok,colour / ${body}`), options);

  test.each([
    [`${rows} / Total,100,20,3,`, [5]],
    [`${rows} /  / GRAND TOTAL:,100,20,3,`, [5]],
    [`${rows} / Jumlah,101,,,`, [5]],
    [`${rows} / ,100,20,3,`, [5]],
    [`${rows} / ,100,20,3,Total`, [5]],
    [`${rows} / Freedonia,100,20,3,`, [5]],
    [`Freedonia,100,20,3, / ${rows}`, [0]],
    [`${rows} / Average,20,4,0.6, / Max,40,9,1,`, [5, 6]],
    [`${rows.replace('/ C', '/ North total,35,4,1, / C')} / South total,65,16,2, / Total,100,20,3,`, [2, 6, 7]],
  ])('are left out, and spoil nothing: %s', async (body, excluded) => {
    const reading = await read(body);
    expect(reading.table.excluded).toEqual(excluded);
    expect(essence(reading.table)).toEqual(essence((await read(rows)).table));
    expect(textsOf(reading, 'notice')).toContain('total');
    expect((await read(body, { keepTotals: true })).table.excluded).toBeUndefined();
  });

  test.each([
    'x / 1 / 2 / 3 / 6',
    'x,y / 1,1 / 2,2 / 3,3 / 4,4 / 10,10',
    'name,age / Al,30 / Bo,41 / Max,25',
    'film,takings / Up,30 / Heat,41 / Total Recall,25',
    'x,rating / 1,Good / 3,Poor / 2,Average',
    'firm,sales,staff / Shell,30,5 / Total,41,9 / BP,25,7 / Eni,12,3',
    'x,damage / 1,Total / 3,Partial / 9,Total / 5,Partial / 2,Total',
  ])('are not imagined in %s', async (text) => {
    expect((await readTable(file(text))).table.excluded).toBeUndefined();
  });
});
