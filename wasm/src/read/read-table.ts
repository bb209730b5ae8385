import Papa from 'papaparse';
import { Refusal } from '../errors.ts';
import type { Hooks } from '../hooks.ts';
import { tableFromColumns } from '../table/build.ts';
import type { Reading, ReadOptions, Source, TypedCells } from './reading.ts';

async function rowsOf(source: Source, { delimiter }: ReadOptions): Promise<string[][]> {
  const text = typeof source === 'string' ? source : await new Blob([source as BlobPart]).text();
  const rows = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: 'greedy' }).data;
  if (rows.length < 2) throw new Refusal('The file has no rows of data.');
  return rows;
}

/** Reads a clean CSV file with one header row. */
export async function readTable(source: Source, options: ReadOptions = {}, _hooks: Hooks = {}): Promise<Reading> {
  const [header, ...rows] = await rowsOf(source, options);
  const columns = header.map((name, index) => {
    const cells = rows.map((row) => (/^(NA|\?|)$/.test(row[index] ?? '') ? null : row[index]));
    const numeric = cells.every((cell) => !Number.isNaN(Number(cell)));
    const binary = cells.every((cell) => cell === null || cell === '0' || cell === '1');
    return [name, numeric && !binary ? cells.map((cell) => cell && Number(cell)) : cells];
  });
  const roles = header.flatMap((name) => {
    if (/^(class|label|species|target)$/i.test(name)) return [[name, { role: 'truth' }]];
    return /(^|_)(id|name)$/i.test(name) ? [[name, { role: 'id' }]] : [];
  });
  const table = tableFromColumns(Object.fromEntries(columns), { columns: Object.fromEntries(roles) });
  return { table, format: 'text', guesses: [] };
}

/** The cells of the table that `readTable` gives for the same arguments, as they were typed. */
export async function readCells(source: Source, options: ReadOptions = {}, _hooks: Hooks = {}): Promise<TypedCells> {
  const [header, ...rows] = await rowsOf(source, options);
  async function* batches() {
    yield rows;
  }
  return { header, batches: batches() };
}
