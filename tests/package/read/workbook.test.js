import { strFromU8, strToU8, unzipSync, Zip, ZipPassThrough, zipSync } from 'fflate';
import { Cancelled, readTable } from 'medoidlab';
import { describe, expect, test } from 'vitest';
import { workbook } from '../../support/workbook.js';
import { cellsOf, kindsOf, textsOf, typedRows } from './support.js';

const SHEET = 'xl/worksheets/sheet1.xml';

function edited(book, path, from, to) {
  const parts = unzipSync(book);
  return zipSync({ ...parts, [path]: strToU8(strFromU8(parts[path]).replace(from, to)) });
}

describe('a workbook', () => {
  const day = new Date('2024-03-15');
  const book = workbook({
    Notes: [
      ['a', 'b'],
      [1, 2],
      [3, 5],
    ],
    Data: [
      ['x', 'text', 'when', 'ok'],
      [1.234, '0,5', day, true],
      [2.125, '1,25', day, false],
      ['#N/A', '3', null, true],
    ],
  });

  test('gives its largest sheet, with numbers, dates and errors as stored', async () => {
    const reading = await readTable(book);
    expect(kindsOf(reading.table)).toEqual(['numeric feature', 'numeric feature', 'date ignored', 'binary feature']);
    expect(reading.table.columns.slice(0, 3).map(cellsOf)).toEqual([
      ['1.234', '2.125', ''],
      ['0.5', '1.25', '3'],
      ['2024-03-15', '2024-03-15', ''],
    ]);
    expect(textsOf(reading, 'notice')).toContain('"Data" is read, as the largest, and not "Notes"');
  });

  test('gives the sheet that is named, or lists them', async () => {
    expect(await typedRows(book, { sheet: 'notes' })).toEqual([
      ['a', 'b'],
      ['1', '2'],
      ['3', '5'],
    ]);
    await expect(readTable(book, { sheet: 'Other' })).rejects.toThrow('It has "Notes" and "Data"');
  });

  const DATA = [
    ['area', 'x'],
    ['North', 5],
    [null, 9],
    ['South', 2],
    [null, 7],
  ];

  test('has its merged cells repeated down their rows', async () => {
    const merges = '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>$&';
    const reading = await readTable(edited(workbook({ DATA }), SHEET, '</worksheet>', merges));
    expect(cellsOf(reading.table.columns[0])).toEqual(['North', 'North', 'South', '']);
    expect(textsOf(reading, 'notice')).toContain('Merged cells');
  });

  test('has its per cents read as they are shown', async () => {
    const styled = edited(
      workbook({
        Data: [
          ['rate', 'x'],
          [0.07, 0.5],
          [0.125, 0.25],
        ],
      }),
      'xl/styles.xml',
      '"14"',
      '"10"',
    );
    const { table } = await readTable(edited(styled, SHEET, /r="A[23]"/g, '$& s="1"'));
    expect(table.columns.map(cellsOf)).toEqual([
      ['7', '12.5'],
      ['0.5', '0.25'],
    ]);
  });

  test('is not read from a hidden sheet unless asked', async () => {
    const lists = [['code'], ...Array.from({ length: 30 }, (_, row) => [row * row])];
    const book = edited(workbook({ Lists: lists, DATA }), 'xl/workbook.xml', 'name="Lists"', '$& state="hidden"');
    expect((await readTable(book)).table.rows).toBe(4);
    expect((await readTable(book, { sheet: 'Lists' })).table.rows).toBe(30);
  });

  test('may have a tab that is a chart', async () => {
    const book = edited(workbook({ Chart: [], DATA }), 'xl/_rels/workbook.xml.rels', '/worksheet"', '/chartsheet"');
    expect((await readTable(book)).table.rows).toBe(4);
  });
});

/** A workbook whose A2 is `cell`, in a row with no addresses. Style 1 has the format given, by id or by code. */
function bookWith(cell, { format = 14, strings = [] } = {}) {
  const names = ['a', 'b'].map((name) => `<c t="inlineStr"><is><t>${name}</t></is></c>`).join('');
  let book = workbook({ Data: `<row>${names}</row><row>${cell}<c><v>7</v></c></row>` });
  const own = `<numFmts><numFmt numFmtId="164" formatCode="${String(format).replaceAll('"', '&quot;')}"/></numFmts>`;
  book = edited(book, 'xl/styles.xml', '"14"', `"${typeof format === 'number' ? format : 164}"`);
  book = edited(book, 'xl/styles.xml', '<cellXfs>', (tag) => own + tag);
  const link = '<Relationship Id="u" Type="x/sharedStrings" Target="/xl/Strings.xml"/>$&';
  book = edited(book, 'xl/_rels/workbook.xml.rels', '</Relationships>', link);
  const shared = `<sst>${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`;
  return zipSync({ ...unzipSync(book), 'xl/strings.xml': strToU8(shared) });
}

const cellIn = async (book) => (await typedRows(book, { header: 1 }))[1][0];

