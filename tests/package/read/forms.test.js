/** The same tables, saved and typed in many ways, must read as the clean ones do. */
import iconv from 'iconv-lite';
import { readTable } from 'medoidlab';
import { describe, expect, test } from 'vitest';
import { workbook } from '../../support/workbook.js';
import { essence, lines, textsOf, typedRows } from './support.js';

const table = (text) => text.split('/').map((row) => row.trim().split(','));

const TABLES = {
  mixed:
    table(`name,age,income,town,member / Zoë,34,1520.5,Zürich,yes / José,51,980.25,Leeds,no / Ann,27,12040.75,Zürich,yes /
    Bo,45,2210.5,Leeds,no / Cy,62,3105.25,York,no / Di,19,450.5,York,yes`),
  numbers: table('x,y,z / 5.1,3.5,140 / 4.9,3,210 / 6.3,2.9,95 / 7.2,3.6,330 / 5.8,2.7,120'),
  pair: table('x,y / 1,12 / 9,7 / 2,15 / 8,4 / 5,5'),
  words:
    table(`colour,shape,finish / red,round,matt / blue,square,gloss / red,square,matt / green,round,gloss / blue,round,matt /
    red,round,gloss / green,square,matt / blue,square,matt / red,square,gloss / green,round,matt / red,round,matt / blue,round,gloss`),
};

const joined = (rows, mark = ',') => rows.map((row) => row.join(mark));
const saved = (rows, mark) => lines(...joined(rows, mark));
const mapCells = (rows, change) => rows.map((row) => row.map(change));
const padded = (rows, ...cells) => [...cells, ...rows[0].slice(cells.length).fill('')];
const withCommas = (rows) => mapCells(rows, (cell) => cell.replace('.', ','));
const quoted = (rows) => mapCells(rows, (cell) => `"${cell}"`);

