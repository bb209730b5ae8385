import { gzipSync, strToU8, zipSync } from 'fflate';
import { Cancelled, Refusal, readTable } from 'medoidlab';
import { expect, test } from 'vitest';
import { workbook } from '../../support/workbook.js';
import { lines, seeded } from './support.js';

const bytes = (text) => Buffer.from(text, 'latin1');
const archive = (name) => zipSync({ [name]: strToU8('x') });
const random = seeded(1);
const small = workbook({ Data: [['x'], [1], [2]] });

/** A workbook whose sheet states another size than it has. */
function misstated(size) {
  const book = Buffer.from(workbook({ Data: Array.from({ length: 100_000 }, random).join() }));
  book.writeUInt32LE(size, book.lastIndexOf('PK\x01\x02') + 24);
  return book;
}

test.each([
  ['an empty file', new Uint8Array(), /is empty/],
  ['only white space', bytes('\xef\xbb\xbf \r\n\n'), /is empty/],
  ['only separators', ',,,\n,,,\n', /is empty/],
  ['only a header', 'x,y\n', /no rows of data/],
  ['a PNG', bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), /picture.*Choose a CSV/],
  ['a JPEG', bytes('\xff\xd8\xff\xe0\0\x10JFIF'), /picture/],
  ['an SVG', '<svg xmlns="x"><g/></svg>', /picture/],
  ['random bytes', Uint8Array.from({ length: 3000 }, () => random() * 256), /not text.*Save it as/],
  ['an old workbook', bytes('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), /\.xls\).*save it as \.xlsx or CSV/],
  ['an .ods', archive('content.xml'), /\.ods.*save it as \.xlsx or CSV/],
  ['an .xlsb', archive('xl/workbook.bin'), /\.xlsb/],
  ['a zip', archive('data.csv'), /Unpack it/],
  ['a gzip', gzipSync(strToU8('x\n1\n')), /Unpack it/],
  ['a PDF', bytes('%PDF-1.7\n'), /PDF/],
  ['SPSS data', bytes('$FL2@(#) SPSS'), /Export the table as CSV/],
  ['a web page', '<html><body><table><tr><td>1', /web page/],
  ['JSON', '[{"x": 1}, {"x": 2}]', /JSON/],
  ['a cut-off workbook', small.subarray(0, small.length - 40), /damaged/],
  ['an empty workbook', workbook({ Data: [] }), /is empty/],
  ['an unclosed quote', lines('x,y', '1,"a\nb"', '2,"c', '3,d'), /^Line 4 has a quote/],
  ['an unclosed quote among others', lines('x;y', '1;"a"', '2;"b', '3;"c"', '4;"d"'), /^Line 3 has a quote/],
  ['an unclosed quote in the header', lines('x,"y', '1,2', '3,4'), /^Line 1 has a quote/],
  ['a late unclosed quote', `x,y\n${'1,a\n'.repeat(50_000)}2,"b\n${'1,a\n'.repeat(50_000)}`, /^Line 50002 has a quote/],
  ['an overlong row', lines('x,y', '1,2', '', '3,4,5', '6,7'), /^Line 4 has 3 cells, but the table has 2 columns/],
  ['an overlong first row', lines('x,y', '3,4,5', '1,2', '6,7'), /^Line 2 has 3 cells/],
  ['an overlong last row', lines('name,y', 'a,2', 'b,7', 'c,4,5'), /^Line 4 has 3 cells/],
  ['an overlong row among trailing separators', lines('x,y,', '1,2,', '3,4,5,', '6,7,'), /^Line 3 has 3 cells/],
  ['bare decimal commas among commas', lines('name,price', 'a,1,50', 'b,2,75', 'c,3,10'), /^Line 2 has 3 cells/],
  ['bare decimal commas in every column', lines('x,y', '1,5,2,5', '3,1,4,2', '7,7,1,9'), /^Line 2 has 4 cells/],
  ['an infinite value', lines('x,y', '1,2', '3,-Inf', '5,6'), /"y" has an infinite value in row 2/],
  ['a number too large', lines('x', '1', '1e999'), /infinite value in row 2/],
  ['too many columns', `${'x,'.repeat(10_000)}x\n${'1,'.repeat(10_000)}1\n`, /limit of 10,000 columns/],
  ['too many rows', `x\n${'1\n'.repeat(2_100_000)}`, /limit of 2,000,000 rows/],
  ['an endless line', 'x'.repeat(17_000_000), /line of over/],
  ['a workbook that unpacks past its stated size', misstated(1000), /past the size that it states/],
  ['a workbook that states too large a size', misstated(501 * 2 ** 20), /limit of 500 MB/],
  [
    'a workbook with one far cell',
    workbook({ Data: '<row r="900000"><c r="ZZ900000"><v>1</v></c></row>' }),
    /limit of 50,000,000 cells/,
  ],
  ['a workbook with one far row', workbook({ Data: '<row r="900000000"/>' }), /limit of 2,000,000 rows/],
  [
    'a workbook whose rows run backwards',
    workbook({ Data: '<row r="2"><c><v>1</v></c></row><row r="1"><c><v>2</v></c></row>' }),
    /damaged addresses.*save it again/,
  ],
  ['a workbook with an unclosed cell', workbook({ Data: '<row><c><v>1</v></row>' }), /damaged/],
  ['a workbook that lacks a string', workbook({ Data: '<row><c t="s"><v>0</v></c></row>' }), /damaged/],
  [
    'a workbook with an endless cell',
    workbook({ Data: [[Array.from({ length: 300_000 }, random).join()]] }),
    /damaged/,
  ],
  ['a workbook with too many columns', workbook({ Data: '<row><c r="XFD1"><v>1</v></c></row>' }), /10,000 columns/],
  [
    'a workbook with a garbled address',
    workbook({ Data: '<row r="1"><c r="TotalA1"><v>1</v></c></row>' }),
    /damaged addresses/,
  ],
  ['a workbook with a garbled row number', workbook({ Data: '<row r="9e9"/>' }), /damaged addresses/],
  ['no file at all', 42, /bytes/],
])('%s is refused', async (_, source, message) => {
  const error = await readTable(source).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).toMatch(message);
});

test('a file past the size limit is refused unread', async () => {
  const huge = Object.defineProperty(new Blob(['x\n1\n']), 'size', { value: 600 * 2 ** 20 });
  await expect(readTable(huge)).rejects.toThrow('limit of 500 MB');
});

test('infinite values can be read as missing', async () => {
  const { table } = await readTable(lines('x', '1', 'Inf', '5'), { missing: ['Inf'] });
  expect([...table.columns[0].values]).toEqual([1, Number.NaN, 5]);
});

test('a long read reports progress and can be stopped', async () => {
  const text = `x,y\n${'1.5,abc\n2.5,de\n'.repeat(40_000)}`;
  const fractions = [];
  await readTable(
    text,
    {},
    { onProgress: ({ stage, fraction }) => stage.startsWith('Reading') && fractions.push(fraction) },
  );
  expect(fractions.length).toBeGreaterThan(5);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  let asked = 0;
  await expect(readTable(text, {}, { shouldStop: () => ++asked > 2 })).rejects.toBeInstanceOf(Cancelled);
});
