/** From every column's cells to the typed table. */
import type { Hooks } from '../../hooks.ts';
import { isCategorical } from '../../table/convert.ts';
import type { Column, Table } from '../../table/table.ts';
import { missingTest } from '../cells/missing.ts';
import { type Grid, report } from '../grid.ts';
import { notMissingControl } from '../read-controls.ts';
import { ReadRefusal } from '../read-refusal.ts';
import type { Guess, ReadOptions } from '../reading.ts';
import { counted, numbered, quoted, quotedList } from '../wording.ts';
import { makeBinaries, readTicks } from './binaries.ts';
import { categoryColumn } from './categories.ts';
import { cellAt, countEntries } from './collect.ts';
import { type DateSurvey, dateColumn, provenOrder, surveyDates } from './dates.ts';
import { mayListChoices, provenMark } from './decimal-mark.ts';
import type { Draft, RawColumn, Setting } from './draft.ts';
import { Findings } from './findings.ts';
import { namesDates } from './name-hints.ts';
import { type NumberSurvey, surveyNumbers } from './number-survey.ts';
import { numberColumn } from './numbers.ts';
import { assignRoles, type Typed } from './roles.ts';
import { spanOfData, withChoiceNames } from './stray-rows.ts';
import { textColumn } from './text-column.ts';
import { findTotals, type Totals } from './totals.ts';

export interface RawTable {
  grid: Grid;
  rows: number;
  columns: RawColumn[];
  hasHeader: boolean;
}

interface Surveys {
  numbers?: NumberSurvey;
  dates?: DateSurvey;
}

function surveyColumn(draft: Draft, setting: Setting): Surveys {
  const type = draft.expected?.type ?? draft.declared?.type;
  if (type === 'numeric') return { numbers: surveyNumbers(draft, setting, true) };
  if (type === 'date') return { dates: surveyDates(draft, setting, true) };
  if (type) return {};
  const numbers = surveyNumbers(draft, setting, false);
  const mayBeDates =
    !numbers ||
    numbers.suffixes.unit ||
    namesDates(draft.ownName) ||
    numbers.values.subarray(0, 20).some((value) => value > 19e6 && value < 21e6);
  const dates = mayBeDates ? surveyDates(draft, setting, false) : undefined;
  return dates ? { dates } : { numbers };
}

function presentValues({ values }: Column, excluded: number[]): Float64Array {
  if (excluded.length === 0 && !values.includes(Number.NaN)) return values;
  const kept = values.slice();
  for (const row of excluded) kept[row] = Number.NaN;
  let count = 0;
  for (let row = 0; row < kept.length; row++) if (!Number.isNaN(kept[row])) kept[count++] = kept[row];
  return kept.subarray(0, count);
}

function accountForMissing({ missingSpellings, findings, options }: Setting): void {
  const spellings = [...missingSpellings.keys()].sort();
  const cells = [...missingSpellings.values()].reduce((a, b) => a + b, 0);
  if (cells > 0)
    findings.add(
      'plain',
      `Read as missing, in ${counted(cells, 'cell')}: ${quotedList(spellings)}.`,
      notMissingControl(spellings.slice(0, 20)),
    );
  if (options.notMissing?.length)
    findings.add(
      'plain',
      `Not read as missing: ${quotedList(options.notMissing)}.`,
      notMissingControl(options.notMissing),
    );
  if (options.keepSpellings)
    findings.add('plain', 'Levels that differ in case or spacing are kept apart.', {
      kind: 'switch',
      option: 'keepSpellings',
      value: true,
    });
}

