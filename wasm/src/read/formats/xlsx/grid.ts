/** One sheet of a workbook as a grid. */
import { Cancelled, Refusal } from '../../../errors.ts';
import type { Hooks } from '../../../hooks.ts';
import { levelKey } from '../../../table/levels.ts';
import type { Batch, Grid } from '../../grid.ts';
import { choiceControl } from '../../read-controls.ts';
import { ReadRefusal } from '../../read-refusal.ts';
import type { Guess, ReadOptions } from '../../reading.ts';
import { counted, quoted, quotedList } from '../../wording.ts';
import { rowsOf } from './rows.ts';
import { readSheet, type Sheet } from './sheet.ts';
import { openWorkbook, type Tab, type Workbook } from './workbook.ts';

interface Choice {
  sheet: Sheet;
  /** The names of the visible sheets with data that were passed over. */
  rivals: string[];
}

/** A hidden sheet is looked at only where no other holds anything. */
function largestSheet(book: Workbook): Choice {
  for (const hidden of [false, true]) {
    let largest: Sheet | undefined;
    const shown: Tab[] = [];
    for (const tab of book.tabs.filter((each) => each.hidden === hidden)) {
      const sheet = readSheet(book, tab);
      if (sheet.filled > 0 && !hidden) shown.push(tab);
      if (sheet.filled > (largest?.filled ?? 0)) largest = sheet;
    }
    if (largest) return { sheet: largest, rivals: shown.filter((tab) => tab !== largest.tab).map(({ name }) => name) };
  }
  throw new Refusal('The workbook is empty. Choose one with a row of data on each row of a sheet.');
}

function namedSheet(book: Workbook, wanted: string): Choice {
  const { tabs } = book;
  const tab =
    tabs.find(({ name }) => name === wanted) ??
    tabs.find(({ name }) => levelKey(name) === levelKey(wanted)) ??
    tabs[Number(wanted) - 1];
  if (tab) return { sheet: readSheet(book, tab), rivals: [] };
  const names = quotedList(tabs.map(({ name }) => name));
  throw new ReadRefusal(`The workbook has no sheet ${quoted(wanted)}. It has ${names}.`, 'sheet');
}

function sheetGuess(tabs: Tab[], { sheet: { tab }, rivals }: Choice): Guess {
  const reason = rivals.length > 0 ? `, as the largest, and not ${quotedList(rivals)}` : '';
  return {
    level: reason ? 'notice' : 'plain',
    text: `The sheet ${quoted(tab.name)} is read${reason}.`,
    control: choiceControl(
      'sheet',
      tab.name,
      tabs.map(({ name, hidden }) => [name, hidden ? `${name} (hidden)` : name]),
    ),
  };
}

function cellGuesses(sheet: Sheet): Guess[] {
  let repeated = 0;
  if (sheet.merges.some(({ top }) => sheet.hasNumbers[top])) for (const _ of rowsOf(sheet, () => repeated++));
  const texts = [
    repeated > 0 && `Merged cells are repeated in each row that they span, which fills ${counted(repeated, 'cell')}.`,
    sheet.unworked > 0 &&
      `Formulas saved with no result are missing, in ${counted(sheet.unworked, 'cell')}. To fill them, open the workbook in your spreadsheet program and save it again.`,
  ];
  return texts.flatMap((text) => (text ? [{ level: 'notice', text }] : []));
}

const CELLS_A_BATCH = 1 << 12;

async function* batchesOf(sheet: Sheet): AsyncGenerator<Batch> {
  const height = sheet.hasNumbers.length;
  let rows: string[][] = [];
  let lines: number[] = [];
  let line = 0;
  for (const cells of rowsOf(sheet)) {
    rows.push(cells);
    lines.push(++line);
    if (line < height && rows.length * sheet.width < CELLS_A_BATCH) continue;
    yield { rows, lines, fraction: line / height };
    [rows, lines] = [[], []];
  }
}

export function workbookGrid(bytes: Uint8Array, options: ReadOptions, hooks: Hooks): Grid {
  try {
    const book = openWorkbook(bytes, options.name, hooks);
    const choice = options.sheet === undefined ? largestSheet(book) : namedSheet(book, options.sheet);
    const { sheet } = choice;
    return {
      format: 'xlsx',
      guesses: [sheetGuess(book.tabs, choice), ...cellGuesses(sheet)],
      pointIsDecimal: !sheet.hasUnsureText,
      batches: () => batchesOf(sheet),
    };
  } catch (error) {
    if (error instanceof Refusal || error instanceof Cancelled) throw error;
    throw new Refusal(
      'The workbook is damaged or cut short. Open it in your spreadsheet program and save it again, as .xlsx or CSV.',
      { cause: error },
    );
  }
}
