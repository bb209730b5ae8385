/** The reader's two doors: a source as typed columns, and the same source as the cells that were typed. */
import type { Hooks } from '../hooks.ts';
import { cellText } from '../table/cell-text.ts';
import { levelKey } from '../table/levels.ts';
import type { Table } from '../table/table.ts';
import { isBlank } from './cells/kind.ts';
import { Collector } from './columns/collect.ts';
import type { RawColumn } from './columns/draft.ts';
import { typeColumns } from './columns/type-columns.ts';
import { openGrid } from './formats/open.ts';
import type { Grid } from './grid.ts';
import { Body } from './layout/body.ts';
import { declaredLayout, findLayout, type Layout } from './layout/layout.ts';
import { readMatrix, tableOrMatrixGuesses } from './layout/matrix.ts';
import { tidyName, uniqueNames } from './layout/names.ts';
import { sampleOf } from './layout/sample.ts';
import type { Guess, Reading, ReadOptions, Source, TypedCells } from './reading.ts';
import { numbered, quotedList } from './wording.ts';

type Opened = { grid: Grid } & (
  | { matrix: { table: Table; guesses: Guess[] } }
  | { matrix?: undefined; layout: Layout }
);

async function open(source: Source, options: ReadOptions, hooks: Hooks): Promise<Opened> {
  const grid = await openGrid(source, options, hooks);
  if (grid.declared && !options.matrix) return { grid, layout: declaredLayout(grid.declared.map(({ name }) => name)) };
  const sample = await sampleOf(grid, options.skip ?? 0);
  const matrix = options.expect ? undefined : await readMatrix(grid, sample, options, hooks);
  return matrix ? { grid, matrix } : { grid, layout: findLayout(grid, sample, options) };
}

const FEWEST_IN_BLOCK = 16;

/** A piece of a wide file holds only a row or two, and visiting every column for so few is slow. */
async function* inBlocks(batches: AsyncIterable<string[][]>): AsyncGenerator<string[][]> {
  let block: string[][] = [];
  for await (const rows of batches) {
    block = block.length > 0 ? block.concat(rows) : rows;
    if (block.length < FEWEST_IN_BLOCK) continue;
    yield block;
    block = [];
  }
  if (block.length > 0) yield block;
}

/** Reads the rows into columns. A column with neither a name nor a cell, as a trailing separator makes, is none. */
async function collect(body: Body, { names, width }: Layout, hooks: Hooks) {
  const collectors: Collector[] = [];
  for await (const rows of inBlocks(body.batches(hooks))) {
    const count = Math.max(width, body.span);
    while (collectors.length < count) collectors.push(new Collector(count, body.rows - rows.length));
    for (let column = 0; column < collectors.length; column++) collectors[column].add(rows, column);
  }
  return collectors
    .map((collector, position) => ({
      position,
      cells: collector.finish(),
      typed: names[position]?.typed ?? '',
      own: names[position]?.own ?? '',
    }))
    .filter(({ typed, cells }) => !isBlank(typed) || !isBlank(cells.entries.text));
}

function nameGuesses(found: { typed: string; position: number }[], names: string[], hasHeader: boolean): Guess[] {
  const guesses: Guess[] = [];
  const renamed = names.filter((name, index) => name !== tidyName(found[index].typed));
  if (hasHeader && renamed.length > 0) {
    guesses.push({
      level: 'plain',
      text: `Names that are blank or repeated are told apart as ${quotedList(renamed)}.`,
    });
  }
  const kept = new Set(found.map(({ position }) => position));
  const skipped = Array.from({ length: found.at(-1)?.position ?? 0 }, (_, index) => index + 1).filter(
    (number) => !kept.has(number - 1),
  );
  if (skipped.length > 0)
    guesses.push({ level: 'plain', text: `Blank and skipped: the file's ${numbered('column', skipped)}.` });
  return guesses;
}

async function readColumns(grid: Grid, layout: Layout, options: ReadOptions, hooks: Hooks) {
  const body = new Body(grid, layout, options);
  const found = await collect(body, layout, hooks);
  const names = uniqueNames(found.map(({ typed }) => typed));
  const expected = new Map(
    options.expect?.flatMap((column) => [
      [levelKey(column.name), column],
      [column.name, column],
    ]),
  );
  const gaps = found.flatMap(({ position }, index) =>
    index > 1 && position > found[index - 1].position + 1 ? index : [],
  );
  const columns = found.map(({ own, cells, position }, index): RawColumn => {
    const name = names[index];
    return {
      name,
      ownName: tidyName(own),
      cells,
      isPastGap: gaps.length === 1 && index >= gaps[0],
      declared: grid.declared?.[position],
      expected: expected.get(name) ?? expected.get(levelKey(name)),
    };
  });
  const hasHeader = layout.names.length > 0;
  const { table, guesses } = typeColumns({ grid, rows: body.rows, columns, hasHeader }, options, hooks);
  const asTable = tableOrMatrixGuesses(table, options);
  return {
    table,
    guesses: [...asTable, ...layout.guesses, ...nameGuesses(found, names, hasHeader), ...body.guesses(), ...guesses],
  };
}

const LEVELS: Guess['level'][] = ['question', 'notice', 'plain'];

/**
 * Reads delimited text, an xlsx workbook, ARFF or a distance matrix. Throws `Refusal`, with the cause and the way out,
 * where it cannot.
 */
export async function readTable(source: Source, options: ReadOptions = {}, hooks: Hooks = {}): Promise<Reading> {
  const opened = await open(source, options, hooks);
  const { grid } = opened;
  const { table, guesses } = opened.matrix ?? (await readColumns(grid, opened.layout, options, hooks));
  const all = [...grid.guesses, ...guesses];
  return {
    table,
    format: grid.format,
    guesses: LEVELS.flatMap((level) => all.filter((guess) => guess.level === level)),
  };
}

async function* matrixRows({ rows, columns }: Table): AsyncGenerator<string[][]> {
  for (let row = 0; row < rows; row++) yield [columns.map((column) => cellText(column, row))];
}

/** The cells of the table that `readTable` gives for the same arguments, as typed. A matrix comes as a full square. */
export async function readCells(source: Source, options: ReadOptions = {}, hooks: Hooks = {}): Promise<TypedCells> {
  const opened = await open(source, options, hooks);
  const { grid } = opened;
  if (opened.matrix) {
    const { table } = opened.matrix;
    return { header: table.columns.map(({ name }) => name), delimiter: grid.delimiter, batches: matrixRows(table) };
  }
  const { layout } = opened;
  const isFullyNamed = layout.names.length > 0 && layout.names.every(({ typed }) => !isBlank(typed));
  const columns = isFullyNamed
    ? layout.names.map(({ typed }, position) => ({ typed, position }))
    : await collect(new Body(grid, layout, options), layout, hooks);
  const typed = columns.map((column) => column.typed);
  async function* batches() {
    for await (const rows of new Body(grid, layout, options).batches(hooks)) {
      yield rows.map((cells) => columns.map(({ position }) => cells[position] ?? ''));
    }
  }
  return {
    header: layout.names.length > 0 ? typed : uniqueNames(typed),
    delimiter: grid.delimiter,
    batches: batches(),
  };
}