function typeWithout(excluded: number[], raw: RawTable, options: ReadOptions, hooks: Hooks) {
  const { grid, rows } = raw;
  const setting: Setting = {
    rows,
    grid,
    options,
    isMissing: missingTest(options),
    findings: new Findings(),
    missingSpellings: new Map(),
  };
  const step = (index: number, half: number) =>
    report(hooks, 'Typing the columns', (half + index / raw.columns.length) / 2);
  const drafts = raw.columns.map((column): Draft => ({ counts: countEntries(column.cells, excluded), ...column }));
  const surveys = drafts.map((draft, index) => {
    step(index, 0);
    return surveyColumn(draft, setting);
  });
  const amounts = surveys.flatMap(({ numbers }, index) =>
    numbers && !mayListChoices(drafts[index], numbers, setting) ? numbers : [],
  );
  const marks = new Set(amounts.flatMap((numbers) => provenMark(numbers) ?? []));
  const orders = new Set(surveys.flatMap(({ dates }) => (dates && provenOrder(dates)) ?? []));

  function build(draft: Draft, { numbers, dates }: Surveys): Column {
    if (numbers) return numberColumn(draft, numbers, marks, setting);
    if (dates) return dateColumn(draft, dates, orders, setting);
    const type = draft.expected?.type ?? draft.declared?.type;
    return type === 'text'
      ? textColumn(draft, setting)
      : categoryColumn(draft, setting, type !== undefined && isCategorical(type));
  }
  const typed = drafts.map((draft, index): Typed => {
    step(index, 1);
    const column = readTicks(draft, build(draft, surveys[index]), setting);
    return { draft, column, present: presentValues(column, excluded) };
  });
  makeBinaries(typed, excluded);
  const columns = assignRoles(typed, raw.hasHeader, setting);
  accountForMissing(setting);
  return { columns, findings: setting.findings };
}

function refuseInfinite(raw: RawTable, columns: Column[]): void {
  for (const [index, { name, values, role }] of columns.entries()) {
    const row = Math.max(values.indexOf(Infinity), values.indexOf(-Infinity));
    if (row < 0 || role !== 'feature') continue;
    const { cells } = raw.columns[index];
    const cell = quoted(cellAt(cells, row));
    throw new ReadRefusal(
      `The column ${quoted(name)} has an infinite value in row ${row + 1}, so no distance can be measured. Put a number there, empty the cell, or name ${cell} as a missing cell.`,
      'missing',
    );
  }
}

const rowList = (rows: number[]): string =>
  numbered(
    'row',
    rows.map((row) => row + 1),
  );

function totalsGuess({ rows, isDoubtful }: Totals, { keepTotals }: ReadOptions): Guess {
  const control = { kind: 'switch', option: 'keepTotals', value: keepTotals === true } as const;
  if (keepTotals) return { level: 'plain', text: `Kept, though it looks like a total: ${rowList(rows)}.`, control };
  const isAsked = isDoubtful && keepTotals === undefined;
  const text = isAsked
    ? `Is ${rowList(rows)} a total? It is left out for its label, but its numbers are no sums or means of the others.`
    : `Left out as a total of other rows: ${rowList(rows)}.`;
  return { level: isAsked ? 'question' : 'notice', text, control };
}

function straysGuesses(strays: number[], from: number): Guess[] {
  const control = { kind: 'switch', option: 'keepNotes', value: false } as const;
  const kinds = { 'more of the header': strays.slice(0, from), 'notes or empty formulas': strays.slice(from) };
  return Object.entries(kinds)
    .filter(([, rows]) => rows.length > 0)
    .map(([kind, rows]) => ({ level: 'notice', text: `Left out as ${kind}: ${rowList(rows)}.`, control }));
}

/** A row that is no data spoils what its columns look like, so they are typed again as if it were not there. */
export function typeColumns(found: RawTable, options: ReadOptions, hooks: Hooks): { table: Table; guesses: Guess[] } {
  const { grid, rows, hasHeader } = found;
  let typed = typeWithout([], found, options, hooks);
  const mayHaveStrays = hasHeader && !grid.declared && !options.keepNotes;
  const [from, to] = mayHaveStrays ? spanOfData(found.columns, typed.columns, rows) : [0, rows];
  const strays = Array.from({ length: from + rows - to }, (_, index) => (index < from ? index : to + index - from));
  const raw = from > 0 ? { ...found, columns: withChoiceNames(found.columns, typed.columns, rows) } : found;
  if (strays.length > 0) typed = typeWithout(strays, raw, options, hooks);

  const totals = findTotals(raw.columns, typed.columns, grid.declared ? [0, 0] : [from, to]);
  const excluded = [...strays, ...(options.keepTotals ? [] : totals.rows)].sort((a, b) => a - b);
  if (excluded.length > strays.length) typed = typeWithout(excluded, raw, options, hooks);

  const guesses = [...typed.findings.guesses(), ...straysGuesses(strays, from)];
  if (totals.rows.length > 0) guesses.push(totalsGuess(totals, options));
  refuseInfinite(raw, typed.columns);
  return { table: { rows, columns: typed.columns, ...(excluded.length > 0 && { excluded }) }, guesses };
}
