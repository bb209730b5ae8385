import { readdirSync, readFileSync } from 'node:fs';
import { readTable } from 'medoidlab';
import { textOf } from 'medoidlab/read/formats/text.ts';
import { tokenise } from 'medoidlab/read/formats/tokens.ts';
import { describe, expect, test } from 'vitest';
import { hasShared, sharedPath } from '../../support/shared.js';
import { kindsOf, textsOf } from './support.js';

const json = (path) => JSON.parse(readFileSync(sharedPath(path), 'utf8'));
const read = (path) => readTable(readFileSync(sharedPath(path)));

describe.skipIf(!hasShared)('public files', () => {
  test.each(Object.entries(hasShared ? json('wild/expected.json') : {}))('%s', async (name, expected) => {
    const reading = await read(`wild/${name}`);
    const { rows, columns, excluded } = reading.table;
    const missing = columns.reduce((count, { values }) => count + values.filter(Number.isNaN).length, 0);
    expect([rows, columns.length, missing, excluded]).toEqual([
      expected.rows,
      expected.columns,
      expected.missing_cells,
      undefined,
    ]);
    const summed = columns[expected.sum.column_index];
    expect([summed.type, summed.name]).toEqual([
      'numeric',
      expected.sum.column || `Column ${expected.sum.column_index + 1}`,
    ]);
    expect(summed.values.reduce((sum, value) => sum + (value || 0), 0) / expected.sum.value).toBeCloseTo(1, 10);
    expect(textsOf(reading, 'question')).toBe('');
  });

  test.each([
    ['paper/zoo.csv', { 'text id': 1, 'binary feature': 15, 'numeric feature': 1, 'nominal truth': 1 }],
    ['paper/vote.csv', { 'binary feature': 16, 'binary truth': 1 }],
    ['paper/credit.csv', { 'binary feature': 4, 'nominal feature': 5, 'numeric feature': 6, 'binary truth': 1 }],
    ['labelled/adult.csv', { 'numeric feature': 6, 'nominal feature': 7, 'binary feature': 1, 'binary truth': 1 }],
    ['labelled/optdigits.csv', { 'numeric feature': 64, 'nominal truth': 1 }],
    ['labelled/s1.csv', { 'numeric feature': 2, 'nominal truth': 1 }],
  ])('%s has the right types and roles', async (path, expected) => {
    const counts = {};
    for (const kind of kindsOf((await read(path)).table)) counts[kind] = (counts[kind] ?? 0) + 1;
    expect(counts).toEqual(expected);
  });

  const suites = hasShared ? ['csv-spectrum/csvs', 'csv-test-data/csv'] : [];
  const cases = suites.flatMap((suite) =>
    readdirSync(sharedPath(`csv-conformance/${suite}`)).map((name) => `${suite}/${name}`),
  );

  test.each(cases.filter((path) => !path.includes('/bad-')))('%s tokenises right', async (path) => {
    const text = textOf(readFileSync(sharedPath(`csv-conformance/${path}`), 'utf8'));
    const rows = [];
    for await (const batch of tokenise(text, { delimiter: ',', quote: '"', escape: '"' })) rows.push(...batch.rows);
    const records = rows.slice(1).map((row) => Object.fromEntries(row.map((cell, column) => [rows[0][column], cell])));
    const expected = json(`csv-conformance/${path.replace(/\/csvs?\//, '/json/').replace(/csv$/, 'json')}`);
    expect(/spectrum|\/header-/.test(path) ? records : rows).toEqual(expected);
  });
});
