/** Rows at a table's head or foot that only its typed columns show up as no data. They keep their place. */
import type { Column } from '../../table/table.ts';
import { isBlank, kindOf } from '../cells/kind.ts';
import { cellAt } from './collect.ts';
import type { RawColumn } from './draft.ts';

/** The rows of data, from the first to just past the last. */
export type Span = [from: number, to: number];

interface Sheet {
  raws: RawColumn[];
  columns: Column[];
  rows: number;
}

const cellsIn = ({ raws }: Sheet, row: number): string[] => raws.map(({ cells }) => cellAt(cells, row).trim());
const holdsValues = ({ type }: Column): boolean => type === 'numeric' || type === 'date';
const hasValue = ({ columns }: Sheet, row: number): boolean =>
  columns.some((column) => holdsValues(column) && !Number.isNaN(column.values[row]));

/** Statistics offices number their columns (1), (2), (3), which a spreadsheet turns into -1, -2, -3. */
function numbersColumns({ raws }: Sheet): boolean {
  const counts = (form: string) =>
    raws.every(({ cells }, index) => cellAt(cells, 0).trim() === form.replace('n', String(index + 1)));
  const isOverNames = raws.length > 2 && kindOf(cellAt(raws[0].cells, 1)) === 'text';
  return raws.length > 1 && ['(n)', '[n]', ...(isOverNames ? ['n', '-n'] : [])].some(counts);
}

const FULL_MARKS =
  /^(?:(?:points|marks) (?:possible|available)|(?:max\.?|maximum|full|possible) (?:marks?|points|score)|out of)\W*$/i;

const givesFullMarks = ({ raws }: Sheet, row: number): boolean =>
  raws.slice(0, 3).some(({ cells }) => FULL_MARKS.test(cellAt(cells, row).trim()));

const ANSWER = /^(?:open-ended )?response$/i;

/** Survey tools put each question's choices under it, so a choice's column may have no other name. */
function listsChoices(sheet: Sheet): boolean {
  if (hasValue(sheet, 0) || !sheet.columns.some(holdsValues)) return false;
  const cells = cellsIn(sheet, 0);
  const unnamed = sheet.columns.filter((_, index) => sheet.raws[index].ownName === '');
  const isBox = ({ levels, values }: Column) => levels?.length === 1 && values[0] === 0;
  return cells[0] === '' && (cells.some((cell) => ANSWER.test(cell)) || (unnamed.length > 0 && unnamed.every(isBox)));
}

/** The columns with the choices in their first row as their own names, where that is what it holds. */
export function withChoiceNames(raws: RawColumn[], columns: Column[], rows: number): RawColumn[] {
  if (!listsChoices({ raws, columns, rows })) return raws;
  return raws.map((raw) => {
    const choice = cellAt(raw.cells, 0).trim();
    return choice === '' || ANSWER.test(choice) ? raw : { ...raw, ownName: `${raw.ownName} ${choice}`.trim() };
  });
}

const MOST_NOTES = 12;

/** How many of the rows, from the table's edge inwards, have words in place of numbers and nothing that fits. */
function countNotes(sheet: Sheet, inwards: (step: number) => number): number {
  const { raws, columns, rows } = sheet;
  const hasLevel = (row: number) =>
    columns.some(({ type, levels, values }, index) => {
      if (!levels || Number.isNaN(values[row])) return false;
      const recurs = values.indexOf(values[row]) !== values.lastIndexOf(values[row]);
      return recurs || type === 'ordinal' || raws[index].expected !== undefined;
    });
  const fits = (row: number) => hasValue(sheet, row) || hasLevel(row);
  // Beside a name, words such as "absent" are a row's own.
  const isNamed = (row: number) => !holdsValues(columns[0]) && kindOf(cellAt(raws[0].cells, row)) === 'text';
  const hasWords = (row: number) =>
    !isNamed(row) &&
    cellsIn(sheet, row).some(
      (cell, index) => columns[index].type === 'numeric' && kindOf(cell) === 'text' && /\p{L}{3}/u.test(cell),
    );
  let notes = 0;
  for (let step = 0; step < Math.min(MOST_NOTES, rows / 3) && !fits(inwards(step)); step++) {
    if (hasWords(inwards(step))) notes = step + 1;
  }
  return notes;
}

/** A formula that was filled down past the data leaves rows with no label, and nothing but zeros. */
function countFillers(sheet: Sheet): number {
  const { raws, columns, rows } = sheet;
  const label = raws[columns.findIndex(({ role }) => role === 'id')];
  if (!label) return 0;
  const isVoid = (cell: string) => kindOf(cell) === 'missing' || (kindOf(cell) === 'number' && !/[1-9]/.test(cell));
  let end = rows;
  while (end > 0 && isBlank(cellAt(label.cells, end - 1)) && cellsIn(sheet, end - 1).every(isVoid)) end--;
  const cells = end < rows ? cellsIn(sheet, end) : [];
  return cells.filter((cell) => cell === '').length >= 2 ? rows - end : 0;
}

const FEWEST_ROWS = 4;

export function spanOfData(raws: RawColumn[], columns: Column[], rows: number): Span {
  if (rows < FEWEST_ROWS) return [0, rows];
  const sheet = { raws, columns, rows };
  const isSecondHeader = numbersColumns(sheet) || givesFullMarks(sheet, 0) || listsChoices(sheet);
  const head = isSecondHeader ? 1 : countNotes(sheet, (step) => step);
  const foot =
    countFillers(sheet) || Number(givesFullMarks(sheet, rows - 1)) || countNotes(sheet, (step) => rows - 1 - step);
  return head + foot < rows ? [head, rows - foot] : [0, rows];
}
