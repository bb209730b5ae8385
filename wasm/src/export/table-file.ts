import { Cancelled, Refusal } from '../errors.ts';
import type { Hooks } from '../hooks.ts';
import { readCells } from '../read/read-table.ts';
import type { ReadOptions, Source } from '../read/reading.ts';
import { levelKey } from '../table/levels.ts';
import type { Table } from '../table/table.ts';
import { type AddedColumn, addedColumns, type RowResults } from './added-columns.ts';
import { type CsvStyle, csvFile } from './csv.ts';
import type { SheetCell, SheetFormat } from './sheet.ts';
import { checkFitsWorkbook, xlsxFile } from './xlsx.ts';

export interface ExportRequest extends RowResults {
  /** The file that the table was read from, and how. */
  source: Source;
  readOptions?: ReadOptions;
  /** Default `csv`. */
  format?: SheetFormat;
}

/** A file that already has a `cluster` column keeps it, and gains `cluster_2`. */
function freshNames(added: AddedColumn[], header: string[]): string[] {
  const taken = new Set(header.map(levelKey));
  for (let attempt = 1; ; attempt++) {
    const names = added.map(({ name }) => (attempt === 1 ? name : `${name}_${attempt}`));
    if (!names.some((name) => taken.has(name))) return names;
  }
}

/** The file's own style, so that it opens in the spreadsheet that saved it. */
function csvStyle({ columns }: Table, delimiter?: string): CsvStyle {
  const commas = columns.some(({ decimal }) => decimal === ',') && !columns.some(({ decimal }) => decimal === '.');
  return { delimiter: delimiter === ';' || (commas && delimiter !== ',') ? ';' : ',', decimal: commas ? ',' : '.' };
}

/** The original table, cells as they were typed, with each row's results added. Only a batch of rows is ever text. */
export async function exportTable(table: Table, request: ExportRequest, hooks: Hooks = {}): Promise<Blob> {
  const { source, readOptions, format = 'csv' } = request;
  if (request.labels.length !== table.rows) throw new Refusal('These labels belong to another table.');
  if (format === 'xlsx') checkFitsWorkbook(table.rows);
  const typed = await readCells(source, readOptions, hooks);
  const added = addedColumns(request);
  const header = [...typed.header, ...freshNames(added, typed.header)];

  async function* batches(first: SheetCell[][]): AsyncGenerator<SheetCell[][]> {
    yield first;
    let done = 0;
    for await (const rows of typed.batches) {
      if (hooks.shouldStop?.()) throw new Cancelled();
      hooks.onProgress?.({ stage: 'Writing the table', fraction: done / table.rows });
      yield rows.map((cells, index) => [...cells, ...added.map(({ cell }) => cell(done + index))]);
      done += rows.length;
    }
    if (done !== table.rows) throw new Refusal('The file has changed since it was read. Read it again.');
  }

  return format === 'xlsx'
    ? xlsxFile(header, batches([]), table.columns)
    : csvFile(batches([header]), csvStyle(table, typed.delimiter));
}
