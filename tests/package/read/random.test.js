/** Seeded random tables in random dialects, and damaged files. READER_RUNS asks for a longer run. */
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { Refusal, readTable } from 'medoidlab';
import { expect, test } from 'vitest';
import { workbook } from '../../support/workbook.js';
import { cellsOf, lines, seeded, typedRows } from './support.js';

const RUNS = Number(process.env.READER_RUNS ?? 300);
const WORDS = ['red', 'dark blue', 'a, b', 'x; y', 'say "hi"', 'Zürich', 'p|q', "it's"];

const dialects = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|', ' '),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  quoteAll: fc.boolean(),
  trailing: fc.boolean(),
  decimal: fc.constantFrom('.', ','),
  grouped: fc.boolean(),
  negative: fc.constantFrom('-§', '−§', '(§)'),
  gap: fc.constantFrom('', 'NA', '?', '#N/A'),
  dates: fc.constantFrom('Y-M-D', 'D/M/Y', 'M/D/Y', 'D.M.Y'),
  above: fc.constantFrom([], ['A title of some words'], ['Report, final', '']),
  below: fc.constantFrom([], [''], ['', 'Source: a survey']),
  encoding: fc.constantFrom(undefined, 'utf-8', 'utf-16le'),
});

/** Each kind of column gives a cell as it should be read, and as it is written. */
const KINDS = {
  decimal(random, { decimal, grouped, negative }) {
    const value = Math.round((random() - 0.3) * 10 ** (2 + random() * 7)) / 100 || 0.25;
    const [whole, cents] = Math.abs(value).toFixed(2).split('.');
    const digits = `${grouped ? whole.replace(/\B(?=(\d{3})+$)/g, decimal === '.' ? ',' : '.') : whole}${decimal}${cents}`;
    return [String(value), value < 0 ? negative.replace('§', digits) : digits];
  },
  whole: (random) => Array(2).fill(String(2 + Math.floor(random() * 900))),
  word: (random) => Array(2).fill(WORDS[Math.floor(random() * WORDS.length)]),
  date(random, { dates }) {
    const parts = {
      Y: 2000 + Math.floor(random() * 25),
      M: `0${1 + Math.floor(random() * 9)}`,
      D: 13 + Math.floor(random() * 15),
    };
    return ['Y-M-D', dates].map((pattern) => pattern.replace(/[YMD]/g, (part) => parts[part]));
  },
};