describe('a cell', () => {
  test.each([
    ['<c><v>1.1000000000000001</v></c>', '1.1'],
    ['<c t="n"><v>1.5E-3</v></c>', '0.0015'],
    ['<c><f>B2*2</f><v>14</v></c>', '14'],
    ['<c t="str"><f>"a"&amp;"b"</f><v>ab</v></c>', 'ab'],
    ['<c t="b"><v>0</v></c>', 'FALSE'],
    ['<c t="e"><v>#DIV/0!</v></c>', ''],
    ['<c s="1"/>', ''],
    ['<c t="d"><v>2024-03-15T09:30:00</v></c>', '2024-03-15 09:30:00'],
    ['<c t="d"><v>2024-03-15</v></c>', '2024-03-15'],
    ['<c t="d"><v>09:30:00.000</v></c>', '09:30:00'],
    ['<c t="inlineStr">\n <is>\n  <t><![CDATA[a<b &amp;]]></t>\n </is>\n</c>', 'a<b &amp;'],
  ])('saved as %j is %j', async (xml, text) => {
    expect(await cellIn(bookWith(xml))).toBe(text);
  });

  test.each([
    ['<r><t xml:space="preserve">New </t></r><r><rPr><b/></rPr><t>York</t></r>', 'New York'],
    ['<t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh>', '東京'],
    ['<t>a_x000D_b _x005F_x000D_</t>', 'a\rb _x000D_'],
    ['<t>R&amp;D &amp;lt; &#233;&#x1F600;</t>', 'R&D &lt; é😀'],
    ['<t>_x0001_0_x0000_</t>', undefined],
  ])('with the string %j is %j, shared or inline', async (xml, text) => {
    expect(await cellIn(bookWith('<c t="s"><v>1</v></c>', { strings: ['<t/>', xml] }))).toBe(text ?? '\x010\x00');
    expect(await cellIn(bookWith(`<c t="inlineStr"><is>${xml}</is></c>`))).toBe(text ?? '0');
  });

  test.each([
    [14, 45_366, '2024-03-15'],
    [31, 45_366, '2024-03-15'],
    [22, 45_366.75, '2024-03-15 18:00:00'],
    [20, 0.5, '12:00:00'],
    [46, 2.5, '60:00:00'],
    [4, 45_366, '45366'],
    [9, 0.07, '7%'],
    ['yyyymmdd', 45_366, '2024-03-15'],
    ['[$-411]ggge"年"m"月"d"日";@', 45_366, '2024-03-15'],
    ['mm:ss.00', 0.001, '00:01:26'],
    ['[h]:mm', 2.5, '60:00:00'],
    ['General" days"', 3, '3'],
    ['0.00E+00', 3, '3'],
    ['[Red][>5]0\\m;0 "d"', 3, '3'],
    ['0.0"%"', 3, '3'],
    ['0.0%', 0.125, '12.5%'],
  ])('in the format %j, holding %d, is %j', async (format, value, text) => {
    expect(await cellIn(bookWith(`<c s="1"><v>${value}</v></c>`, { format }))).toBe(text);
  });

  test('follows the 1904 date system', async () => {
    const dated = (value) =>
      edited(bookWith(`<c s="1"><v>${value}</v></c>`), 'xl/workbook.xml', '<sheets>', '<workbookPr date1904="1"/>$&');
    expect([await cellIn(dated(43_904)), await cellIn(dated(0.25))]).toEqual(['2024-03-15', '06:00:00']);
  });

  test('whose formula was never worked out is reported', async () => {
    const book = edited(
      workbook({
        Data: [
          ['x', 'y'],
          [1, 2],
          [4, 9],
        ],
      }),
      SHEET,
      '<v>9</v>',
      '<f>A3*2</f><v/>',
    );
    expect(textsOf(await readTable(book), 'notice')).toContain('Formulas saved with no result are missing, in 1 cell');
  });
});

describe('a long workbook', () => {
  const rows = [['size', 'place'], ...Array.from({ length: 4000 }, (_, row) => [row / 8, `Zürich ${row % 7}`])];
  const book = workbook({ Data: rows });
  const eachPart = (change) =>
    zipSync(
      Object.fromEntries(
        Object.entries(unzipSync(book))
          .map(([path, xml]) => change(path, strFromU8(xml)))
          .map(([path, xml]) => [path, strToU8(xml)]),
      ),
    );

  /** With each size after its part, as a program that writes as it goes leaves it. */
  function streamed() {
    const pieces = [];
    const zip = new Zip((_, piece) => pieces.push(piece));
    for (const [path, bytes] of Object.entries({ 'xl/media/a.bin': workbook({ Other: [[1]] }), ...unzipSync(book) })) {
      const part = new ZipPassThrough(path);
      zip.add(part);
      part.push(bytes, true);
    }
    zip.end();
    return new Blob(pieces);
  }

  test.each(
    Object.entries({
      'no addresses': () => edited(book, SHEET, / r="\w+"/g, ''),
      'no row numbers': () => edited(book, SHEET, / r="\d+"/g, ''),
      'namespace prefixes': () =>
        eachPart((path, xml) => [path, xml.replace(/<\/?/g, '$&x:').replace('xmlns=', 'xmlns:x=')]),
      'strict namespaces': () =>
        eachPart((path, xml) => [
          path,
          xml.replace(/schemas.openxmlformats.org\/(\w+)\/2006/g, 'purl.oclc.org/ooxml/$1'),
        ]),
      'backslashes in its paths': () => eachPart((path, xml) => [path.replaceAll('/', '\\'), xml]),
      'indented XML after a byte-order mark': () =>
        eachPart((path, xml) => [path, `\ufeff${xml.replaceAll('><', '>\r\n  <')}`]),
      'no compression and another workbook inside': streamed,
    }),
  )('is the same with %s', async (_, saved) => {
    expect(await typedRows(saved())).toEqual(rows.map((row) => row.map(String)));
  });

  test('reports progress as it unpacks, and can be stopped there', async () => {
    const seen = [];
    const hooks = { onProgress: (progress) => seen.push(progress), shouldStop: () => seen.at(-1)?.fraction > 0.2 };
    await expect(readTable(book, {}, hooks)).rejects.toBeInstanceOf(Cancelled);
    expect(seen.at(-1).stage).toBe('Reading the workbook');
    expect(seen.at(-1).fraction).toBeLessThan(0.9);
  });
});
