import { readTable, rowName } from 'medoidlab';
import { describe, expect, test } from 'vitest';
import { cellsOf, kindsOf, lines, textsOf, typedRows } from './support.js';

describe('ARFF', () => {
  const head = [
    '% a comment',
    '@RELATION r',
    "@attribute 'body mass' REAL",
    '@attribute flag integer',
    '@attribute kind {1, 2, 3}',
  ];

  test('keeps its declared types', async () => {
    const rest = [
      "@attribute place {'New York',NA,\"O'Hare\"}",
      '@attribute note string',
      '@attribute day date "yyyy-MM-dd"',
      '@attribute class {a,b}',
      '@data',
    ];
    const rows = [
      "1.234,0,1,'New York','it\\'s, ok',2024-03-15,a % why",
      '',
      '?, 1, 3, NA, x, ?, b',
      '2.5,1,2,"O\'Hare",y,2024-03-16,a',
    ];
    const { table, format } = await readTable(lines(...head, ...rest, ...rows));
    expect(format).toBe('arff');
    expect(kindsOf(table)).toEqual([
      'numeric feature',
      'numeric feature',
      'nominal feature',
      'nominal feature',
      'text ignored',
      'date ignored',
      'binary truth',
    ]);
    expect(table.columns.map((column) => cellsOf(column)[0])).toEqual([
      '1.234',
      '0',
      '1',
      'New York',
      "it's, ok",
      '2024-03-15',
      'a',
    ]);
    expect(cellsOf(table.columns[3])).toEqual(['New York', 'NA', "O'Hare"]);
  });

  test('may be sparse, weighted or separated by tabs', async () => {
    const rows = await typedRows(lines(...head, '@data', '{0 2.5, 2 3}', '{}', '{1 4}, {2}', '1,2,3,{5}', '7\t8\t2'));
    expect(rows.slice(1).join(' ')).toBe('2.5,0,3 0,0,1 0,4,1 1,2,3 7,8,2');
  });

  test.each([
    [['@data', '1,2,3,4'], 'Line 7 has 4 cells'],
    [['@data', "1,2,'3"], 'Line 7 has a quote'],
    [['@data', '{9 1}'], 'Line 7 sets attribute "9"'],
    [['@attribute bag relational', '@data'], 'Line 6 declares'],
    [[], '@data'],
  ])('is refused by line: %j', async (rest, message) => {
    await expect(readTable(lines(...head, ...rest))).rejects.toThrow(message);
  });
});

describe('a distance matrix', () => {
  const SQUARE = [0, 3, 7, 9, 3, 0, 5, 8, 7, 5, 0, 2, 9, 8, 2, 0];
  const file = (text) => lines(...text.split('/'));

  test.each([
    ['0,3,7,9/3,0,5,8/7,5,0,2/9,8,2,0', 'Row 1'],
    ['a,b,c,d/0,3,7,9/3,0,5,8/7,5,0,2/9,8,2,0', 'a'],
    ['a,0,3,7,9/b,3,0,5,8/c,7,5,0,2/d,9,8,2,0', 'a'],
    [',a,b,c,d/a,0,3,7,9/b,3,0,5,8/c,7,5,0,2/d,9,8,2,0', 'a'],
    ['a b c d/a 0 3 7 9/b 3 0 5 8/c 7 5 0 2/d 9 8 2 0', 'a'],
    [',0,1,2,3/0,0,3,7,9/1,3,0,5,8/2,7,5,0,2/3,9,8,2,0', '0'],
    ['"","V1","V2","V3","V4"/"1",0,3,7,9/"2",3,0,5,8/"3",7,5,0,2/"4",9,8,2,0', '1'],
    ['Miles by road//town;a;b;c;d/a;-;3,0;7;9/b;3;-;5;8/c;7;5;-;2/d;9;8;2;-//Source: us', 'a'],
    ['0/3,0/7,5,0/9,8,2,0', 'Row 1'],
    ['0/3 0/7 5 0/9 8 2 0', 'Row 1'],
    ['3/7,5/9,8,2', 'Row 1'],
    [',a,b,c,d/a,0,,,/b,3,0,,/c,7,5,0,/d,9,8,2,0', 'a'],
    [',a,b,c,d/a,,,,/b,3,,,/c,7,5,,/d,9,8,2,', 'a'],
    ['  a b c/b 3/c 7 5/d 9 8 2', 'a'],
    ['4/a/b 3/c 7 5/d 9 8 2', 'a'],
    [',a,b,c,d/a,0,3,7,9/b,,0,5,8/c,,,0,2/d,,,,0', 'a'],
    [',b,c,d/a,3,7,9/b,,5,8/c,,,2', 'a'],
    ['0,3,7,9/0,5,8/0,2/0', 'Row 1'],
    ['3,7,9/5,8/2', 'Row 1'],
  ])('is recognised in %s', async (text, firstName) => {
    for (const options of [{}, { matrix: true }]) {
      const { table } = await readTable(file(text), options);
      expect([[...(table.matrix ?? [])], rowName(table, 0)]).toEqual([SQUARE, firstName]);
    }
  });

  test.each(['x,y,z/0,1,2/3,0,5/6,7,0', 'x,y/0,1/1,0', 'x,y/0,0/2,0/1,1.8', '1,2,3/4,5,6/7,8,9', 'x/1/2'])(
    'is not imagined in %s',
    async (text) => {
      expect((await readTable(file(text))).table.matrix).toBeUndefined();
    },
  );

  test('can be read as an ordinary table', async () => {
    const { table } = await readTable(file('a,b,c/0,3,7/3,0,5/7,5,0'), { matrix: false });
    expect([table.matrix, table.rows]).toEqual([undefined, 3]);
  });

  test('that is nearly symmetric is evened out, with a notice', async () => {
    const reading = await readTable(file(',a,b,c/a,0,10,7/b,11,0,5/c,7,5,0'));
    expect([reading.table.matrix[1], textsOf(reading, 'notice')]).toEqual([
      10.5,
      expect.stringContaining('"a" and "b" differ'),
    ]);
  });

  test('of similarities is questioned', async () => {
    expect(textsOf(await readTable(file(',a,b,c/a,1,.2,.7/b,.2,1,.5/c,.7,.5,1')), 'question')).toContain(
      'similarities',
    );
  });

  test.each([
    ['0,3,7/9,0,5/7,5,0', 'not symmetric'],
    ['0,-3,7/-3,0,5/7,5,0', 'row 1 and row 2 is missing, negative'],
    ['0,NA,7/NA,0,5/7,5,0', 'row 1 and row 2 is missing'],
    ['1,2,3/4,5,6', 'not a distance matrix'],
    ['1,2,3/2,1,6/3,6,1', 'not a distance matrix'],
    ['0,3,7/3,0,5/7,5,0/1,2,3', 'not a distance matrix'],
  ])('is refused where it is asked for in %s', async (text, message) => {
    await expect(readTable(file(text), { matrix: true })).rejects.toThrow(message);
  });
});