const FORMS = {
  semicolons: (rows) => saved(rows, ';'),
  tabs: (rows) => saved(rows, '\t'),
  bars: (rows) => saved(rows, '|'),
  spaces: (rows) => saved(rows, ' '),
  'aligned with spaces': (rows) =>
    saved(
      mapCells(rows, (cell) => cell.padStart(10)),
      '',
    ),
  'aligned with tabs': (rows) =>
    saved(
      mapCells(rows, (cell) => cell + (cell.length < 4 ? '\t' : '')),
      '\t',
    ),
  'spaces and quotes': (rows) => saved(quoted(rows), ' '),
  'a space after each comma': (rows) => saved(rows, ', '),
  'spaces around quotes': (rows) => saved(quoted(rows), ' , '),
  'single quotes': (rows) => saved(mapCells(rows, (cell) => `'${cell}'`)),
  'a Markdown table': ([head, ...rows]) =>
    lines(...joined([head, head.map(() => '---'), ...rows], ' | ').map((line) => `| ${line} |`)),
  'a Markdown fence': (rows) => `\`\`\`csv\n${saved(rows)}\`\`\`\n`,
  'a sep= line': (rows) => `sep=;\r\n${saved(rows, ';')}`,
  'an unusual sep= line': (rows) => `sep=~\n${saved(rows, '~')}`,
  'CRLF and quotes': (rows) => saved(quoted(rows)).replaceAll('\n', '\r\n'),
  'CR only': (rows) => saved(quoted(rows)).replaceAll('\n', '\r'),
  'doubled CR': (rows) => saved(rows).replaceAll('\n', '\r\r\n'),
  'mixed line ends': (rows) =>
    joined(rows)
      .map((line, index) => line + ['\n', '\r', '\r\n'][index % 3])
      .join(''),
  'no last line end': (rows) => saved(rows).trimEnd(),
  'a trailing separator': (rows) => saved(rows).replaceAll('\n', ',\n'),
  'a trailing separator on rows only': ([head, ...rows]) => saved([head, ...rows.map((row) => [...row, ''])]),
  'a trailing separator on the header only': ([head, ...rows]) => saved([[...head, ''], ...rows]),
  'blank columns around it': (rows) => saved(rows.map((row) => ['', row[0], '', ...row.slice(1), '', ''])),
  'each line in one cell': (rows) => lines(...joined(rows).map((line) => `"${line}"`)),
  'decimal commas': (rows) => saved(withCommas(rows), ';'),
  'decimal commas and tabs': (rows) => saved(withCommas(rows), '\t'),
  'decimal commas and spaces': (rows) => saved(withCommas(rows), ' '),
  'quoted decimal commas': (rows) => saved(quoted(withCommas(rows))),
  'a title': (rows) => `Results of the spring survey\n${saved(rows)}`,
  'a one-word title': (rows) => `Results\n${saved(rows)}`,
  'a title over spaces': (rows) => `Results of the spring survey in 2024\n\n${saved(rows, ' ')}`,
  'a title with a comma': (rows) => `Spring survey, second wave\n\n${saved(rows)}`,
  'a title with a comma and no gap': (rows) => `Spring survey, second wave\n${saved(rows)}`,
  'a title with commas over semicolons': (rows) => `Survey, spring, 2024\n${saved(rows, ';')}`,
  'a year as its title': (rows) => `2024\n\n${saved(rows)}`,
  'padded titles': (rows) => saved([padded(rows, 'Table 3'), padded(rows, '', 'Spring'), padded(rows), ...rows]),
  'facts above it': (rows) => `Author,Statistics Office\nUpdated,2024-03-01\n\n${saved(rows)}`,
  'comment lines': (rows) => `# made on 3 May, by hand\n# version 2\n${saved(rows)}`,
  'many comment lines': (rows) => '# a line of explanation\n'.repeat(200) + saved(rows),
  'a comment among the rows': (rows) => saved(rows.toSpliced(3, 0, ['# second batch'])),
  'blank rows': (rows) => `\n\n${saved(rows.toSpliced(3, 0, [''], padded(rows), ['  ']))}\n,\n`,
  'a blank row under the header': (rows) => saved(rows.toSpliced(1, 0, [''])),
  'a ruled header': (rows) => saved(rows.toSpliced(1, 0, ['-----------'])),
  footnotes: (rows) => `${saved(rows)}\nSource: the registry, 2024\n* provisional figures\n`,
  'a footnote with no gap': (rows) => saved([...rows, padded(rows, 'Figures are rounded to the nearest unit')]),
  'a footnote with many commas': (rows) =>
    `${saved(rows)}\nFigures are rounded, checked, weighted, and, where needed, imputed, by us\n`,
  'a row count': (rows) => `${saved(rows)}(5 rows)\n`,
  'a repeated header': (rows) => saved(rows.toSpliced(3, 0, rows[0])),
  'a group row': (rows) => saved([rows[0].map((_, index) => (index % 2 ? '' : `Part ${index}`)), ...rows]),
  'a filled group row': (rows) => saved([rows[0].map(() => 'Survey'), ...rows]),
  'a row of dashes for units': (rows) =>
    saved(
      rows.toSpliced(
        1,
        0,
        rows[0].map(() => '-'),
      ),
    ),
  'spaces around names': ([head, ...rows]) => saved([head.map((name) => ` ${name} `), ...rows]),
  'UTF-8': (rows) => Buffer.from(saved(rows)),
  'UTF-8 with a mark': (rows) => Buffer.from(`\ufeff${saved(quoted(rows))}`),
  'UTF-16': (rows) => iconv.encode(saved(rows, '\t'), 'utf-16le', { addBOM: true }),
  'big-endian UTF-16': (rows) => iconv.encode(saved(rows), 'utf-16be', { addBOM: true }),
  'Windows-1252': (rows) => iconv.encode(saved(rows), 'windows-1252'),
  'a Blob': (rows) => new Blob([saved(rows)]),
  'a workbook': (rows) => workbook({ Data: mapCells(rows, (cell) => Number(cell) || cell) }),
  'a workbook of text': (rows) => workbook({ Data: withCommas(rows) }),
  'a workbook with lines in column A': (rows) => workbook({ Data: joined(rows, ';').map((line) => [line]) }),
  'a workbook with a cover, a title and a margin': (rows) =>
    workbook({
      About: [['Read me']],
      Data: [[null, 'Spring survey'], [], ...rows.map((row) => [null, ...row]), [], [null, 'Source: us']],
    }),
};

describe.each(Object.entries(TABLES))('the %s table', (_, rows) => {
  test.each(Object.entries(FORMS))('with %s', async (_form, save) => {
    const source = save(rows);
    const reading = await readTable(source);
    expect(essence(reading.table)).toEqual(essence((await readTable(saved(rows))).table));
    expect(textsOf(reading, 'question')).toBe('');
    expect((await typedRows(source)).map((row) => row.length)).toEqual(rows.map((row) => row.length));
  });

  test('with no header', async () => {
    const unnamed = ({ table }) => essence(table).map(({ cells }) => cells);
    const reading = await readTable(saved(rows.slice(1)));
    expect(unnamed(reading)).toEqual(unnamed(await readTable(saved(rows))));
    expect(textsOf(reading, 'notice')).toContain('no header');
  });

  test.each([',', ' ', '\t'])("with R's row names, separated by %j", async (mark) => {
    const [head, ...body] = quoted(rows);
    const { table } = await readTable(saved([head, ...body.map((row, index) => [`"${index + 1}"`, ...row])], mark));
    expect(table.columns[0].role).toBe('id');
    expect(essence(table).slice(1)).toEqual(essence((await readTable(saved(rows))).table));
  });
});

