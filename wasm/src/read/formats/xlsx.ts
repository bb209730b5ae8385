/** One sheet of a workbook as a grid. */
import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { Cancelled, Refusal } from '../../errors.ts';
import type { Hooks } from '../../hooks.ts';
import { levelKey } from '../../table/levels.ts';
import { Mark, numberIn } from '../cells/number.ts';
import { choiceControl } from '../controls.ts';
import { type Grid, report } from '../grid.ts';
import { ReadRefusal } from '../read-refusal.ts';
import type { Guess, ReadOptions } from '../reading.ts';
import { quoted, quotedList } from '../wording.ts';
import { fillMerged, markPercents, type Sheet, textOfCell } from './xlsx-cells.ts';
import { outlineSheets } from './xlsx-outline.ts';
import { unpackWorkbook } from './xlsx-unpack.ts';

async function sheetsIn(bytes: Uint8Array, name: string | undefined, hooks: Hooks): Promise<Sheet[]> {
  try {
    const parts = unpackWorkbook(bytes, name, hooks);
    report(hooks, 'Reading the workbook', 0);
    const outlines = outlineSheets(parts);
    // With no compression the library reads exactly what was measured, and starts no workers to unpack it.
    const archive = zipSync(Object.fromEntries(parts), { level: 0 });
    parts.clear();
    const sheets = await readWorkbook(archive, { trim: false });
    // A tab that holds a chart has no data.
    return sheets.map((sheet, index) => ({ ...sheet, ...outlines[index] })).filter(({ data }) => data);
  } catch (error) {
    if (error instanceof Refusal || error instanceof Cancelled) throw error;
    throw new Refusal(
      'The workbook is damaged or cut short. Open it in your spreadsheet program and save it again, as .xlsx or CSV.',
      { cause: error },
    );
  }
}

const filledCells = ({ data }: Sheet): number =>
  data.reduce((count, row) => row.reduce((sum: number, cell) => sum + Number(cell !== null), count), 0);

function chooseSheet(sheets: Sheet[], wanted: string | undefined): Sheet {
  if (wanted === undefined) {
    const hasShown = sheets.some((sheet) => !sheet.hidden && filledCells(sheet) > 0);
    const sizes = sheets.map((sheet) => (hasShown && sheet.hidden ? 0 : filledCells(sheet)));
    const largest = sizes.reduce((a, b) => Math.max(a, b), 0);
    if (largest === 0)
      throw new Refusal('The workbook is empty. Choose one with a row of data on each row of a sheet.');
    return sheets[sizes.indexOf(largest)];
  }
  const chosen =
    sheets.find(({ sheet }) => sheet === wanted) ??
    sheets.find(({ sheet }) => levelKey(sheet) === levelKey(wanted)) ??
    sheets[Number(wanted) - 1];
  if (chosen) return chosen;
  const names = quotedList(sheets.map(({ sheet }) => sheet));
  throw new ReadRefusal(`The workbook has no sheet ${quoted(wanted)}. It has ${names}.`, 'sheet');
}

function sheetGuess(sheets: Sheet[], chosen: Sheet, guessed: boolean): Guess {
  const others = sheets
    .filter((sheet) => sheet !== chosen && !sheet.hidden && sheet.data.length > 0)
    .map(({ sheet }) => sheet);
  const hasRivals = guessed && others.length > 0;
  return {
    level: hasRivals ? 'notice' : 'plain',
    text: `The sheet ${quoted(chosen.sheet)} is read${hasRivals ? `, as the largest, and not ${quotedList(others)}` : ''}.`,
    control: choiceControl(
      'sheet',
      chosen.sheet,
      sheets.map(({ sheet, hidden }) => [sheet, hidden ? `${sheet} (hidden)` : sheet]),
    ),
  };
}

const CELLS_A_BATCH = 1 << 14;

export async function workbookGrid(bytes: Uint8Array, options: ReadOptions, hooks: Hooks): Promise<Grid> {
  const sheets = await sheetsIn(bytes, options.name, hooks);
  const chosen = chooseSheet(sheets, options.sheet);
  const { data } = chosen;
  markPercents(chosen);
  const rowsABatch = Math.ceil(CELLS_A_BATCH / (data[0]?.length || 1));
  const isUnsureText = (cell: unknown) =>
    typeof cell === 'string' && cell.includes('.') && numberIn(cell)?.mark === Mark.unsurePoint;
  return {
    format: 'xlsx',
    guesses: [sheetGuess(sheets, chosen, options.sheet === undefined), ...fillMerged(chosen)],
    pointIsDecimal: !data.some((row) => row.some(isUnsureText)),
    async *batches() {
      for (let from = 0; from < data.length; from += rowsABatch) {
        const rows = data.slice(from, from + rowsABatch).map((row) => row.map(textOfCell));
        yield { rows, lines: rows.map((_, index) => from + index + 1), fraction: (from + rows.length) / data.length };
      }
    },
  };
}