function write(rows, { delimiter, lineEnd, quoteAll, trailing, above, below, encoding }) {
  const needsQuotes = (cell) =>
    quoteAll || cell.includes(delimiter) || cell.includes('"') || (cell === '' && delimiter === ' ');
  const line = (row) =>
    row.map((cell) => (needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(delimiter);
  const text = [...above, ...rows.map((row) => line(row) + (trailing ? delimiter : '')), ...below].join(lineEnd);
  return encoding ? iconv.encode(text, encoding, { addBOM: encoding !== 'utf-8' }) : text;
}

test('random tables in random dialects read back', async () => {
  const kinds = fc.array(fc.constantFrom(...Object.keys(KINDS)), { minLength: 2, maxLength: 7 });
  const property = fc.asyncProperty(
    kinds,
    fc.integer({ min: 6, max: 60 }),
    dialects,
    fc.nat(),
    async (columns, count, dialect, seed) => {
      const random = seeded(seed);
      const cells = Array.from({ length: count }, () =>
        columns.map((kind, column) =>
          column > 0 && random() < 0.1 ? ['', dialect.gap] : KINDS[kind](random, dialect),
        ),
      );
      const typed = [
        columns.map((_, column) => `col_${'abcdefg'[column]}`),
        ...cells.map((row) => row.map(([, written]) => written)),
      ];
      const source = write(typed, dialect);
      const { table } = await readTable(source);
      const context = JSON.stringify(write(typed, { ...dialect, encoding: undefined }));
      expect(
        table.columns.map(({ name }) => name),
        context,
      ).toEqual(typed[0]);
      expect(table.columns.map(cellsOf), context).toEqual(
        columns.map((_, column) => cells.map((row) => row[column][0])),
      );
      expect(await typedRows(source), context).toEqual(typed);
    },
  );
  await fc.assert(property, { seed: 2027, numRuns: RUNS, includeErrorInReport: true });
});

const SEEDS = [
  lines(
    'Title',
    '',
    'id;"a ""b""";when;size',
    '1;"1.234,5";01/02/2024;Low',
    '2;(3 %);3 May 24;High',
    '3;NA;12:30;18-24',
    'Total;9;;',
    'Source: x',
  ),
  lines('"a" "b" "c"', '"a" 0 3 7', '"b" 3 0 5', '"c" 7 5 0'),
  lines('0', '3,0', '7,5,0', '9,8,2,0'),
  lines('@relation r', '@attribute a real', "@attribute 'b c' {x,'y z'}", '@data', "1,'y z'", '{0 2}', '?,x'),
  lines(',G,,H,', 'id,x,y,x,y', '1,$5,2e3,yes,once a week', '2,6,-1,no,never'),
].map((text) => Buffer.from(text));
const SPLICES = [
  '"',
  "'",
  '\\',
  ',',
  ';',
  '\t',
  ' ',
  '\n',
  '\r',
  '\0',
  '{',
  '}',
  '-',
  '.',
  '0',
  '#',
  '@data',
  'sep=',
  '1e999',
  '§',
  'Total',
  '\xff',
];
const OPTIONS = [
  {},
  {},
  {},
  { matrix: true },
  { header: 2 },
  { header: 0 },
  { skip: 2 },
  { delimiter: ' ' },
  { delimiter: '' },
  { keepNotes: true },
];

test('a damaged file gives a sound table or a refusal', async () => {
  const random = seeded(7);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const seeds = [
    ...SEEDS,
    Buffer.from(
      workbook({
        Data: [
          ['x', 'y'],
          [1, 'a'],
          [2, 'b'],
        ],
      }),
    ),
  ];
  for (let run = 0; run < 8 * RUNS; run++) {
    let bytes = pick(seeds);
    for (let edits = 1 + random() * 6; edits >= 1; edits--) {
      const at = Math.floor(random() * bytes.length);
      const splice = Buffer.from(pick(SPLICES).repeat(pick([0, 1, 1, 1, 3])), 'latin1');
      bytes = Buffer.concat([bytes.subarray(0, at), splice, bytes.subarray(at + pick([0, splice.length, 5, 40]))]);
    }
    const options = { ...pick(OPTIONS), encoding: 'latin1' };
    const context = `${JSON.stringify(bytes.toString('latin1'))} with ${JSON.stringify(options)}`;
    const { table } = await readTable(bytes, options).catch((error) => {
      expect(error, `${context}: ${error.stack}`).toBeInstanceOf(Refusal);
      return {};
    });
    if (!table) continue;
    expect(new Set(table.columns.map(({ name }) => name)).size, context).toBe(table.columns.length);
    expect(
      table.columns.every(({ values }) => values.length === table.rows),
      context,
    ).toBe(true);
    const typed = await typedRows(bytes, options);
    expect([typed.length - 1, typed[0].length], context).toEqual([table.rows, table.columns.length]);
  }
});

test.each([...SPLICES, '1 ', '1,', '" ', ',"', '""', '\\"', '% ', '<!', 'a:', '(1'])(
  'a long run of %j ends',
  async (piece) => {
    const run = piece.repeat(100_000 / piece.length);
    for (const text of [
      run,
      `x,y\n1,${run}\n2,b\n`,
      `x y\n${run}1 2\n`,
      `@relation r\n@attribute a string\n@data\n${run}`,
    ]) {
      const outcome = await readTable(text).catch((error) => error);
      expect(outcome instanceof Refusal || outcome.table.rows > 0).toBe(true);
    }
  },
  20_000,
);