test('the cells come back exactly as typed', async () => {
  const text = lines(
    'Prices',
    '',
    'item ;cost;;note',
    '"a; b";" 1.234,50 €";;"two\r\nlines"',
    '',
    'c;NA',
    'Total;1.234,50;;',
    'Source: us',
  );
  expect(await typedRows(text)).toEqual([
    ['item ', 'cost', 'note'],
    ['a; b', ' 1.234,50 €', 'two\r\nlines'],
    ['c', 'NA', ''],
    ['Total', '1.234,50', ''],
  ]);
});

test.each([
  ['windows-1251', 'город,население', 'Москва', 'Самара'],
  ['windows-1250', 'miasto,wartość', 'Łódź', 'Gdańsk'],
  ['shift_jis', '名前,年齢', 'たろう', 'はなこ'],
  ['gbk', '地区,人口', '北京', '天津'],
])('%s is recognised', async (encoding, header, first, second) => {
  const text = lines(header, `${first},1`, `${second},2`, `${first},5`);
  expect(essence((await readTable(iconv.encode(text, encoding))).table)).toEqual(
    essence((await readTable(text)).table),
  );
});

test.each([
  ['pounds', 'Price', (row) => `£${row * 250}`],
  ['euros after a fixed space', 'Price', (row) => `${row * 25}\u00a0€`],
  ['thousands split by a fixed space', 'People', (row) => `${row}\u00a0${100 + row}`],
  ['a unit in the header', 'Area m²', (row) => row * 7],
  ['bands with a dash', 'Age', (row) => ['18–24', '25–34', '35–44'][row % 3]],
])('windows-1252 with no accented letter is recognised: %s', async (_, name, cell) => {
  const text = lines(`Rooms,${name}`, ...Array.from({ length: 30 }, (_, row) => `${row % 7},${cell(row + 1)}`));
  const reading = await readTable(iconv.encode(text, 'windows-1252'));
  expect(textsOf(reading, 'notice')).toContain('read as windows-1252');
  expect(essence(reading.table)).toEqual(essence((await readTable(text)).table));
});

test('a euro sign long after the first accents is kept', async () => {
  const text = `x,town\n${'12.5,Köln\n'.repeat(5000)}3.5,€\n`;
  expect((await readTable(iconv.encode(text, 'windows-1252'))).table.columns[1].levels).toEqual(['Köln', '€']);
});

test('Polish in UTF-8 with few accents is not taken for its code page', async () => {
  const text = lines('Nazwa szkoly;Wszystkie przyszłe wydatki szkolne;Liczba uczniow', '1;2;3', '4;5;6');
  expect((await readTable(iconv.encode(text, 'utf-8'))).table.columns[1].name).toBe(
    'Wszystkie przyszłe wydatki szkolne',
  );
});

test.each(['utf-8', 'windows-1252'])('one late accent in %s is read', async (encoding) => {
  const text = `x,town\n${'12.5,Leeds\n'.repeat(60_000)}3.5,Zürich\n`;
  expect((await readTable(iconv.encode(text, encoding))).table.columns[1].levels).toEqual(['Leeds', 'Zürich']);
});

test('an encoding can be named, and a wrong one is questioned', async () => {
  const bytes = iconv.encode(lines('Größe,b', '1,2', '3,4'), 'cp850');
  expect((await readTable(bytes, { encoding: 'cp850' })).table.columns[0].name).toBe('Größe');
  expect(textsOf(await readTable(bytes, { encoding: 'utf-8' }), 'question')).toContain('Which encoding');
  await expect(readTable(bytes, { encoding: 'klingon' })).rejects.toThrow('no encoding "klingon"');
});

test('a guessed code page is shown with words to judge it by, until one is named', async () => {
  const text = lines('Größe,Stadt', '1,Köln', '3,Köln', '8,München', '9,Düsseldorf');
  const bytes = iconv.encode(text, 'windows-1252');
  expect(textsOf(await readTable(bytes), 'notice')).toContain('which gives "Größe", "Köln" and "München".');
  expect(textsOf(await readTable(bytes, { encoding: 'windows-1252' }), 'notice')).toBe('');
  expect(textsOf(await readTable(iconv.encode(text, 'utf-8')), 'notice')).toBe('');
});

test.each(['utf-8', 'utf-16le', 'utf-16be'])('%s is recognised, whatever a cell says', async (encoding) => {
  const text = lines('x,<meta charset=koi8-r>', '1,Köln', '3,東京', '8,Köln');
  for (const addBOM of encoding === 'utf-8' ? [true, false] : [true]) {
    const { table } = await readTable(iconv.encode(text, encoding, { addBOM }));
    expect(essence(table)).toEqual(essence((await readTable(text)).table));
  }
});
